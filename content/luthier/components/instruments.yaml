# Instruments. Pay `rough`, then `finish`, to score `prestige` and place a token in a chair of
# the pit's `section`. A field in no source list is a stand-in.

# Strings

violin: {name: Violin, family: strings, section: violin,
  rough: 2 wood, finish: 2 animal + 1 wood, prestige: 5,
  printed: [name, section], derived: [family]}
violin-2: {name: Violin, family: strings, section: violin,
  rough: 2 wood, finish: 2 animal + 1 wood, prestige: 5}
violino-piccolo: {name: Violino Piccolo, family: strings, section: violin,
  rough: 1 wood, finish: 2 animal + 1 wood, prestige: 4}
concert-violin: {name: Concert Violin, family: strings, section: violin,
  rough: 1 animal + 2 wood, finish: 2 animal + 1 wood + 1 metal, prestige: 7}
viola: {name: Viola, family: strings, section: viola,
  rough: 1 animal + 1 wood, finish: 2 animal + 2 wood, prestige: 5,
  printed: [name, rough], derived: [family]}
tenor-viola: {name: Tenor Viola, family: strings, section: viola,
  rough: 3 wood, finish: 2 animal + 1 wood, prestige: 6}
cello: {name: Cello, family: strings, section: cello,
  rough: 1 animal + 3 wood, finish: 3 animal + 1 wood, prestige: 7,
  printed: [name, rough], derived: [family, finish]}
bass-viol: {name: Bass Viol, family: strings, section: cello,
  rough: 1 animal + 2 wood, finish: 4 animal, prestige: 6}
double-bass: {name: Double Bass, family: strings, section: double-bass,
  rough: 4 wood, finish: 3 animal + 1 metal, prestige: 9,
  printed: [name], derived: [family]}
violone: {name: Violone, family: strings, section: double-bass,
  rough: 1 animal + 3 wood, finish: 2 animal + 2 wood, prestige: 7}
lute: {name: Lute, family: strings, section: lute,
  rough: 2 wood, finish: 3 animal, prestige: 4}
theorbo: {name: Theorbo, family: strings, section: lute,
  rough: 3 wood, finish: 4 animal + 1 wood, prestige: 7}
baroque-guitar: {name: Baroque Guitar, family: strings, section: baroque-guitar,
  rough: 3 wood, finish: 1 animal + 1 wood + 1 metal, prestige: 6,
  printed: [name, rough], derived: [family]}
cittern: {name: Cittern, family: strings, section: baroque-guitar,
  rough: 2 wood, finish: 1 animal + 1 metal, prestige: 5}

# Winds

transverse-flute: {name: Transverse Flute, family: winds, section: transverse-flute,
  rough: 2 wood, finish: 1 wood + 1 metal, prestige: 4,
  printed: [name, family, section, finish, prestige]}
piccolo: {name: Piccolo, family: winds, section: transverse-flute,
  rough: 1 wood, finish: 1 animal + 1 metal, prestige: 4}
natural-horn: {name: Natural Horn, family: winds, section: natural-horn,
  rough: 2 metal, finish: 1 animal + 2 metal, prestige: 7}
post-horn: {name: Post Horn, family: winds, section: natural-horn,
  rough: 1 metal, finish: 2 animal + 1 metal, prestige: 5}
oboe: {name: Oboe, family: winds, section: oboe,
  rough: 2 wood, finish: 1 animal + 1 wood + 1 metal, prestige: 6}
cor-anglais: {name: Cor Anglais, family: winds, section: oboe,
  rough: 1 animal + 3 wood, finish: 2 animal + 1 metal, prestige: 7}
bassoon: {name: Bassoon, family: winds, section: bassoon,
  rough: 3 wood, finish: 1 animal + 1 wood + 1 metal, prestige: 7,
  printed: [name]}
contrabassoon: {name: Contrabassoon, family: winds, section: bassoon,
  rough: 4 wood, finish: 1 wood + 2 metal, prestige: 10}
clarinet: {name: Clarinet, family: winds, section: clarinet,
  rough: 2 wood, finish: 1 animal + 2 metal, prestige: 6}
basset-horn: {name: Basset Horn, family: winds, section: clarinet,
  rough: 2 wood + 1 metal, finish: 2 animal + 1 wood + 1 metal, prestige: 9}
natural-trumpet: {name: Natural Trumpet, family: winds, section: natural-trumpet,
  rough: 2 metal, finish: 1 animal + 1 metal, prestige: 6}
keyed-trumpet: {name: Keyed Trumpet, family: winds, section: natural-trumpet,
  rough: 2 metal, finish: 2 animal + 2 metal, prestige: 9}

# Percussion

timpani: {name: Timpani, family: percussion, section: timpani,
  rough: 2 wood + 2 metal, finish: 2 animal + 1 wood + 1 metal, prestige: 10,
  printed: [name, rough]}
cavalry-drums: {name: Cavalry Drums, family: percussion, section: timpani,
  rough: 2 metal, finish: 3 animal, prestige: 6}
tabor: {name: Tabor, family: percussion, section: tabor,
  rough: 1 wood, finish: 3 animal, prestige: 3}
tambourine: {name: Tambourine, family: percussion, section: tabor,
  rough: 1 animal + 1 wood, finish: 1 animal + 1 metal, prestige: 4}
long-drum: {name: Long Drum, family: percussion, section: tabor,
  rough: 1 animal + 3 wood, finish: 4 animal, prestige: 7}
cymbals: {name: Cymbals, family: percussion, section: cymbals,
  rough: 2 metal, finish: 1 animal + 1 metal, prestige: 6}
tam-tam: {name: Tam-tam, family: percussion, section: cymbals,
  rough: 3 metal, finish: 2 animal + 1 wood, prestige: 8}

# Keyboard

harpsichord: {name: Harpsichord, family: keyboard, section: harpsichord,
  rough: 4 wood, finish: 2 animal + 2 metal, prestige: 10,
  printed: [name]}
spinet: {name: Spinet, family: keyboard, section: harpsichord,
  rough: 2 wood, finish: 2 animal + 1 metal, prestige: 5}
clavichord: {name: Clavichord, family: keyboard, section: harpsichord,
  rough: 1 animal + 2 wood, finish: 2 metal, prestige: 6}
fortepiano: {name: Fortepiano, family: keyboard, section: fortepiano,
  rough: 3 wood + 1 metal, finish: 2 animal + 1 metal, prestige: 9}
square-piano: {name: Square Piano, family: keyboard, section: fortepiano,
  rough: 3 wood, finish: 3 animal + 1 metal, prestige: 7}
grand-piano: {name: Grand Piano, family: keyboard, section: grand-piano,
  rough: 3 wood + 2 metal, finish: 2 animal + 1 wood + 1 metal, prestige: 12}
upright-piano: {name: Upright Piano, family: keyboard, section: grand-piano,
  rough: 2 wood + 1 metal, finish: 1 animal + 2 wood + 1 metal, prestige: 9}

# Rare

pedal-harp: {name: Pedal Harp, family: strings, section: rare-strings, rare: true,
  rough: 3 wood + 1 metal, finish: 4 animal + 1 metal, prestige: 10}
baryton: {name: Baryton, family: strings, section: rare-strings, rare: true,
  rough: 2 animal + 3 wood, finish: 3 animal + 1 metal, prestige: 9}
serpent: {name: Serpent, family: winds, section: rare-winds, rare: true,
  rough: 4 wood, finish: 3 animal + 1 metal, prestige: 9}
ophicleide: {name: Ophicleide, family: winds, section: rare-winds, rare: true,
  rough: 3 metal, finish: 2 animal + 2 metal, prestige: 11}
glass-armonica: {name: Glass Armonica, family: percussion, section: rare-percussion, rare: true,
  rough: 2 wood + 2 metal, finish: 1 animal + 1 wood + 1 metal, prestige: 10}
turkish-crescent: {name: Turkish Crescent, family: percussion, section: rare-percussion, rare: true,
  rough: 1 wood + 2 metal, finish: 3 animal + 1 metal, prestige: 9}
pipe-organ: {name: Pipe Organ, family: keyboard, section: rare-keyboard, rare: true,
  rough: 3 wood + 2 metal, finish: 2 animal + 1 wood + 2 metal, prestige: 14}
celesta: {name: Celesta, family: keyboard, section: rare-keyboard, rare: true,
  rough: 2 wood + 1 metal, finish: 2 animal + 2 metal, prestige: 10}
