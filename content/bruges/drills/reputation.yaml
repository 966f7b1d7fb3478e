title: One step ahead
order: 70
rule: reputation
related: [majorities, ai-reputation]
place: reputation
text: You are level on reputation, and this round's step is cheap enough for the Automa too.
goal: Get ahead of the Automa on the reputation track by your second turn.
position:
  phase: dice
  dice: {blue: 1, purple: 2, red: 4, brown: 3, yellow: 4}
  you: {guilders: 5, reputation: 2, empty_houses: 1, hand: [town-crier, duke, poet, nun, clerk]}
  ai: {guilders: 4, reputation: 2}
solved_when: you.reputation > ai.reputation and ai.reputation > 2
moves: 3
hints:
  - Buying the step only keeps you level. Read your cards.
  - The {town-crier} costs {town-crier.price} guilders.
solution: [advance, guilders duke, recruit town-crier]
why: The dice sell one step a round, but some persons give more.
