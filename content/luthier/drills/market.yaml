title: Sell to buy
game: luthier
order: 70
rule: market
related: [finishing]
place: market
text: >
  Finishing the {cello} takes {cello.finish}. You have no money and no animal, but you have not been
  to the market yet.
goal: Finish the {cello} this round.
position:
  you:
    has: 1 wood, 2 metal
    finishing: [cello]
    workers: [3 finishing]
    market: yes
solved_when: you.done has cello
failed_when: round > 2
hints:
  - The market buys at the same price as it sells, and you get just one visit.
  - Metal fetches ${market.metal}, and animal costs ${market.animal}.
solution: [market, sell 2 metal, buy 3 animal, done, open finishing, finish cello]
why: Spare materials are as good as money, and one visit can hold any number of trades.
