# The figures of the solo AI's board. A value that claims no source is a stand-in.
workers: [1, 2, 3, 4, 5]
worker_rounds: [1, 1, 1, 3, 5]
goals_track: [0, 7, 13, 18, 23, 27, 30, 33, 36, 38, 40]
printed: [workers, worker_rounds]
