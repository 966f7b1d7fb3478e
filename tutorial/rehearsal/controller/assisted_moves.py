"""Which moves were hinted or done for the player, kept so that results and reviews are honest."""

from rehearsal_engine.core.game import AnyGame

DONE, HINTED = "done_for_you", "hinted"
"""Keys in the game's notes."""


def note_move(game: AnyGame, helped: bool, hinted: bool = False) -> None:
    """Say who chose the last move. Any later ones that were undone are forgotten."""
    last = len(game.moves) - 1
    for key, so in ((DONE, helped), (HINTED, hinted and not helped)):
        kept = [at for at in noted_moves(game, key) if at < last] + [last] * so
        if kept != game.record.notes.get(key, []):
            game.note(key, kept)


def mostly_helped(game: AnyGame) -> bool:
    return len(game.people) == 1 and 2 * len(noted_moves(game, DONE)) > len(game.moves)


def noted_moves(game: AnyGame, key: str) -> list[int]:
    """The numbers of the moves noted under `DONE` or `HINTED`."""
    noted = game.record.notes.get(key)
    moves = noted if isinstance(noted, list) else []
    return [each for each in moves if isinstance(each, int) and each < len(game.moves)]
