title: The last card
order: 120
rule: final-scoring
related: [persons, recruit]
place: hand
text: You play the last card of the game, and trail by {ai.final - you.final}.
goal: Win.
position:
  round: 7
  last_round: yes
  turn: 4
  first: ai
  you:
    points: 14
    guilders: 12
    left_canal: 2
    persons: [baron, heiress, clerk]
    empty_houses: 1
    majorities: [persons]
    hand: [king, duke, queen]
  ai:
    points: 14
    guilders: 1
    left_canal: 3
    reputation: 4
    majorities: [canals, reputation]
    persons: [gilder]
solved_when: winners has you and winners lacks ai
moves: 1
hints:
  - A laurel scores on top of the person's own points.
  - The {duke} is a noble too, and counts himself.
solution: [recruit duke]
why: The dearest person is not always the best. Count what each laurel would bring.
