"""Ways the game could go on, as the seat to move imagines them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from threading import Event
from typing import NamedTuple

from rehearsal_engine.core.coaching import Coaching, Future
from rehearsal_engine.core.errors import RehearsalError
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.move import Move

DOUBT = 4.0
"""Added to the spread of a comparison, so that a few futures that agree prove little."""
FEWEST = 4
"""A comparison takes this many deals, however much work they are."""


class Cancelled(RehearsalError):
    """The coach was asked to stop."""


class Gap(NamedTuple):
    """How far one move is ahead of another, in points."""

    mean: float
    error: float

    @classmethod
    def between(cls, ahead: Sequence[float], behind: Sequence[float]) -> "Gap":
        """From their results in the same futures."""
        gaps = [one - other for one, other in zip(ahead, behind, strict=False)]
        mean = sum(gaps) / len(gaps)
        return cls(mean, sqrt(DOUBT + sum((gap - mean) ** 2 for gap in gaps)) / len(gaps))


class Comparison(NamedTuple):
    gap: Gap
    parts: dict[str, float]
    """Where the gap comes from, largest first."""


class Futures:
    """Each deal is all that the seat cannot see, dealt afresh. Moves are tried in the same deals.

    The deals depend only on what the seat can see, so one position always gets one answer.
    """

    def __init__(
        self, game: AnyGame, cancelled: Event | None = None, coaching: Coaching | None = None
    ) -> None:
        if game.to_move is None:
            raise RehearsalError("The game is over, so there is no move to find.")
        self.game, self.seat, self.cancelled = game, game.to_move, cancelled
        self.coaching = coaching or game.rules.coaching()
        self.player: Callable[[AnyGame], Move] = self.coaching.quick_move
        self.dealt = 0
        self.played = 0
        """The work done so far, in moves."""

    def deal(self) -> AnyGame:
        self.dealt += 1
        return self.game.resampled(self.seat, self.game.reveals * 10_000 + self.dealt)

    def follow(self, deal: AnyGame, first: Move, plan: Sequence[Move] = ()) -> Future:
        """Play `first`, then quick moves for every seat until the position can be judged.

        Where the seat has a choice it keeps to `plan` instead, for as long as that is legal.
        """
        if self.cancelled is not None and self.cancelled.is_set():
            raise Cancelled("The coach was stopped.")
        game, move = deal.copy(), first
        while True:
            yield game, move
            game.play(move)
            self.played += 1
            if game.over or self.coaching.far_enough(deal, game):
                break
            if plan and game.to_move == self.seat and len(game.legal_moves()) > 1:
                if plan[0] in game.legal_moves():
                    move, *plan = plan
                    continue
                plan = ()
            move = self.player(game)
        yield game, None

    def after(self, move: Move, count: int) -> Iterator[Future]:
        return (self.follow(self.deal(), move) for _ in range(count))

    def end(self, deal: AnyGame, move: Move, plan: Sequence[Move] = ()) -> AnyGame:
        *_, (end, _) = self.follow(deal, move, plan)
        return end

    def outcome(self, deal: AnyGame, move: Move, plan: Sequence[Move] = ()) -> dict[str, float]:
        return self.coaching.lead(self.end(deal, move, plan), self.seat)

    def ends(
        self, move: Move, other: Move, count: int, work: int, plan: Sequence[Move] = ()
    ) -> list[tuple[AnyGame, AnyGame]]:
        """Where two moves lead, in new deals. `plan` is how the seat goes on after `other`."""
        found: list[tuple[AnyGame, AnyGame]] = []
        limit = self.played + work
        while len(found) < count and (self.played < limit or len(found) < min(count, FEWEST)):
            deal = self.deal()
            found.append((self.end(deal, move), self.end(deal, other, plan)))
        return found

    def comparison(self, ends: Sequence[tuple[AnyGame, AnyGame]]) -> Comparison:
        ahead: list[float] = []
        behind: list[float] = []
        parts: Counter[str] = Counter()
        for pair in ends:
            ours, theirs = (self.coaching.lead(end, self.seat) for end in pair)
            ahead.append(sum(ours.values()))
            behind.append(sum(theirs.values()))
            parts.update(ours)
            parts.subtract(theirs)
        means = {part: total / len(ahead) for part, total in parts.most_common()}
        return Comparison(Gap.between(ahead, behind), means)

    def compare(
        self, move: Move, other: Move, count: int, work: int, plan: Sequence[Move] = ()
    ) -> Comparison:
        """Measured in new deals: those that picked `move` out would flatter it."""
        return self.comparison(self.ends(move, other, count, work, plan))
