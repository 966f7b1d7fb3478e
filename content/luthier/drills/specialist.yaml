title: Hire the right specialist
game: luthier
order: 210
rule: specialists
related: [tracks, repair-bonus]
place: specialists
text: >
  One more Craft step wins you a specialist. Finishing the {lute} takes {lute.finish}, and you have
  {you.animal}.
goal: Finish the {lute} this round.
position:
  round: 4
  you:
    has: 2 animal, 2 Craft steps
    finishing: [lute]
    workers: [5 repair, 1 finishing]
  rows: {repair: [r23, r20, r24]}
  specialists: [concertmaster, carver, varnisher]
solved_when: you.done has lute
failed_when: round > 4
hints:
  - Skill {numbers.bonus_skill} at Repair earns the step, even if you only take wood.
  - A specialist's power works at once. Read all of them.
solution: [open repair, instead, specialist varnisher, open finishing, finish lute]
why: A specialist's power starts at once, and the extra worker joins you next round.
