title: Half made, half paid
game: luthier
order: 240
rule: final-scoring
related: [roughing]
place: roughing
text: >
  It is your last action of the game, and you trail {you.score} to {ai.score}. You cannot finish
  anything now.
goal: Win the game.
position:
  round: 6
  you:
    has: 4 wood, 40 prestige
    roughing: [violin, double-bass]
    workers: [1 roughing]
  ai: {prestige: 43}
solved_when: winners has you
moves: 3
hints:
  - A card on the Finishing Bench scores half its prestige at the end, rounded up.
  - A draw with the AI is not a win.
solution: [open roughing, rough double-bass]
why: Roughing is never wasted in the last round. The {double-bass} is worth {double-bass.prestige}, and half rounds up.
