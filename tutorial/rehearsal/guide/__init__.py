"""The guide to a game with the real box, and its score pad. Neither knows the app's board."""
