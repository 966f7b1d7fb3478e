title: A clear lead
order: 60
rule: majorities
related: [canals, recruit]
place: majorities
text: You play the last card of this round. You have already turned your marker for persons.
goal: Turn a second majority marker.
position:
  turn: 4
  first: ai
  you:
    guilders: 3
    left_canal: 1
    right_canal: 1
    majorities: [persons]
    persons: [duke, count]
    empty_houses: 1
    hand: [dowager, baron]
  ai: {left_canal: 2, reputation: 1, majorities: [canals, reputation], persons: [fence, dyer]}
solved_when: you.majorities >= 2
moves: 1
hints:
  - Each marker turns only once. Where else are you level?
  - The Automa's turned markers do not stop you from turning yours.
solution: [canal baron right]
why: Tokens in both canals count together, and a rival's earlier lead does not shut you out.
