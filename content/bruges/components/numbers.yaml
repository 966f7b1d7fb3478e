# The figures of the board and the rulebook. A value in no source list is a stand-in.
start_points: 5
start_guilders: 5
start_workers: 1
hand: 5
turns: 4
workers_taken: 2
threat_points: 1
intrigue_points: 3
reputation: [1, 2, 3, 4, 5, 7, 9, 12]
left_canal: [blue, yellow, purple, brown, red]
right_canal: [red, brown, yellow, blue, purple]
canal_costs: [1, 2, 3, 4, 5]
canal_scores_at: 3
canal_points: 3
statues: [7, 6, 5, 4, 3, 2]
house_points: 1
majority_points: 4
pet_majority_points: 4
pets_leave_alone: true
reported:
  [start_points, start_guilders, start_workers, hand, turns, workers_taken, threat_points,
   intrigue_points, reputation.6, canal_costs.1, canal_scores_at, canal_points, statues,
   house_points, majority_points, pets_leave_alone]
