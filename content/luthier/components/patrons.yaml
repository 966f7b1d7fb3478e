# Patrons. `primary` is the family of instrument they want. Each `secondary` is met by a repair
# or an instrument of that family, or a performance of that era. `gifts` has one entry for each
# space of patience. Completing a patron scores `prestige` and gives their `powers` for life, and
# `end_prestige` for each of `end_measure` at the end. Royal patrons lie on display, outside the
# deck. A field in no source list is a stand-in; `gifts.1` is the first gift.

# Baroque

pachelbel: {name: Pachelbel, type: composer, era: baroque,
  primary: strings, secondary: [baroque or strings], gifts: [1 wood, 2 wood, 2 wood + $2],
  prestige: 7, powers: income_wood 1,
  printed: [name, type, era, gifts.1], derived: [primary, secondary]}
caccini: {name: Caccini, type: performer, era: baroque,
  primary: winds, secondary: [], gifts: [1 apprentice, 1 metal, 1 wood + 1 metal],
  prestige: 3, powers: perform_bonus 2,
  printed: [name, type, primary, secondary, gifts.1, prestige, powers]}
la-guerre: {name: La Guerre, type: composer, era: baroque,
  primary: keyboard, secondary: [baroque], gifts: [1 wood + 1 animal, 2 wood, 1 metal + $3],
  prestige: 7, powers: income_inspiration 1,
  printed: [name]}
bach: {name: Bach, type: composer, era: baroque,
  primary: keyboard, secondary: [baroque, strings or winds], gifts: [2 wood, 1 metal + 1 animal, 2 metal],
  prestige: 10, end_measure: instrument_families, end_prestige: 1,
  reported: [name]}
vivaldi: {name: Vivaldi, type: composer, era: baroque,
  primary: strings, secondary: [baroque], gifts: [2 animal, 1 wood + 2 animal, 2 wood + 1 animal],
  prestige: 6, end_measure: instruments strings, end_prestige: 1}
handel: {name: Handel, type: composer, era: baroque,
  primary: winds, secondary: [baroque, percussion or keyboard], gifts: [1 metal, $7, 2 metal],
  prestige: 10, powers: performance_prestige 1}
lully: {name: Lully, type: composer, era: baroque,
  primary: percussion, secondary: [baroque or winds], gifts: [1 metal, 1 metal + 2 animal],
  prestige: 8, powers: skill_perform 1}
corelli: {name: Corelli, type: performer, era: baroque,
  primary: strings, secondary: [], gifts: [1 animal + 1 inspiration, 1 apprentice + 1 wood, 3 animal],
  prestige: 4, powers: hire_discount 2}
quantz: {name: Quantz, type: performer, era: baroque,
  primary: winds, secondary: [winds], gifts: [1 wood + $1, 1 metal, 1 wood + 1 metal],
  prestige: 7, powers: repair_discount 1}
philidor: {name: Philidor, type: performer, era: baroque,
  primary: percussion, secondary: [], gifts: [2 animal, 1 metal, 1 apprentice + 1 wood],
  prestige: 4, powers: income_animal 1}
reiche: {name: Reiche, type: performer, era: baroque,
  primary: winds, secondary: [baroque], gifts: [1 metal, 1 metal + 1 inspiration, 2 metal],
  prestige: 6, end_measure: first_chairs baroque, end_prestige: 1}
ottoboni: {name: Ottoboni, type: noble, era: baroque,
  primary: strings, secondary: [keyboard or baroque], gifts: [$4, $6, $8],
  prestige: 7, powers: income_money 3}
chandos: {name: Chandos, type: noble, era: baroque,
  primary: winds, secondary: [strings, baroque or keyboard], gifts: [$6, $8, 2 any material],
  prestige: 10, powers: tier_discount 2}
ruspoli: {name: Ruspoli, type: noble, era: baroque,
  primary: percussion, secondary: [strings], gifts: [$5, 1 metal + $2, 2 apprentices],
  prestige: 7, end_measure: patrons baroque, end_prestige: 1}
guise: {name: Marie de Guise, type: noble, era: baroque,
  primary: keyboard, secondary: [], gifts: [$4, 2 wood, $4 + 1 metal],
  prestige: 4, powers: "storage 3, sell_bonus 1"}

# Classical

# Paganini offers 2 inspiration, but which of his spaces holds that gift is our choice.
paganini: {name: Paganini, type: performer, era: classical,
  primary: strings, secondary: [], gifts: [$3, 2 inspiration, 2 animal + 1 wood],
  prestige: 4, powers: "rerolls 1, perform_bonus 1",
  printed: [name, type, era, primary], derived: [secondary]}
waldstein: {name: Waldstein, type: noble, era: classical,
  primary: strings, secondary: [strings, winds], gifts: [$5, $7, $9],
  prestige: 10, powers: income_money 3,
  printed: [name, secondary, gifts.1], derived: [primary]}
van-swieten: {name: van Swieten, type: noble, era: classical,
  primary: keyboard, secondary: [classical], gifts: [$5, 1 wood + 1 metal, $8],
  prestige: 7, end_measure: performance_eras, end_prestige: 1,
  printed: [name], derived: [secondary.1]}
haydn: {name: Haydn, type: composer, era: classical,
  primary: percussion, secondary: [classical], gifts: [1 wood, 1 metal, 2 wood, 2 metal],
  prestige: 7, powers: income_apprentices 1}
mozart: {name: Mozart, type: composer, era: classical,
  primary: keyboard, secondary: [classical, winds], gifts: [3 inspiration, 2 wood + 1 inspiration, 2 metal],
  prestige: 10, powers: income_inspiration 2,
  reported: [name]}
beethoven: {name: Beethoven, type: composer, era: classical,
  primary: keyboard, secondary: [classical or romantic, keyboard or strings], gifts: [2 wood, 2 metal],
  prestige: 11, powers: instrument_prestige 1,
  reported: [name]}
martines: {name: Martines, type: composer, era: classical,
  primary: winds, secondary: [classical or keyboard], gifts: [1 any material, 2 wood, 2 any material],
  prestige: 7, powers: "bench 1, skill_guild 1"}
saint-georges: {name: Saint-Georges, type: composer, era: classical,
  primary: strings, secondary: [classical], gifts: [1 wood + 1 animal, 2 wood, 1 apprentice + 2 animal],
  prestige: 7, powers: rough_discount 1}
stadler: {name: Stadler, type: performer, era: classical,
  primary: winds, secondary: [classical], gifts: [1 wood + 1 inspiration, 1 metal + $1, 3 wood],
  prestige: 6, end_measure: instruments winds, end_prestige: 1}
dragonetti: {name: Dragonetti, type: performer, era: classical,
  primary: strings, secondary: [strings or percussion], gifts: [2 animal, 2 wood, 2 wood + 1 animal],
  prestige: 7, powers: repair_prestige 1}
punto: {name: Punto, type: performer, era: classical,
  primary: winds, secondary: [], gifts: [1 metal, 1 apprentice + $2],
  prestige: 4, powers: black_dice 1}
druschetzky: {name: Druschetzky, type: performer, era: classical,
  primary: percussion, secondary: [winds or percussion], gifts: [2 animal, 1 metal + 1 animal, 2 metal],
  prestige: 6, end_measure: instruments percussion, end_prestige: 2}
esterhazy: {name: Esterházy, type: noble, era: classical,
  primary: strings, secondary: [classical, winds, percussion or keyboard], gifts: [$6, $6 + 1 wood, $6 + 1 metal, $12],
  prestige: 13, end_measure: patrons classical, end_prestige: 1}
lobkowitz: {name: Lobkowitz, type: noble, era: classical,
  primary: winds, secondary: [classical or strings], gifts: [$4, 1 metal + $2, $8],
  prestige: 6, end_measure: first_chairs classical, end_prestige: 1}
thun: {name: Countess Thun, type: noble, era: classical,
  primary: percussion, secondary: [], gifts: [$4, 1 apprentice + $2, 1 metal + $3],
  prestige: 4, powers: "skill_salon 1, tier_discount 1"}

# Romantic

chopin: {name: Chopin, type: composer, era: romantic,
  primary: strings, secondary: [romantic or keyboard], gifts: [1 wood, 1 metal, 2 wood + 2 inspiration],
  prestige: 7, powers: finish_discount 1,
  printed: [name, era, primary, gifts.1]}
tchaikovsky: {name: Tchaikovsky, type: composer, era: romantic,
  primary: percussion, secondary: [romantic, strings], gifts: [1 metal, 1 metal + 1 wood, 2 metal],
  prestige: 10, end_measure: top_performances, end_prestige: 1,
  printed: [name]}
ludwig-ii: {name: Ludwig II, type: noble, era: romantic,
  primary: winds, secondary: [romantic, romantic or percussion], gifts: [$6, $8, $10],
  prestige: 10, end_measure: instruments rare, end_prestige: 2,
  printed: [name]}
# Debussy is known to be a patron. He takes the place, and keeps the id, of a stand-in.
berlioz: {name: Debussy, type: composer, era: romantic,
  primary: percussion, secondary: [romantic, winds, strings], gifts: [1 metal + 1 animal, 2 any material, 2 metal, 3 any material],
  prestige: 14, powers: finish_extra 1,
  reported: [name]}
farrenc: {name: Farrenc, type: composer, era: romantic,
  primary: winds, secondary: [keyboard or romantic], gifts: [1 wood + 1 inspiration, 1 metal, 2 any material],
  prestige: 7, powers: income_metal 1}
hensel: {name: Fanny Hensel, type: composer, era: romantic,
  primary: keyboard, secondary: [], gifts: [1 wood, 1 wood + 2 inspiration, 1 metal + 1 wood],
  prestige: 4, powers: skill_roughing 2}
brahms: {name: Brahms, type: composer, era: romantic,
  primary: strings, secondary: [classical or romantic, winds], gifts: [1 wood + 1 animal, 2 wood, 3 wood, 4 wood],
  prestige: 9, end_measure: patrons composer, end_prestige: 1}
liszt: {name: Liszt, type: performer, era: romantic,
  primary: keyboard, secondary: [keyboard or romantic], gifts: [1 metal + $1, 2 wood + 1 apprentice],
  prestige: 8, powers: perform_bonus 3,
  reported: [name]}
schumann: {name: Clara Schumann, type: performer, era: romantic,
  primary: keyboard, secondary: [romantic], gifts: [1 wood + 1 animal, 1 metal + 1 inspiration, 2 apprentices],
  prestige: 6, end_measure: instruments keyboard, end_prestige: 2}
joachim: {name: Joachim, type: performer, era: romantic,
  primary: strings, secondary: [romantic], gifts: [1 apprentice, 3 animal, 2 wood + 1 animal],
  prestige: 6, end_measure: first_chairs romantic, end_prestige: 1}
muhlfeld: {name: Mühlfeld, type: performer, era: romantic,
  primary: winds, secondary: [], gifts: [1 wood, 1 metal, 1 wood + 1 metal],
  prestige: 4, powers: skill_finishing 1}
neruda: {name: Wilma Neruda, type: performer, era: romantic,
  primary: strings, secondary: [], gifts: [2 animal, 2 wood, 1 apprentice + 2 inspiration],
  prestige: 3, end_measure: patrons performer, end_prestige: 1}
von-meck: {name: von Meck, type: noble, era: romantic,
  primary: strings, secondary: [romantic or winds], gifts: [$4, $5, $6, $7],
  prestige: 6, powers: income_prestige 1}
belgiojoso: {name: Belgiojoso, type: noble, era: romantic,
  primary: winds, secondary: [percussion or keyboard], gifts: [$5, 1 metal + $2, $9],
  prestige: 7, end_measure: patrons noble, end_prestige: 1}
metternich: {name: Pauline Metternich, type: noble, era: romantic,
  primary: strings, secondary: [percussion or romantic, baroque or classical], gifts: [$5, 2 wood + $1, $9],
  prestige: 9, end_measure: awards, end_prestige: 1}

# Royal

louis-xiv: {name: Louis XIV, type: royal, era: baroque,
  primary: strings, secondary: [baroque, winds], gifts: [$9, 3 any material],
  prestige: 13, end_measure: first_chairs baroque, end_prestige: 1}
christina: {name: Queen Christina, type: royal, era: baroque,
  primary: keyboard, secondary: [baroque or strings], gifts: [2 wood + 2 inspiration, 2 metal],
  prestige: 10, end_measure: specialists, end_prestige: 1}
frederick: {name: Frederick the Great, type: royal, era: baroque,
  primary: winds, secondary: [baroque or classical], gifts: [1 metal + 1 apprentice, 2 metal + $2],
  prestige: 9, end_measure: first_chairs winds, end_prestige: 1}
marie-antoinette: {name: Marie Antoinette, type: royal, era: classical,
  primary: strings, secondary: [classical or keyboard], gifts: [$8, $12],
  prestige: 10, end_measure: instruments rare, end_prestige: 2,
  reported: [name]}
joseph-ii: {name: Joseph II, type: royal, era: classical,
  primary: percussion, secondary: [classical, strings or winds], gifts: [1 metal + $4, 2 metal + 1 wood],
  prestige: 12, end_measure: patron_types, end_prestige: 1}
victoria: {name: Queen Victoria, type: royal, era: romantic,
  primary: keyboard, secondary: [romantic, strings or percussion], gifts: [2 any material, $10, 3 any material],
  prestige: 12, end_measure: instrument_families, end_prestige: 1,
  reported: [name]}
pedro-ii: {name: Pedro II, type: royal, era: romantic,
  primary: winds, secondary: [romantic or percussion], gifts: [2 wood + $2, 2 apprentices + $3],
  prestige: 9, end_measure: repair_families, end_prestige: 1}
