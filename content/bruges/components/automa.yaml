# The Automa's figures.
reputation_limit: 4  # the most it pays for a step
enough_workers: 3  # with this many it takes no more
enough_guilders: 7
threat_order: [blue, yellow, red, brown, purple]  # red goes last once a canal is complete
person_points: 1  # extra, for each person at the end
guilders_per_point: 4
workers_per_point: 2
worker_on_every_icon: true
printed:
  [reputation_limit, enough_workers, enough_guilders, threat_order, person_points,
   guilders_per_point, workers_per_point, worker_on_every_icon]
