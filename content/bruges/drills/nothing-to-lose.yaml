title: Nothing to lose
order: 30
rule: return-threat
related: [threats, strikes]
place: threats
text: Two turns remain. One more blue or yellow threat will strike.
goal: Make sure that next round's dice can take no workers and no guilders.
position:
  turn: 3
  you:
    guilders: 6
    workers: {red: 3, brown: 2}
    threats: {blue: 2, yellow: 2}
    empty_houses: 1
    hand: [cook, accountant, dyer]
  ai: {guilders: 2, workers: {red: 1}}
solved_when: you.blue threats < 2 and you.guilders == 0
failed_when: round > 3
hints:
  - You have no yellow card, so the raid may come. What would it take?
  - You need your blue card against the flood.
solution: [threat cook, recruit accountant]
why: A raid on an empty purse costs nothing. Spending is a defence too.
