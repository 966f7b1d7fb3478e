title: Which instrument will the AI take?
game: luthier
order: 290
rule: ai-guild
related: [ai-search]
place: guild
text: >
  The AI acts at the Guild next, with its level 1 card. {la-guerre} is waiting for a
  {la-guerre.primary} instrument. Its guild ranks {ai.guild.families}, in that order.
goal: Which card will it take?
position:
  you: {workers: [1 roughing, 3 finishing]}
  ai:
    guild: nuremberg
    patrons: [{patron: la-guerre}]
    workers: [2 guild]
  rows: {guild: [viola, oboe, clarinet]}
options: [viola, oboe, clarinet, nothing]
answer: ai.took
hints:
  - Nothing here suits its patron, and a level 1 card cannot search the deck.
  - So its favourite family decides, and then distance from the deck.
solution: [open roughing]
why: With no match it takes its favourite family, furthest from the deck. A higher card would have searched.
