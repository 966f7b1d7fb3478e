# What the award tokens cover on a player's board. Claiming an award uncovers one: its `goods`
# come once and its `powers` last. A field in no source list is a stand-in.

purple-die: {name: Purple Die, powers: purple_die 1, printed: [name, powers], derived: [goods]}
storeroom: {name: Storeroom, powers: "storage 3, income_wood 2"}
long-bench: {name: Long Bench, powers: "bench 1, skill_roughing 1, income_inspiration 2"}
shop-front: {name: Shop Front, powers: "income_money 5, income_prestige 1"}
fine-tools: {name: Fine Tools, powers: "skill_finishing 1, instrument_prestige 2"}
