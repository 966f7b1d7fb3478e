title: Claim at the right moment
game: luthier
order: 190
rule: awards
related: [unlocks, balcony]
place: awards
text: >
  {a3} counts repairs, and you have made {you.done.count}. Your workers are at the Balcony and at Repair.
goal: End the round having claimed {a3} for {a3.prestige.2} prestige.
position:
  round: 4
  you:
    has: 2 animal
    done: [r4, r6]
    workers: [1 balcony, 3 repair]
  rows: {repair: [r1]}
  awards: [a3, a1, a2]
solved_when: you.awards has a3 and you.prestige >= r1.prestige + a3.prestige.2
failed_when: round > 4 or you.awards has a3
hints:
  - You claim each award only once, at a level you meet at that moment.
  - Its second level needs {a3.needs.2} repairs.
solution: [open repair, repair r1, chair tabor, open balcony, claim a3 2]
why: An award cannot be improved later, so do the work first and visit the Balcony afterwards.
