title: An instrument outranks them all
game: luthier
order: 170
rule: steal-chair
related: [pit, first-chair]
place: pit
text: >
  The AI holds both violin chairs, and you are about to finish a {violin}. Its token may go to either.
goal: Win a violin chair.
position:
  round: 5
  you:
    has: 2 animal, 1 wood
    finishing: [violin]
    workers: [3 finishing]
  pit:
    violin-1: [ai instrument]
    violin-2: [ai repair, ai performance, ai repair]
solved_when: you.chairs.count >= 1
failed_when: round > 5
hints:
  - Look at what kind of tokens are there, not how many.
solution: [open finishing, finish violin, chair violin-2]
why: One instrument token beats any pile of repairs and performances, but only ties another instrument.
