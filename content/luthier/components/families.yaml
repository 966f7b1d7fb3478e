# Luthier families. The lowest `number` starts. `goods` are taken in setup, `powers` last all
# game, `workers` join early, and a `perk` is the family's opening action.
# A field in no source list is a stand-in.

broadwood:
  name: Broadwood
  number: 1
  goods: $5, 1 animal, 1 wood, 1 metal, 1 Performance step
  perk: double_space
  printed: [name, goods, perk]
  reported: [powers]
amati:
  name: Amati
  number: 3
  goods: $20, 1 Reputation step
  perk: market_visit
  printed: [name, goods, perk]
  reported: [powers]
erard:
  name: Érard
  number: 5
  goods: 1 animal, 1 wood, 1 metal, 2 inspiration
  workers: [2]
  printed: [name, goods, workers]
  reported: [powers]
guadagnini:
  name: Guadagnini
  number: 7
  goods: $3, 1 animal, 1 metal, 1 apprentice
  perk: start_finishing
  printed: [name, goods, perk]
  reported: [powers]
stradivari:
  name: Stradivari
  number: 2
  goods: $8, 1 animal, 2 wood, 1 apprentice
  powers: instrument_prestige 1
hotteterre:
  name: Hotteterre
  number: 4
  goods: $10, 2 wood, 1 metal, 1 apprentice, 1 Craft step
ruckers:
  name: Ruckers
  number: 6
  goods: $7, 1 animal, 1 metal, 1 apprentice
  powers: income_wood 1, storage 2
sax:
  name: Sax
  number: 8
  goods: $5, 2 metal, 2 inspiration
  powers: tier_discount 2
