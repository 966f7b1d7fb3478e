title: Fire!
order: 10
rule: strikes
related: [canals, statues]
place: canals
text: Your third red threat has struck. You must lose a house or a canal token.
goal: Lose nothing from your final score of {you.final}.
position:
  phase: dice
  dice: {red: 5}
  you: {threats: {red: 2}, left_canal: 3, right_canal: 5, persons: [duke], empty_houses: 1, hand: [cook]}
solved_when: you.gained >= 0 and asking is not "lose"
moves: 1
hints:
  - Even an empty house scores, and a canal scores only from {numbers.canal_scores_at} tokens.
  - A statue is never taken back.
solution: [lose canal right]
why: The complete canal keeps its statue, and is still long enough to score.
