title: Leave nothing to luck
game: luthier
order: 110
rule: perform
related: [dice, inspiration]
place: perform
text: >
  Your worker at Perform has modest skill, and you have ${you.money} and {you.inspiration} inspiration.
  Compare the levels on the cards before you choose.
goal: Reach a middle or top level, and seat a token in the pit.
position:
  you:
    has: $4, 2 inspiration
    workers: [3 perform]
  rows: {perform: [p24, p1, p22]}
solved_when: you.chairs.count >= 1
failed_when: round > 2
hints:
  - The dice can show no notes at all. What could you still reach then?
  - The free card is too hard, whatever you roll.
solution: [open perform, perform p1, "inspire 2?", "inspire 1?", "inspire 0?", chair lute]
why: Your skill plus your inspiration is the least you can score. A card at or below that is a sure thing.
