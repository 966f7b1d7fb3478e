title: Gather, then build
game: luthier
order: 10
rule: turn
related: [roughing, repair]
place: roughing
text: >
  You have a worker on your Roughing Bench and another at Repair. Roughing out the {cello} takes
  {cello.rough}, and you have {you.wood} wood.
goal: Rough out the {cello} this round.
position:
  you:
    has: 1 animal, 1 wood
    roughing: [cello]
    workers: [1 roughing, 3 repair]
solved_when: you.finishing has cello
failed_when: round > 2
hints:
  - A worker who cannot pay does nothing, and you choose the order of your own places.
  - Repair offers {numbers.repair_instead} instead of a card.
solution: [open repair, instead, open roughing, rough cello]
why: Open the places that give before the places that spend.
