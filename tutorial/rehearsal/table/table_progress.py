"""How far the real table has got, so that a look back or ahead loses no place and no real roll."""

from contextlib import suppress

import msgspec

from rehearsal.lesson.walk import Walk
from rehearsal_engine import RehearsalError
from rehearsal_engine.core.game import AnyGame

KEY = "furthest"


class _Noted(msgspec.Struct):
    step: str
    moves: list[str]
    rolls: list[tuple[int, str, int]]


def further(known: Walk, now: Walk) -> Walk:
    """`known`, while `now` is only a look back along it. Another roll or choice replaces it."""
    moves = len(now.game.moves)
    rolls = [roll for roll in known.game.record.supplied if roll[0] < moves]
    same_way = known.game.moves[:moves] == now.game.moves and rolls == [*now.game.record.supplied]
    return known if same_way and now.index < known.index else now.copy()


def note_furthest(game: AnyGame, known: Walk | None) -> None:
    """Keep `known` in the save of another step. None takes the note out."""
    notes = {key: note for key, note in game.record.notes.items() if key != KEY}
    if known is not None:
        moves, rolls = [*map(str, known.game.moves)], [*map(list, known.game.record.supplied)]
        notes[KEY] = {"step": known.step.id, "moves": moves, "rolls": rolls}
    game.amend(notes=notes)


def noted_furthest(now: Walk) -> Walk:
    """What the save noted, or else `now`: an edited lesson may no longer lead there."""
    with suppress(msgspec.ValidationError, RehearsalError):
        noted = msgspec.convert(now.game.record.notes.get(KEY), _Noted)
        if walk := _retraced(now.copy(), noted):
            return walk
    return now.copy()


def _retraced(walk: Walk, noted: _Noted) -> Walk | None:
    walk.return_to(walk.trail[:1])
    for at, move in enumerate(noted.moves):
        while not (walk.plan or walk.last):
            walk.advance()
        if not walk.plan or move not in walk.game.legal_moves() or walk.rest_after(move) is None:
            return None
        walk.play(move, [face for when, _, face in noted.rolls if when == at])
    while walk.step.id != noted.step and not (walk.plan or walk.last):
        walk.advance()
    return walk if walk.step.id == noted.step else None
