title: Mind your goals
game: luthier
order: 230
rule: goals
related: [repair, final-scoring]
place: goals
text: >
  It is your last action of the game. Your goal {g20} counts the different families you have repaired:
  so far {you.done}.
goal: Reach the goal's second level, worth {g20.prestige.2} prestige.
position:
  round: 6
  you:
    has: $4, 2 animal, 3 wood, 20 prestige
    done: [r2, r6]
    goals: [g20, g18]
    workers: [3 repair]
  rows: {repair: [r18, r9, r12]}
solved_when: you.goal_prestige >= g20.prestige.2
moves: 3
hints:
  - The free repair scores more by itself, but you have mended that family before.
solution: [open repair, repair r9]
why: Each goal scores the best level that you meet at the end. A cheap card can be worth more than a dear one.
