"""Taking moves back, by replaying the record: it works the same after a resume."""

from collections.abc import Collection

from rehearsal_engine import IllegalMove, RehearsalError
from rehearsal_engine.core.game import AnyGame

_CHANGED = "The rules have changed since this game was saved, so earlier moves cannot be undone."


def before_last_move(game: AnyGame, seats: Collection[str]) -> tuple[AnyGame, str]:
    """The position before the last move of one of `seats`, and that move."""
    try:
        movers = [(position.to_move, position) for position in game.replay()]
    except IllegalMove as error:
        raise RehearsalError(_CHANGED) from error
    if movers[-1][1].state != game.state:
        raise RehearsalError(_CHANGED)
    own = [index for index, (mover, _) in enumerate(movers[:-1]) if mover in seats]
    if not own:
        raise RehearsalError("There is nothing to undo.")
    position = next(each for index, each in enumerate(game.replay()) if index == own[-1])
    return position, game.moves[own[-1]]
