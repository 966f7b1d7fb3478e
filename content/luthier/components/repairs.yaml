# Repairs. Pay `cost` to score `prestige` and place a token in a main chair of the `family`.
# A field in no source list is a stand-in: so are all the titles after the card numbers.

r1: {name: R1 Split Drumhead, family: percussion, cost: 2 animal, prestige: 2}
r2: {name: R2 Snapped String, family: strings, cost: 2 animal, prestige: 2}
r3: {name: R3 Slipping Peg, family: strings, cost: 2 animal + 1 wood, prestige: 2}
r4: {name: R4 Fallen Soundpost, family: strings, cost: 2 wood, prestige: 2}
r5: {name: R5 Leaking Pad, family: winds, cost: 1 animal + 1 wood, prestige: 2}
r6: {name: R6 Bent Key, family: winds, cost: 1 metal, prestige: 2}
r7: {name: R7 Lost Jingle, family: percussion, cost: 1 animal + 1 metal, prestige: 2}
r8: {name: R8 Worn Quills, family: keyboard, cost: 2 animal + 1 wood, prestige: 2}
r9: {name: R9 Sticking Key, family: keyboard, cost: 2 wood, prestige: 2}
r10: {name: R10 Balding Bow, family: strings, cost: 5 animal, prestige: 3}
# R11 is known to cost three materials, among them 1 animal and 1 wood and no metal.
r11: {name: R11 Warped Bridge, family: strings, cost: 1 animal + 2 wood, prestige: 3,
  printed: [family, prestige]}
r12: {name: R12 Cracked Joint, family: winds, cost: 3 wood, prestige: 3}
r13: {name: R13 Loose Ferrule, family: winds, cost: 1 animal + 1 wood + 1 metal, prestige: 3}
r14: {name: R14 Frayed Snares, family: percussion, cost: 2 animal + 1 metal, prestige: 3}
r15: {name: R15 Dented Bell, family: winds, cost: 2 metal, prestige: 3,
  printed: [family, cost, prestige]}
r16: {name: R16 Sprung Hoop, family: percussion, cost: 2 animal + 2 wood, prestige: 3}
r17: {name: R17 Hardened Hammers, family: keyboard, cost: 3 animal + 1 wood, prestige: 3}
r18: {name: R18 Open Seam, family: strings, cost: 2 animal + 3 wood, prestige: 4}
r19: {name: R19 Broken Neck, family: strings, cost: 1 animal + 2 wood + 1 metal, prestige: 4}
r20: {name: R20 Crushed Crook, family: winds, cost: 1 animal + 2 metal, prestige: 4}
r21: {name: R21 Worm-eaten Bore, family: winds, cost: 3 wood + 1 metal, prestige: 4}
r22: {name: R22 Buckled Kettle, family: percussion, cost: 2 animal + 2 metal, prestige: 4}
r23: {name: R23 Sunken Soundboard, family: keyboard, cost: 3 wood + 1 metal, prestige: 4}
r24: {name: R24 Rusted Wires, family: keyboard, cost: 1 wood + 2 metal, prestige: 4}
