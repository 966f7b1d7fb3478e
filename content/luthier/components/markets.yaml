# Market cards: the price of each material, to buy or to sell, and of hiring an apprentice.
# The `opening` card is for round 1 only. A field in no source list is a stand-in.

opening-market: {name: Opening Market, animal: 2, wood: 3, metal: 5, apprentice: 4, opening: true,
  printed: [animal, wood, metal, apprentice], derived: [opening]}
timber-rafts: {name: Timber Rafts, animal: 3, wood: 2, metal: 5, apprentice: 1}
shipyard-boom: {name: Shipyard Boom, animal: 2, wood: 4, metal: 4, apprentice: 1}
cattle-fair: {name: Cattle Fair, animal: 1, wood: 3, metal: 6, apprentice: 1}
new-mine: {name: New Mine, animal: 3, wood: 3, metal: 3, apprentice: 2}
hiring-fair: {name: Hiring Fair, animal: 3, wood: 3, metal: 5, apprentice: 1}
hard-winter: {name: Hard Winter, animal: 3, wood: 4, metal: 5, apprentice: 1}
cannon-foundry: {name: Cannon Foundry, animal: 2, wood: 2, metal: 7, apprentice: 1}
good-harvest: {name: Good Harvest, animal: 2, wood: 3, metal: 4, apprentice: 2}
