# The figures of the board and the rulebook. The three lists at the end give each figure's
# source; a figure in none of them is a stand-in. `workers.4` is the fourth entry of `workers`.

rounds: 6
workers: [1, 3, 5, 2, 4]
worker_rounds: [1, 1, 1, 3, 5]  # the round in which each of those workers joins

families_dealt: 2
patrons_dealt: 2
instruments_dealt: 2
goals_dealt: 4
goals_kept: 2

storage: 9
bench: 2  # places on the Roughing Bench
max_apprentices: 3
inspiration_per_material: 2  # printed for a repair; that it holds at the benches too is our ruling
space_bonuses: [$4, 1 any material, 1 apprentice]  # left, middle, right

tier_fees: [0, 4, 6]
search_fee: 8
# The tier of each slot of a row, furthest from the deck first.
tiers_four: [1, 1, 2, 3]
tiers_three_salon_guild: [1, 1, 2, 3]
tiers_three_perform_repair: [1, 2, 3]
tiers_two: [1, 2, 3]
reserved_chairs_two: 12  # main chairs for instrument tokens only, with two players or solo
awards_four: 4
awards_fewer: 3
spare_on_display: 1  # royal patrons and specialists, beyond one per player; known for three only

salon_instead: 2 inspiration + 1 apprentice
guild_instead: 1 metal
perform_instead: 3 animal
repair_instead: 2 wood
balcony_instead: [$6, 2 apprentices]

bonus_skill: 4  # at Salon, Guild, Perform and Repair
roughing_bonus_skill: 3
roughing_bonus: 2 inspiration
roughing_discount_skill: 5
finishing_discount_skill: 4
finishing_double_skill: 6
past_track_end: 3 prestige

leaving_penalty: 3  # for each unmet requirement
chair_prestige_four: [0, 0, 2, 4, 6, 9, 13, 18, 24]  # by First Chairs held, from none
chair_prestige_fewer: [0, 0, 1, 2, 4, 6, 9, 13, 18, 24]
specialist_prestige: 1
leftovers_per_prestige: 10
tie_break: money_kept  # the money that remains once leftovers are exchanged

printed: [
  storage, inspiration_per_material, tier_fees.1, tier_fees.2, awards_four, awards_fewer,
  salon_instead, guild_instead, perform_instead, repair_instead, balcony_instead,
  roughing_bonus_skill, roughing_bonus, roughing_discount_skill, finishing_discount_skill,
  finishing_double_skill,
]
derived: [
  workers.1, workers.2, workers.3, worker_rounds.1, worker_rounds.2, worker_rounds.3,
  space_bonuses, tiers_four, tiers_three_salon_guild, tiers_three_perform_repair,
  bonus_skill,
]
reported: [
  rounds, workers.4, workers.5, worker_rounds.4, worker_rounds.5, patrons_dealt,
  instruments_dealt, goals_kept, bench, leaving_penalty, chair_prestige_four,
  chair_prestige_fewer, specialist_prestige, leftovers_per_prestige, tie_break,
]
