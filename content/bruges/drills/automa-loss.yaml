title: The Assassin calls
order: 170
rule: ai-losses
place: rival
text: You are about to recruit the {assassin}, and the Automa must give up a person.
goal: Whom will it lose?
position:
  turn: 4
  first: ai
  you: {guilders: 12, empty_houses: 1, hand: [assassin, nun]}
  ai: {persons: [princess, organist, clerk, dyer]}
options: [princess, organist, clerk, dyer]
answer: ai.lost
hints:
  - The icon comes before the points, and the arrow is the lowest.
solution: [recruit assassin]
why: It gives up the lowest icon first, and of its two arrows, the one with fewer points.
