title: Close the gates
order: 110
rule: last-round
related: [draw]
place: piles
text: You lead by {you.final - ai.final} points, but the Automa's persons will soon catch you up.
goal: Make sure that this round is the last.
seed: 17
position:
  round: 6
  phase: draw
  left_pile: 4
  dice: {blue: 4, brown: 4, purple: 4, red: 3, yellow: 4}
  you: {points: 22, persons: [duke, king], hand: [cook]}
  ai: {points: 9, persons: [queen, composer, spymaster]}
solved_when: last_round == round and pile.left > pile.right
failed_when: phase is not "draw"
hints:
  - Count the cards in each pile, and the cards you will draw.
  - The Automa draws after you, but it may prefer the other pile.
solution: [draw left, draw left, draw left, draw left]
why: A pile that empties while hands are filled ends the game this round. You can choose when.
