# What the award tokens cover on a player's board. Claiming an award uncovers one: its `goods`
# come once and its `powers` last. A field in no source list is a stand-in.

purple-die: {name: Purple Die, powers: purple_die 1, printed: [name, powers], derived: [goods]}
storeroom: {name: Storeroom, goods: 1 any material, powers: storage 3}
long-bench: {name: Long Bench, goods: 2 inspiration, powers: "bench 1, skill_roughing 1"}
shop-front: {name: Shop Front, powers: income_money 2}
fine-tools: {name: Fine Tools, powers: skill_finishing 1}
