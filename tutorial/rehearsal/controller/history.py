"""Taking moves back, by replaying the record: it works the same after a resume."""

from collections.abc import Collection

from rehearsal_engine import RehearsalError
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.replay_check import positions_of

_CHANGED = "The rules have changed since this game was saved, so earlier moves cannot be undone."


def before_last_move(game: AnyGame, seats: Collection[str]) -> tuple[AnyGame, str]:
    """The position before the last move of one of `seats`, and that move."""
    positions = positions_of(game)
    if positions is None:
        raise RehearsalError(_CHANGED)
    own = [index for index, position in enumerate(positions[:-1]) if position.to_move in seats]
    if not own:
        raise RehearsalError("There is nothing to undo.")
    return positions[own[-1]], game.moves[own[-1]]
