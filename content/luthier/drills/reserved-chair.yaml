title: Empty, but reserved
game: luthier
order: 165
rule: reserved-chairs
related: [pit, steal-chair]
place: pit
text: >
  With two sides, our practice game reserves some chairs for instrument tokens (stand-in). You can afford
  either repair.
goal: Win a First Chair.
position:
  round: 3
  you:
    has: $4, 2 animal, 2 wood
    workers: [3 repair]
  rows: {repair: [r1, r9]}
  reserved: [tabor, timpani, harpsichord, fortepiano]
  pit:
    cymbals: [ai performance]
solved_when: you.chairs.count > 0
failed_when: round > 3
hints:
  - Look at the pit before you choose a card. A repair's token cannot enter a reserved chair.
  - The AI holds the only open percussion chair, and one token only ties with it.
solution: [open repair, repair r9]
why: Few chairs are open to repairs and performances, so a card whose chair is still empty can be worth its fee.
