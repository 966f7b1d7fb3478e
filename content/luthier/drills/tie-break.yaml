title: Break the tie
game: luthier
order: 260
rule: tie
related: [final-scoring, market, pass]
place: market
text: >
  You and {red} are about to finish level on {you.score} prestige. {red} has ${red.money} and you have
  ${you.money}. Only your market visit is left.
goal: Win outright.
position:
  round: 6
  you:
    has: $1, 2 wood, 35 prestige
    market: yes
  opponent:
    has: $6, 35 prestige
solved_when: winners has you and winners lacks red
moves: 4
hints:
  - Between people, a tie goes to whoever has more money left after leftovers are scored.
solution: [market, sell 2 wood, "done?"]
why: Leftover materials cannot break a tie, but the money you sell them for can, as long as it is too little to score.
