title: Which canal?
order: 50
rule: canals
related: [final-scoring]
place: canals
text: It is the last turn of the game, and you can pay for one more canal space.
goal: Add at least {numbers.canal_points} points to your final score.
position:
  round: 7
  last_round: yes
  turn: 4
  first: ai
  you: {guilders: 4, left_canal: 3, right_canal: 2, workers: {brown: 1}, hand: [baron, heiress]}
  ai: {left_canal: 4, right_canal: 3, majorities: [canals]}
solved_when: you.gained >= numbers.canal_points
moves: 1
hints:
  - A canal scores once it has {numbers.canal_scores_at} tokens, and no more until it is complete.
solution: [canal heiress right]
why: A fourth token scores nothing by itself. The third is the one that counts.
