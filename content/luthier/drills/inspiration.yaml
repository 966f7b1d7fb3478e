title: Make do with inspiration
game: luthier
order: 20
rule: inspiration
related: [salon, repair]
place: repair
text: >
  {r15} costs {r15.cost}, and you have only {you.metal}. You have no money, and your workers are at
  Repair and the Salon.
goal: Complete {r15}.
position:
  you:
    has: 1 metal
    workers: [3 repair, 1 salon]
  rows: {repair: [r15]}
solved_when: you.done has r15
failed_when: round > 2
hints:
  - "{numbers.inspiration_per_material} inspiration can stand in for any material."
  - The Salon offers {numbers.salon_instead} instead of a patron.
solution: [open salon, instead, open repair, repair r15]
why: Inspiration replaces any material in a cost, even metal, the dearest.
