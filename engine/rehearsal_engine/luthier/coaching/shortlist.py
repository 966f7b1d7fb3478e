"""The few moves that are worth searching, by the rules of thumb."""

from rehearsal_engine.core.move import Move
from rehearsal_engine.luthier.model.state import Luthier
from rehearsal_engine.luthier.model.tasks import Kind
from rehearsal_engine.luthier.play.gains import SKIP
from rehearsal_engine.luthier.tactics.ratings import ratings

WIDTH = 4
HOPELESS = 6.0
"""A move rated this many points below the best is not searched."""
_WIDTHS: dict[Kind, int] = {"reroll": 1, "pay": 2, "turn": 3, "place": 5}
"""The odds of a re-roll are exact, so sampling could only blur them."""
_RANKED_ONLY: tuple[Kind, ...] = ("turn", "market")
"""Their ratings are an order, not points."""


def shortlist(game: Luthier) -> list[Move]:
    rated, kind = ratings(game), game.pending.kind
    ranked = sorted(rated, key=lambda move: -rated[move])
    if kind == "give":
        ranked = [move for move in ranked if move != SKIP]
    if kind not in _RANKED_ONLY:
        ranked = [move for move in ranked if rated[move] > rated[ranked[0]] - HOPELESS]
    if kind in ("place", "market"):
        firsts = _one_of_each(ranked)
        variant = [move for move in ranked[1:] if _sort(move) == _sort(ranked[0])][:1]
        return firsts[: _WIDTHS.get(kind, WIDTH)] + (variant if kind == "place" else [])
    return ranked[: _WIDTHS.get(kind, WIDTH)]


def _sort(move: Move) -> tuple[object, ...]:
    """A placement's location, or a trade's direction and material."""
    return (move.verb, *move.args[:1])


def _one_of_each(ranked: list[Move]) -> list[Move]:
    best: dict[tuple[object, ...], Move] = {}
    for move in ranked:
        best.setdefault(_sort(move), move)
    return list(best.values())
