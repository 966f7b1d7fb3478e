title: Something rare
game: luthier
order: 180
rule: rare
related: [pit, finishing]
place: pit
text: >
  The {rare-winds-chair} chair is empty. You have workers at Repair and on your Finishing Bench, but
  not the materials for everything.
goal: Take the {rare-winds-chair} chair.
position:
  round: 4
  you:
    has: 3 animal, 1 wood, 1 metal
    finishing: [oboe, serpent]
    workers: [1 repair, 3 finishing]
  rows: {repair: [r6]}
solved_when: you.chairs has rare-winds-chair
failed_when: round > 4
hints:
  - Repair and performance tokens never go to a rare chair.
  - Look at your cards on the bench. One of them is rare.
solution: [open finishing, finish serpent]
why: Only a rare instrument reaches a rare chair, so no repair or performance can ever steal it from you.
