"""Judging positions and ranking moves by weighted sums, which `scripts/fit_coach.py` fits."""

import json
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from math import sqrt
from operator import mul
from pathlib import Path
from typing import NamedTuple

from rehearsal_engine.core.coaching import Coaching
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.options import OptionValue

Traits = dict[str, float]
"""What is counted in a move."""
RATING = "rating"
"""Ends the name of a trait that is a rule of thumb in points. Its weight is 1 until learned."""
Features = dict[str, float]
"""What is counted in a position. Each name is `topic/detail`."""

RIVAL = "rival"
BASELINE = f"{RIVAL}/baseline"
"""The weight that every position gets once."""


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


class FittedCoaching(Coaching, ABC):
    """Weights are fitted in solo games, one for each number of rounds after the present one."""

    weights_file: Path
    topics: Mapping[str, str]
    """What a player would call each topic, `RIVAL` included."""
    contested: Sequence[str] = ()
    """The topics whose features bear on both sides' scores."""
    assets: Sequence[str] = ()
    """The topics of which more can never be worse, whatever the luck of a fit suggests."""
    fitted_on: Sequence[Mapping[str, OptionValue]] = ({},)
    """The options of the games that the weights are fitted in, taken in turn."""
    misjudged = 0.0
    """The standard error of `lead` with one round left. Check it with `calibrate_coach.py`."""

    @abstractmethod
    def rounds_left(self, game: AnyGame) -> int: ...

    @abstractmethod
    def banked(self, game: AnyGame, seat: str) -> dict[str, float]:
        """Points that count at face value, by topic: the final score once the game is over."""

    @abstractmethod
    def features(self, game: AnyGame, seat: str) -> Features:
        """What should predict the rest. The AI's features count towards its opponent's lead."""

    @cached_property
    def weights(self) -> dict[str, list[float]]:
        fitted: dict[str, list[float]] = json.loads(self.weights_file.read_text(encoding="utf-8"))
        return fitted

    def lead(self, game: AnyGame, seat: str) -> dict[str, float]:
        """Against several opponents, the lead is over their average."""
        parts: dict[str, float] = defaultdict(float, self.banked(game, seat))
        self._weigh(game, seat, parts, 1)
        others = [each for each in game.seats if each != seat]
        for other in others:
            parts[RIVAL] -= sum(self.banked(game, other).values()) / len(others)
            if other in game.people:
                theirs: dict[str, float] = defaultdict(float)
                self._weigh(game, other, theirs, 1)
                parts[RIVAL] -= sum(theirs.values()) / len(others)
            else:
                self._weigh(game, other, parts, 1 / len(others))
        return {self.topics[topic]: points for topic, points in parts.items()}

    def lead_error(self, game: AnyGame) -> float:
        return self.misjudged * sqrt(max(self.rounds_left(game), 0))

    def _weigh(self, game: AnyGame, seat: str, parts: dict[str, float], share: float) -> None:
        if game.over:
            return
        left, features = self.rounds_left(game), self.features(game, seat)
        if seat not in game.people:
            features[BASELINE] = 1
        for name, count in features.items():
            if by_round := self.weights.get(name):
                weight = by_round[min(left, len(by_round) - 1)]
                parts[name.partition("/")[0]] += share * count * weight


class RankedCoaching(FittedCoaching, ABC):
    """A learned ranking plays the futures, and draws up the shortlist."""

    ranking_file: Path
    hopeless = 5.0
    """A move ranked this many points below the best is not searched."""

    @abstractmethod
    def candidates(self, game: AnyGame) -> Candidates | None:
        """None leaves a decision to the greedy player."""

    @cached_property
    def ranking(self) -> Ranking:
        return Ranking.read(self.ranking_file)

    def ranked(self, game: AnyGame) -> dict[Move, float]:
        found = self.candidates(game)
        return self.ranking.points(found) if found else {game.rules.greedy(game): 0.0}

    def quick_move(self, game: AnyGame) -> Move:
        points = self.ranked(game)
        return max(points, key=points.__getitem__)

    def shortlist(self, game: AnyGame) -> list[Move]:
        points = self.ranked(game)
        moves = sorted(points, key=points.__getitem__, reverse=True)[: self.width]
        return [move for move in moves if points[move] > points[moves[0]] - self.hopeless]

    def head_starts(self, game: AnyGame, moves: Sequence[Move]) -> dict[Move, float]:
        """The ranking counts for as much as `trust` futures."""
        points = self.ranked(game)
        if len(points) == 1:
            return super().head_starts(game, moves)
        return {move: self.trust * points.get(move, min(points.values())) for move in moves}
