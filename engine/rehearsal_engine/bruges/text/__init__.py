"""Bruges in words, and each seat's view. Nothing here changes a game."""
