title: Make room on the bench
game: luthier
order: 50
rule: bench
related: [start-of-round, gift]
place: roughing
text: >
  The round is starting. {caccini} wants a {caccini.primary} instrument, and you hold an {oboe}. But
  your Roughing Bench is full.
goal: Start planning with the {oboe} on your bench.
position:
  phase: start
  you:
    hand: [oboe]
    roughing: [cello, timpani]
    patrons: [{patron: caccini, cube: 1}]
solved_when: you.roughing has oboe
failed_when: phase is not "start"
hints:
  - At the start of a round, cards can come off the bench as well as go on.
solution: [unbench timpani, bench oboe]
why: The bench holds {numbers.bench} cards. One that you take off goes back to your hand, so nothing is lost.
