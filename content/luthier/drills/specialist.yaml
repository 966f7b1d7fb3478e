title: Hire the right specialist
game: luthier
order: 210
rule: specialists
related: [tracks, perform-bonus]
place: specialists
text: >
  One more Performance step wins you a specialist. Finishing the {transverse-flute} takes
  {transverse-flute.finish}, and you have no metal.
goal: Finish the {transverse-flute} this round.
position:
  round: 4
  you:
    has: 1 wood, 2 Performance steps
    finishing: [transverse-flute]
    workers: [5 perform, 1 finishing]
  rows: {perform: [p22, p21, p24]}
  specialists: [concertmaster, carver, varnisher]
solved_when: you.done has transverse-flute
failed_when: round > 4
hints:
  - Skill {numbers.bonus_skill} at Perform earns the step, even if you only take the goods.
  - A specialist's power works at once. Read all of them.
solution: [open perform, instead, specialist varnisher, open finishing, finish transverse-flute]
why: A specialist's power starts at once, and the extra worker joins you next round.
