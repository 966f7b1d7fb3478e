title: How well will the AI play?
game: luthier
order: 340
rule: ai-perform
related: [ai-skill]
place: perform
text: >
  The AI is about to perform {p11}, where the middle level needs {p11.middle_at} and the top
  {p11.top_at}. Its card adds {n5.adds} and its tracker {ai.tracker.perform}. Its worker is face down.
goal: Which level will it reach?
position:
  you: {workers: [1 roughing, 3 finishing]}
  ai:
    guild: vienna
    cards: [n5]
    workers: [2 perform]
  rows: {perform: [p11, p1, p5]}
options: [low, middle, top]
answer: ai.level
hints:
  - It rolls no dice. Try its weakest worker, then its strongest.
solution: [open roughing]
why: Its total is worker, tracker and card added together, so you can often tell the result beforehand.
