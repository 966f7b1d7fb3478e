# Performances. A total of `top_at` or more earns `top`, one of `middle_at` or more earns
# `middle`, and anything less earns `low`. A field in no source list is a stand-in: so are all
# the titles after the card numbers.

p1: {name: P1 Court Minuet, era: baroque,
  low: $1, middle_at: 5, middle: $2, top_at: 9, top: $2 + 1 prestige,
  printed: [era, middle, top_at, top]}
p2: {name: P2 Coffee House Cantata, era: baroque,
  low: $2, middle_at: 7, middle: $4, top_at: 10, top: $6 + 1 prestige}
p3: {name: P3 Village Serenade, era: classical,
  low: 1 animal, middle_at: 6, middle: 1 wood, top_at: 9, top: 2 wood + 1 prestige}
p4: {name: P4 Garden Divertimento, era: classical,
  low: $1, middle_at: 7, middle: $3, top_at: 11, top: $4 + 2 prestige}
p5: {name: P5 Evening Nocturne, era: romantic,
  low: $1, middle_at: 7, middle: $2, top_at: 11, top: $2 + 2 prestige,
  printed: [era, middle_at, middle, top_at, top]}
p6: {name: P6 Parlour Songs, era: romantic,
  low: 1 inspiration, middle_at: 6, middle: 2 inspiration, top_at: 10, top: 3 inspiration + 1 prestige}
p7: {name: P7 Chapel Vespers, era: baroque,
  low: 1 inspiration, middle_at: 8, middle: 1 inspiration + 1 prestige, top_at: 12, top: 2 inspiration + 3 prestige}
p8: {name: P8 River Pageant, era: baroque,
  low: $2, middle_at: 9, middle: $4 + 1 prestige, top_at: 13, top: $7 + 2 prestige}
p9: {name: P9 Quartet Evening, era: classical,
  low: $1, middle_at: 8, middle: $2 + 1 prestige, top_at: 11, top: $3 + 2 prestige}
p10: {name: P10 Ballroom Waltz, era: romantic,
  low: $3, middle_at: 8, middle: $6, top_at: 12, top: $9 + 1 prestige}
# P11's middle level scores 2 prestige, but any goods beside that are unknown.
p11: {name: P11 Court Symphony, era: classical,
  low: $2, middle_at: 9, middle: 2 prestige, top_at: 13, top: $4 + 4 prestige,
  printed: [era]}
p12: {name: P12 Subscription Concert, era: classical,
  low: $2, middle_at: 9, middle: $4 + 1 prestige, top_at: 13, top: $5 + 3 prestige}
p13: {name: P13 Trio Sonata, era: baroque,
  low: 1 animal, middle_at: 7, middle: 2 animal, top_at: 11, top: 2 any material + 1 prestige}
p14: {name: P14 Conservatory Recital, era: romantic,
  low: $1, middle_at: 7, middle: 1 apprentice, top_at: 11, top: 1 apprentice + 2 prestige}
p15: {name: P15 Midsummer Masque, era: baroque,
  low: $2, middle_at: 10, middle: $3 + 2 prestige, top_at: 14, top: $5 + 4 prestige}
p16: {name: P16 Parade Ground March, era: classical,
  low: $2, middle_at: 8, middle: 1 metal, top_at: 12, top: 2 metal + 1 prestige}
p17: {name: P17 Winter Ballet, era: romantic,
  low: $2, middle_at: 10, middle: $3 + 2 prestige, top_at: 13, top: $4 + 3 prestige}
p18: {name: P18 Concerto Grosso, era: baroque,
  low: $1, middle_at: 9, middle: 2 prestige, top_at: 15, top: $3 + 5 prestige}
p19: {name: P19 Comic Opera, era: classical,
  low: $3, middle_at: 11, middle: $6 + 2 prestige, top_at: 15, top: $9 + 4 prestige}
p20: {name: P20 Virtuoso Tour, era: romantic,
  low: $3, middle_at: 9, middle: $5 + 1 prestige, top_at: 15, top: $10 + 3 prestige}
p21: {name: P21 Coronation Anthem, era: baroque,
  low: $2, middle_at: 12, middle: $3 + 3 prestige, top_at: 16, top: 4 prestige + 1 Reputation step}
p22: {name: P22 Cathedral Requiem, era: classical,
  low: 2 inspiration, middle_at: 12, middle: 2 inspiration + 3 prestige, top_at: 17, top: 2 inspiration + 6 prestige}
p23: {name: P23 Symphonic Poem, era: romantic,
  low: 1 inspiration, middle_at: 11, middle: 3 prestige, top_at: 15, top: $2 + 5 prestige}
p24: {name: P24 Grand Opera, era: romantic,
  low: $3, middle_at: 13, middle: $4 + 3 prestige, top_at: 18, top: $6 + 7 prestige}
