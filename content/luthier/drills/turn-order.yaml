title: Take the lead
game: luthier
order: 200
rule: turn-order
related: [balcony, end-of-round]
place: balcony
text: >
  The AI is first player, and you are tired of choosing second. You have one worker left to place.
goal: Be first player in the next round.
position:
  phase: planning
  first: ai
  you:
    workers: [5 roughing, 3 finishing]
  ai:
    workers: [1 workbench, 2 workbench, 3 workbench]
solved_when: round > 2 and order.1 is you
failed_when: round > 2
hints:
  - One place sets the turn order, whatever else you do there.
solution: [place 1 balcony, open balcony, instead 1, open roughing, open finishing]
why: Workers at the Balcony fill the next turn order in the order they act. With nobody there, it stays.
