title: What will the AI make?
game: luthier
order: 330
rule: ai-workbench
related: [ai-patron]
place: ai
text: >
  The AI has one worker on its workbench. {bach} has the {spinet} assigned, {lully} has the {timpani},
  and a {cello} lies spare.
goal: Which instrument will it make?
position:
  round: 3
  you: {workers: [1 roughing, 3 finishing]}
  ai:
    patrons: [{patron: bach, instrument: spinet}, {patron: lully, instrument: timpani}]
    instruments: [cello]
    workers: [2 workbench]
options: [spinet, timpani, cello]
answer: ai.made
hints:
  - Prestige does not come into it. Where each card lies does.
solution: [open roughing]
why: It makes the leftmost patron's instrument first, in one action and for nothing. Spare cards come last.
