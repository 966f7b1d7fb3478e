"""Which moves “do it for me” made, kept in the game's notes so that a result can be honest."""

from rehearsal_engine.core.game import AnyGame

_KEY = "done_for_you"


def note_move(game: AnyGame, helped: bool) -> None:
    """Say who chose the last move. Any later ones that were undone are forgotten."""
    last = len(game.moves) - 1
    kept = [*_helped(game, last), *([last] if helped else [])]
    if kept != game.record.notes.get(_KEY, []):
        game.note(_KEY, kept)


def mostly_helped(game: AnyGame) -> bool:
    return len(game.people) == 1 and 2 * len(_helped(game, len(game.moves))) > len(game.moves)


def _helped(game: AnyGame, before: int) -> list[int]:
    noted = game.record.notes.get(_KEY)
    moves = noted if isinstance(noted, list) else []
    return [each for each in moves if isinstance(each, int) and each < before]
