"""Hints, a search player, a review of a game and simulation, for any game."""

from rehearsal_engine.coach.hints import Hint, hint
from rehearsal_engine.coach.reviewing import Mistake, Point, Review, review
from rehearsal_engine.coach.rollouts import Cancelled
from rehearsal_engine.coach.search import best_move

__all__ = ["Cancelled", "Hint", "Mistake", "Point", "Review", "best_move", "hint", "review"]
