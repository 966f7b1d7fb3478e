"""A quick, greedy player, and the prices that it goes by."""
