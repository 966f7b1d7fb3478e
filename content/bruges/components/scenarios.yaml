# Fixed first rounds for lessons. Piles list the top card first; the rest is dealt at random.
first-round:
  name: A first round
  left: [painter, alchemist, cook, duke, clerk, nun, dyer]
  right: [pedlar, grocer, lawyer, poet, groom, friar, weaver]
  dice: [3, 5, 2, 4, 6]  # blue, brown, purple, red, yellow
  automa_die: 1
