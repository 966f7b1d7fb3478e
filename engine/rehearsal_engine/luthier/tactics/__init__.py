"""Rules of thumb: about how many points a move is worth, from what its seat can see."""
