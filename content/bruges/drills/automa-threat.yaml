title: Which threats will it return?
order: 160
rule: ai-threats
place: threats
text: The Automa's next action is to return threats. It has completed a canal.
goal: Which colour will it return?
position:
  turn: 2
  scenario: 4
  you: {hand: [cook, nun, dyer, clerk]}
  ai: {threats: {blue: 1, red: 2, brown: 2, purple: 2}, left_canal: 5}
options: [blue, red, brown, purple]
answer: ai.returned
hints:
  - It returns the colour it has most of. Ties go {automa.threat_order}.
  - A complete canal changes the place of red in that order.
solution: [workers cook]
why: Three colours tie, and with a canal complete red drops to last.
