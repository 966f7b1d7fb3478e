"""Plays a game's moves again, and tells whether they still lead to its position."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rehearsal_engine.core.game import AnyGame


def positions_of(game: AnyGame) -> list[AnyGame] | None:
    """The start and the position after each move; None if they no longer lead to `game`.

    What counts as news may differ between versions and changes no play, so `reveals` is not
    compared. It is renumbered to end where `game` stands.
    """
    try:
        positions = [position.copy() for position in game.replay()]
    except (LookupError, ValueError):  # a move no longer fits, or an old opening does not at all
        return None
    drift = game.reveals - positions[-1].reveals
    for position in positions:
        position.state.chance.reveals += drift
    return positions if positions[-1].state == game.state else None
