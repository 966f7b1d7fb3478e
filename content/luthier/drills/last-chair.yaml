title: Count the chairs
game: luthier
order: 250
rule: final-scoring
related: [first-chair, steal-chair, pit]
place: pit
text: >
  It is your last action of the game. The score is {you.score} to {ai.score}, and you each hold
  {you.chairs.count} First Chairs. The more you hold, the more each one is worth.
goal: Win the game.
position:
  round: 6
  you:
    has: 2 animal, 40 prestige
    workers: [3 repair]
  ai: {prestige: 46}
  rows: {repair: [r2]}
  pit:
    lute: [ai repair, you repair]
    oboe: [ai instrument]
    tabor: [ai performance]
    timpani: [ai instrument]
    cymbals: [ai repair]
    clarinet: [you instrument]
    bassoon: [you repair]
    cello: [you instrument]
    harpsichord: [you performance]
    fortepiano: [you instrument]
solved_when: winners has you
moves: 3
hints:
  - An empty chair raises your total. Is there a chair that lowers the AI's as well?
solution: [open repair, repair r2, chair lute]
why: A stolen chair moves both scores. At the end, that beats the bonus of an empty one.
