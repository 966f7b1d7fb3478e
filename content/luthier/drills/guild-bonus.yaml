title: Straight to the bench
game: luthier
order: 60
rule: guild-bonus
related: [guild, roughing]
place: guild
text: >
  Your Roughing Bench is empty, yet you have a worker waiting there. Your best worker is at the Guild.
goal: Rough out an instrument this round.
position:
  you:
    has: 2 wood
    workers: [5 guild, 1 roughing]
  rows: {guild: [bassoon, harpsichord, timpani]}
solved_when: you.finishing.count >= 1
failed_when: round > 2
hints:
  - Skill {numbers.bonus_skill} at the Guild lets you bench a card at once.
  - The same bonus gives any material. The {bassoon} needs {bassoon.rough}.
solution: [open guild, take bassoon, bench bassoon, material wood, open roughing, rough bassoon]
why: The Guild's bonus saves a whole round of waiting.
