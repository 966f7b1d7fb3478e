title: One good turn
order: 90
rule: persons
related: [take-workers, recruit]
place: houses
text: It is your last turn this round. Your persons have not been used yet.
goal: Recruit the {duke}.
position:
  turn: 4
  first: ai
  you: {guilders: 4, persons: [cook, cellarer, accountant], empty_houses: 1, hand: [duke, nun]}
solved_when: you.lodgers has duke
failed_when: you.cards < 2
hints:
  - Persons can be used before your card, in any order.
  - The {cellarer} wants a {cellarer.worker} worker, and the {cook} can fetch one.
solution: [use cook, take purple, use cellarer, use accountant, recruit duke]
why: Using persons takes no turn, and one can pay for the next.
