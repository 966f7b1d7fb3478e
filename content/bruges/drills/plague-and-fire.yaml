title: Two disasters at once
order: 20
rule: strikes
related: [threats, houses]
place: houses
text: Plague and fire strike together, and the {king} is your only person.
goal: Keep the {king} out of the discard pile.
position:
  phase: dice
  dice: {brown: 6, red: 5}
  you: {threats: {brown: 2, red: 2}, left_canal: 2, persons: [king], empty_houses: 1, hand: [cook]}
solved_when: you.hand has king
failed_when: you.persons == 0
moves: 2
hints:
  - You choose which strikes first.
  - A person whose house burns goes back to your hand.
solution: [face fire, lose house 1]
why: The plague takes only people in houses. You will have to pay for him again, but he lives.
