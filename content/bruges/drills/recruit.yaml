title: A house fit for a queen
order: 80
rule: recruit
related: [houses, take-guilders]
place: hand
text: You have no house, one worker and too few guilders.
goal: Recruit the {queen} in three turns.
position:
  turn: 2
  dice: {red: 6, brown: 4, blue: 1, purple: 2}
  you: {guilders: 8, workers: {red: 1}, threats: {red: 1}, hand: [queen, dyer, nun, poet]}
solved_when: you.lodgers has queen
moves: 3
hints:
  - You need one card for the house and one for the money.
  - Only one of your cards matches your worker.
solution: [house dyer, guilders nun, recruit queen]
why: Give each card the job that no other can do. Here the best die had to wait.
