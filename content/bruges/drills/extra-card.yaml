title: Two cards in one turn
order: 100
rule: persons
related: [houses, recruit]
place: hand
text: It is your last turn this round, and your only house is full.
goal: Recruit the {princess}.
position:
  turn: 4
  first: ai
  you:
    guilders: 9
    workers: {yellow: 1, blue: 1}
    persons: [coachman]
    hand: [princess, pedlar, porter]
solved_when: you.lodgers has princess
failed_when: round > 3
hints:
  - The {coachman} gives you a second card, for a {coachman.worker} worker.
  - So which worker must build the house?
solution: [house porter, use coachman, recruit princess]
why: Before you build, check which workers your persons are going to need.
