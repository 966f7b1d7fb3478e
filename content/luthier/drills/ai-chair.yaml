title: Where will the AI sit?
game: luthier
order: 310
rule: ai-pit
related: [steal-chair]
place: pit
text: >
  The AI is about to make a percussion repair. Every percussion chair it could use already has a token.
goal: Which chair will its token go to?
position:
  round: 4
  you: {workers: [1 roughing, 3 finishing]}
  ai:
    guild: cremona
    workers: [2 repair]
  rows: {repair: [r1, r20, r23]}
  pit:
    tabor: [you repair]
    timpani: [you instrument, ai repair]
    cymbals: [you performance, ai repair]
options: [tabor-chair, timpani-chair, cymbals-chair]
answer: ai.chair
hints:
  - With no empty chair, it steals one if it can.
solution: [open roughing]
why: It prefers an empty chair, then a steal, then the chair with the fewest tokens and no instrument.
