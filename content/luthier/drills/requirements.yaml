title: The right gift for each need
game: luthier
order: 140
rule: requirements
related: [complete-patron]
place: patrons
text: >
  {pachelbel} wants a {pachelbel.primary} instrument, and also something {pachelbel.secondary.1}. You
  can finish a {violin} and make a repair.
goal: Complete {pachelbel} this round.
position:
  round: 3
  you:
    has: 4 animal, 1 wood
    finishing: [violin]
    patrons: [{patron: pachelbel, cube: 2}]
    workers: [3 finishing, 1 repair]
  rows: {repair: [r2]}
solved_when: you.completed has pachelbel
failed_when: round > 3
hints:
  - The {violin} would fit either requirement, but a repair fits only one.
solution:
  - open finishing
  - finish violin
  - chair violin-1
  - give pachelbel primary
  - open repair
  - repair r2
  - chair lute
  - give pachelbel strings
why: Only an instrument can meet the primary requirement, so do not spend it on a secondary one.
