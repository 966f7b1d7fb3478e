title: Neck and neck
order: 130
rule: tie
related: [final-scoring, take-guilders]
place: hand
text: You play the last card of the game, and both final scores stand at {you.final}.
goal: Win outright.
position:
  round: 7
  last_round: yes
  turn: 4
  first: ai
  dice: {purple: 4, brown: 2, yellow: 3}
  you: {points: 20, guilders: 4, hand: [nun, pedlar, clerk]}
  ai: {points: 19, guilders: 7}
solved_when: winners has you and winners lacks ai
moves: 1
hints:
  - None of your cards can score. What settles a tie?
solution: [guilders clerk]
why: A tie goes to the seat with more guilders.
