title: Walk the tree
order: 140
rule: ai-trees
place: ai
text: The Automa's marker is at the top of the {ai.scenario} tree. You are about to take workers.
goal: What will the Automa do next?
position:
  turn: 2
  scenario: 4
  you: {hand: [cook, nun, dyer, clerk]}
  ai: {guilders: 9, workers: {red: 2}, persons: [fence], hand: [duke, poet, pedlar, groom]}
options: [threat, recruit, house, canal, guilders]
answer: ai.action
hints:
  - Answer each question from the Automa's own pieces, starting at the marker.
  - Recruiting needs an empty house as well as the money.
solution: [workers cook]
why: It had no threats, and no empty house to recruit into. That branch leads to building one.
