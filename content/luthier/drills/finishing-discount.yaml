title: One material short
game: luthier
order: 150
rule: finishing-bonus
related: [finishing, roughing-bonus]
place: finishing
text: >
  The {timpani} card takes {timpani.finish} to finish, and you are an animal short. Your last worker
  is still to be placed.
goal: Finish the {timpani} this round.
position:
  phase: planning
  you:
    has: 1 animal, 1 wood, 1 metal, 1 apprentice
    finishing: [timpani]
    workers: [5 balcony, 1 roughing]
  ai:
    workers: [1 workbench, 2 workbench, 3 workbench]
solved_when: you.done has timpani
failed_when: round > 2
hints:
  - From skill {numbers.finishing_discount_skill}, finishing costs a material less.
solution: [place 3+1 finishing, open finishing, finish timpani]
why: Skill at your own benches is worth a material, and you choose which one.
