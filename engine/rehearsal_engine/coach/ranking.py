"""Ranking moves without looking ahead, by weights that `scripts/fit_coach.py` learns."""

import json
from operator import mul
from pathlib import Path
from typing import NamedTuple

from rehearsal_engine.core.move import Move

Traits = dict[str, float]
"""What is counted in a move."""
RATING = "rating"
"""Ends the name of a trait that is a rule of thumb in points. Its weight is 1 until learned."""


class Candidates(NamedTuple):
    """The moves of one decision that are worth ranking."""

    situation: tuple[float, ...]
    """A few figures of the position, each about 0 on average, after a first that is always 1."""
    traits: dict[Move, Traits]
    """The greedy player's choice comes first, and so wins a tie."""


class Ranking:
    """A trait has one weight for each figure of the situation, so its worth moves with them."""

    def __init__(self, weights: dict[str, list[float]]) -> None:
        self.weights = weights

    @classmethod
    def read(cls, path: Path) -> "Ranking":
        return cls(json.loads(path.read_text(encoding="utf-8")))

    def points(self, candidates: Candidates) -> dict[Move, float]:
        """What each move should add to the final lead. Only the differences mean anything."""
        worth: dict[str, float] = {}
        points = {}
        for move, traits in candidates.traits.items():
            total = 0.0
            for name, count in traits.items():
                if count:
                    if name not in worth:
                        weights = self.weights.get(name, ())
                        worth[name] = sum(map(mul, weights, candidates.situation))
                    total += count * worth[name]
            points[move] = total
        return points
