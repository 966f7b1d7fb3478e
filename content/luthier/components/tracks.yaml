# The steps of the three tracks. Reaching a step gives its `goods` once and its `powers` for the
# rest of the game. A field in no source list is a stand-in.

performance-1: {name: Performance 1, track: performance, step: 1, powers: rerolls 1,
  printed: [name, track, step, goods, powers]}
performance-2: {name: Performance 2, track: performance, step: 2, powers: black_dice 1,
  printed: [name, track, step, goods, powers]}
performance-3: {name: Performance 3, track: performance, step: 3, goods: 1 specialist,
  printed: [name, track, step, goods]}
performance-4: {name: Performance 4, track: performance, step: 4, powers: black_dice 1}
performance-5: {name: Performance 5, track: performance, step: 5, goods: 2 inspiration}
performance-6: {name: Performance 6, track: performance, step: 6, goods: 3 prestige}

craft-1: {name: Craft 1, track: craft, step: 1, powers: rough_extra 1,
  printed: [name, track, step, goods, powers]}
craft-2: {name: Craft 2, track: craft, step: 2, powers: rough_discount 1}
craft-3: {name: Craft 3, track: craft, step: 3, powers: finish_extra 1}
craft-4: {name: Craft 4, track: craft, step: 4, powers: instrument_prestige 1}
craft-5: {name: Craft 5, track: craft, step: 5, goods: 1 specialist}
craft-6: {name: Craft 6, track: craft, step: 6, goods: 3 prestige}

reputation-1: {name: Reputation 1, track: reputation, step: 1, goods: 1 apprentice,
  printed: [name, track, step, goods, powers]}
reputation-2: {name: Reputation 2, track: reputation, step: 2, powers: tier_discount 1}
reputation-3: {name: Reputation 3, track: reputation, step: 3, goods: $3, powers: royal_access 1}
reputation-4: {name: Reputation 4, track: reputation, step: 4, goods: 1 specialist}
reputation-5: {name: Reputation 5, track: reputation, step: 5, goods: 3 prestige}
reputation-6: {name: Reputation 6, track: reputation, step: 6, goods: 3 prestige}
