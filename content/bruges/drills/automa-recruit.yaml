title: Whom will it recruit?
order: 150
rule: ai-recruit
related: [ai-cards]
place: rival
text: The Automa's next action is to recruit. For this drill its hand lies face up.
goal: Whom will it choose?
position:
  turn: 2
  scenario: 4
  you: {hand: [cook, nun, dyer, clerk]}
  ai: {guilders: 8, empty_houses: 1, hand: [duke, accountant, sculptor, baron]}
options: [duke, accountant, sculptor, baron]
answer: ai.recruited
hints:
  - It takes the most points that it can pay for.
  - Between equals, the icons rank laurel, infinity, worker, arrow.
solution: [workers cook]
why: The {duke} was too dear, the other three score alike, and a laurel is the best icon.
