title: Steal a First Chair
game: luthier
order: 160
rule: steal-chair
related: [pit, first-chair]
place: pit
text: >
  The AI leads every winds chair that has a token. You can afford a winds repair.
goal: Take a First Chair away from the AI.
position:
  round: 4
  you:
    has: 1 metal
    workers: [3 repair]
  rows: {repair: [r6]}
  pit:
    oboe: [ai repair]
    clarinet: [ai performance, you repair]
    bassoon: [ai instrument, you repair, you performance]
solved_when: ai.chairs.count < 3
failed_when: round > 4
hints:
  - A tie leaves the chair with its holder. You need more tokens there than the AI.
  - No number of repairs beats an instrument token.
solution: [open repair, repair r6, chair clarinet]
why: A steal counts double in a duel, since your rival loses the chair that you gain. It pays no chair bonus.
