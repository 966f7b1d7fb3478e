title: Where will the AI go?
game: luthier
order: 270
rule: ai-order
place: ai
text: >
  The AI has workers at the Guild, Repair and the Salon. Its tracker shows Guild {ai.tracker.guild},
  Repair {ai.tracker.repair} and Salon {ai.tracker.salon}.
goal: Which will it open first?
position:
  you: {workers: [1 roughing, 3 finishing]}
  ai:
    tracker: {guild: 2, repair: 2, salon: 1}
    workers: [3 guild, 2 salon, 1 repair]
options: [salon, repair, guild]
answer: ai.opened
hints:
  - The highest tracker goes first.
  - In a tie, look at which row is higher on its board.
solution: [open roughing]
why: It opens the place with the highest tracker, and the upper row wins a tie. Its workbench is always last.
