title: Which repair will the AI make?
game: luthier
order: 300
rule: ai-repair
place: repair
text: >
  The AI acts at Repair next, with its level 1 card. {quantz} would like a {quantz.secondary.1} repair.
  Its guild ranks {ai.guild.families}, in that order.
goal: Which card will it take?
position:
  you: {workers: [1 roughing, 3 finishing]}
  ai:
    guild: vienna
    patrons: [{patron: quantz}]
    workers: [2 repair]
  rows: {repair: [r20, r7, r4]}
options: [r20, r7, r4, nothing]
answer: ai.took
hints:
  - A level 1 card can manage only the smallest repairs.
solution: [open roughing]
why: It ignores repairs beyond its card's level, even for a patron. Its guild's order decides among the rest.
