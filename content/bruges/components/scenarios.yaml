# Fixed first rounds for lessons. Piles list the top card first; the rest is dealt at random.
first-round:
  name: A first round
  left: [duke, queen, town-crier, portraitist, lacemaker, poet, sketcher]
  right: [coachman, organist, accountant, cook]
  dice: [1, 5, 2, 6, 2]  # blue, brown, purple, red, yellow
  automa_die: 1
