title: Which patron will the AI take?
game: luthier
order: 280
rule: ai-salon
place: salon
text: >
  The AI acts at the Salon next. It has a spare {violin}, and its guild ranks the eras
  {ai.guild.eras}, in that order.
goal: Which patron will it take?
position:
  you: {workers: [1 roughing, 3 finishing]}
  ai:
    guild: vienna
    instruments: [violin]
    workers: [2 salon]
  rows: {salon: [van-swieten, chopin, paganini]}
options: [van-swieten, chopin, paganini]
answer: ai.took
hints:
  - First it looks for a patron who wants an instrument that it has spare.
  - Among those, its guild's favourite era decides. It never pays a fee.
solution: [open roughing]
why: A spare instrument narrows the choice first, then the guild's order of eras, then distance from the deck.
