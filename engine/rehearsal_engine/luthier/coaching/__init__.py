"""The coach's knowledge of Luthier: which moves to search, how a position stands, and why."""

from collections.abc import Iterator

from rehearsal_engine.coach.coaching import Coaching, Future, Reasons
from rehearsal_engine.core.move import Move
from rehearsal_engine.luthier.coaching import reasons, shortlist, standing
from rehearsal_engine.luthier.state import Luthier


class LuthierCoaching(Coaching):
    samples = 10
    work = 1500

    def shortlist(self, game: Luthier) -> list[Move]:
        return shortlist.shortlist(game)

    def far_enough(self, start: Luthier, game: Luthier) -> bool:
        """Positions are judged as the next round's planning begins."""
        return game.state.round > max(start.state.round, 1) and game.state.phase == "planning"

    def lead(self, game: Luthier, seat: str) -> dict[str, float]:
        return standing.lead(game, seat)

    def reasons(self, game: Luthier, move: Move, futures: Iterator[Future]) -> Reasons:
        return reasons.reasons(game, move, futures)

    def alike(self, move: Move, other: Move) -> bool:
        return move.verb == other.verb and move.args[:1] == other.args[:1]


COACHING = LuthierCoaching()
