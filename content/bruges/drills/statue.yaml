title: The best statue
order: 40
rule: statues
related: [canals, take-guilders]
place: canals
text: Your right canal lacks one space, and two turns remain in this round.
goal: Take the statue worth {statues.1}.
position:
  turn: 3
  dice: {purple: 6, yellow: 4, blue: 2}
  you: {guilders: 1, right_canal: 4, threats: {purple: 1}, hand: [painter, sculptor, poet]}
solved_when: you.statues >= 1
moves: 2
hints:
  - Look at the colour and the price of that last space.
  - Your purple card would earn most, but you need it for something else.
solution: [guilders sculptor, canal painter right]
why: Keep the one card that can dig, and raise the money with the next best die.
