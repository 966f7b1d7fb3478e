title: Will it pay?
order: 145
rule: ai-reputation
related: [reputation]
place: rival
text: A step of reputation costs {step_price} guilders this round, and you are going to pass it up.
goal: Will the Automa advance or stay?
position:
  phase: dice
  dice: {blue: 1, brown: 2, purple: 2}
  you: {guilders: 6, hand: [cook, nun, dyer, clerk, duke]}
  ai: {guilders: 3, persons: [fence, notary]}
options: [advance, stay]
answer: ai.reputation_move
hints:
  - It pays {automa.reputation_limit} guilders at most. What would this step really cost it?
solution: [stay]
why: With the {notary}, the step is within both its limit and its purse.
