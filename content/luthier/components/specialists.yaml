# Specialists. Each is an extra worker of skill `worker`, from the next round, and gives its
# `powers` at once. All are stand-ins.

varnisher: {name: Varnisher, worker: 2, powers: finish_discount 1}
carver: {name: Carver, worker: 2, powers: rough_discount 1}
restorer: {name: Restorer, worker: 1, powers: repair_discount 1}
concertmaster: {name: Concertmaster, worker: 1, powers: perform_bonus 1}
impresario: {name: Impresario, worker: 1, powers: performance_prestige 1}
merchant: {name: Merchant, worker: 1, powers: "income_money 2, sell_bonus 1"}
foreman: {name: Foreman, worker: 2, powers: finish_extra 1}
courtier: {name: Courtier, worker: 2, powers: "royal_access 1, tier_discount 1"}
tutor: {name: Tutor, worker: 1, powers: "income_apprentices 1, hire_discount 1"}
