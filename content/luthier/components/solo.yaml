# The figures of the solo AI's board. A value that claims no source is a stand-in.
workers: [1, 2, 3, 4, 5]
worker_rounds: [1, 1, 1, 3, 5]
goals_track: [0, 5, 9, 12, 15, 17, 19, 21, 23, 25, 27]
printed: [workers, worker_rounds]
