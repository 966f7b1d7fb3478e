title: By royal appointment
game: luthier
order: 220
rule: royals
related: [tracks, complete-patron]
place: salon
text: >
  Royal patrons see only a luthier of high reputation, and you are one step short. You have workers at
  the Salon and on your Finishing Bench.
goal: Take {frederick} as a patron.
position:
  round: 4
  you:
    has: 1 wood, 1 metal, 2 Reputation steps
    finishing: [transverse-flute]
    patrons: [{patron: caccini, cube: 2}]
    completed: [corelli, philidor]
    workers: [3 salon, 1 finishing]
  royals: [frederick]
solved_when: you.patrons has frederick
failed_when: round > 4
hints:
  - Each completed patron earns a Reputation step.
solution:
  - open finishing
  - finish transverse-flute
  - give caccini primary
  - open salon
  - take frederick
  - space left
why: >
  Royals score well and carry no tier fee. How you earn access to them is a stand-in rule here, so
  check your own board.
