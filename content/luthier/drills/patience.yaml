title: Keep a patron waiting
game: luthier
order: 120
rule: patience
related: [requirements, gift]
place: patrons
text: >
  {waldstein}'s cube is on his last space, so he leaves when the next round starts. His instrument is
  nowhere near ready, but you have a worker at Repair.
goal: Still have {waldstein} when the next round begins.
position:
  round: 4
  you:
    has: $4, 1 animal, 3 wood, 1 metal, 12 prestige
    patrons: [{patron: waldstein, cube: 3}]
    workers: [3 repair]
  rows: {repair: [r23, r5, r1]}
solved_when: round > 4 and you.patrons has waldstein
failed_when: you.patrons lacks waldstein
hints:
  - Meeting any one requirement sends the cube back to the start.
  - He accepts repairs of {waldstein.secondary}. The best-scoring card is neither.
solution: [open repair, repair r5, chair oboe, material wood, give waldstein winds]
why: >
  Had he left, each unmet requirement would have cost you {numbers.leaving_penalty} prestige. A small
  repair bought you rounds of time.
