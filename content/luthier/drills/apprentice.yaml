title: A helping hand
game: luthier
order: 30
rule: apprentices
related: [planning, workers, repair-bonus, perform-bonus]
place: tracks
text: >
  It is your last placement of the round. You have no materials, but you do have an apprentice.
goal: Climb the Craft track this round.
position:
  phase: planning
  you:
    has: 1 apprentice
    workers: [5 guild, 1 balcony]
  ai:
    workers: [1 workbench, 2 workbench, 3 workbench]
solved_when: you.craft >= 1
failed_when: round > 2
hints:
  - Repair gives a Craft step for skill {numbers.bonus_skill} or more.
  - The bonus is yours even if you only take the wood.
solution: [place 3+1 repair, open repair, instead]
why: Each apprentice adds to a worker's skill, and a skill bonus does not need you to take a card.
