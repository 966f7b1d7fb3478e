title: Where will the AI's worker go?
game: luthier
order: 320
rule: ai-limits
related: [ai-planning]
place: ai
text: >
  The AI is looking after {ai.patrons}. Suppose that the next action card it turns up is the Salon.
goal: Where does its worker go?
position:
  phase: planning
  ai:
    patrons: [{patron: bach}, {patron: lully}]
    deck: [n1]
options: [salon, workbench, guild]
answer: ai.sent
hints:
  - Each action card shows a limit. How many patrons can the AI hold?
solution: [place 1 balcony]
why: At a card's limit, the card is set aside and the worker goes to the workbench instead.
