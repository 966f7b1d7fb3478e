# The chairs of the Orchestra Pit, left to right. An instrument's token goes to its `section`, a
# repair's to a `family`, and a performance's to an `era`. A `rare` chair takes instrument tokens
# only. The first token in a chair earns its `bonus`. A field in no source list is a stand-in,
# and so is the order.

lute-chair: {name: Lute, section: lute, family: strings, era: baroque,
  bonus: $2 + 1 animal, printed: [name, section, family, bonus]}
baroque-guitar-chair: {name: Baroque Guitar, section: baroque-guitar, family: strings, era: baroque,
  bonus: 1 animal + 1 wood}
transverse-flute-chair: {name: Transverse Flute, section: transverse-flute, family: winds, era: baroque,
  bonus: 1 wood + 1 inspiration, printed: [name, section, bonus], derived: [family]}
natural-horn-chair: {name: Natural Horn, section: natural-horn, family: winds, era: baroque,
  bonus: $1 + 1 apprentice, printed: [name, section, era, bonus]}
tabor-chair: {name: Tabor, section: tabor, family: percussion, era: baroque,
  bonus: 2 animal}
harpsichord-chair: {name: Harpsichord, section: harpsichord, family: keyboard, era: baroque,
  bonus: $2 + 1 prestige}

viola-chair: {name: Viola, section: viola, family: strings, era: classical,
  bonus: 1 animal + 2 inspiration}
cello-chair: {name: Cello, section: cello, family: strings, era: classical,
  bonus: 2 wood}
oboe-chair: {name: Oboe, section: oboe, family: winds, era: classical,
  bonus: $1 + 1 any material}
bassoon-chair: {name: Bassoon, section: bassoon, family: winds, era: classical,
  bonus: $5}
timpani-chair: {name: Timpani, section: timpani, family: percussion, era: classical,
  bonus: 1 metal + 1 inspiration}
fortepiano-chair: {name: Fortepiano, section: fortepiano, family: keyboard, era: classical,
  bonus: 1 inspiration + 1 apprentice}

violin-1-chair: {name: Violin 1, section: violin, family: strings, era: romantic,
  bonus: 1 inspiration + 1 prestige, printed: [name, section], derived: [family, era]}
violin-2-chair: {name: Violin 2, section: violin, family: strings, era: romantic,
  bonus: $3 + 1 inspiration, printed: [name, section], derived: [family, era]}
double-bass-chair: {name: Double Bass, section: double-bass, family: strings, era: romantic,
  bonus: 1 animal + 1 apprentice}
clarinet-chair: {name: Clarinet, section: clarinet, family: winds, era: romantic,
  bonus: $2 + 1 wood, printed: [name, section, family, bonus], derived: [era]}
natural-trumpet-chair: {name: Natural Trumpet, section: natural-trumpet, family: winds, era: romantic,
  bonus: 1 metal, printed: [name, section, era, bonus]}
cymbals-chair: {name: Cymbals, section: cymbals, family: percussion, era: romantic,
  bonus: 3 inspiration}
grand-piano-chair: {name: Grand Piano, section: grand-piano, family: keyboard, era: romantic,
  bonus: 1 wood + 1 prestige}

rare-strings-chair: {name: Rare Strings, section: rare-strings, family: strings, rare: true,
  bonus: 1 Reputation step, printed: [name, family, rare]}
rare-winds-chair: {name: Rare Winds, section: rare-winds, family: winds, rare: true,
  bonus: $2 + 1 Performance step, printed: [name, family, rare]}
rare-percussion-chair: {name: Rare Percussion, section: rare-percussion, family: percussion, rare: true,
  bonus: $2 + 1 Craft step}
rare-keyboard-chair: {name: Rare Keyboard, section: rare-keyboard, family: keyboard, rare: true,
  bonus: $3 + 2 prestige}
