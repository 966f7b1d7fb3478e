"""A lesson's progress, kept in the game's notes so that an ordinary save resumes it."""

from contextlib import suppress
from pathlib import Path

import msgspec

from rehearsal.lesson.library import find_lesson
from rehearsal.lesson.model import Lesson
from rehearsal.lesson.reading import parse_lesson
from rehearsal.lesson.walk import Mark, Walk
from rehearsal_engine import IllegalMove, RehearsalError, SaveError
from rehearsal_engine.core.game import AnyGame

KEY = "lesson"


class Bookmark(msgspec.Struct, kw_only=True):
    id: str
    step: str
    seats: tuple[str, ...]
    table: bool
    trail: tuple[Mark, ...]
    real_dice: bool = False
    asides: bool = True
    rolling: str = ""
    """A move that is waiting for real dice."""
    finished: bool = False
    script: str = ""
    """The text of a pack's lesson, so that the save outlives the pack."""
    outcomes: dict[str, str] = {}
    earned: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()


def write(game: AnyGame, bookmark: Bookmark) -> None:
    game.note(KEY, msgspec.json.decode(msgspec.json.encode(bookmark)))


def read(game: AnyGame) -> Bookmark:
    try:
        return msgspec.convert(game.record.notes.get(KEY), Bookmark)
    except msgspec.ValidationError as error:
        raise SaveError(f"This save holds no place in a lesson: {error}.") from error


def walk_to(game: AnyGame, bookmark: Bookmark, pack: Path | None) -> Walk:
    """The saved place. A pack's lesson is read afresh, or from the save if it no longer serves."""
    if not bookmark.script:
        return _walk_in(find_lesson(game.name, bookmark.id), game, bookmark)
    with suppress(RehearsalError):
        if not (lesson := find_lesson(game.name, bookmark.id, pack)).built_in:
            return _walk_in(lesson, game, bookmark)
    saved = parse_lesson(bookmark.script, Path(f"{bookmark.id}.md"), game.name)
    return _walk_in(saved, game, bookmark)


def _walk_in(lesson: Lesson, game: AnyGame, bookmark: Bookmark) -> Walk:
    """If the lesson has been edited since, the place is the latest step that is still there."""
    known = {step.id for step in lesson.steps}
    trail = [m for m in bookmark.trail if m.step in known and m.moves >= 0]
    while trail and trail[-1].moves > len(game.moves):
        trail.pop()
    seated = bookmark.seats and set(bookmark.seats) <= set(lesson.seats)
    if not (trail and seated and lesson.game == game.name):
        raise SaveError(f"This save does not fit {lesson.title} as it is now. Start it afresh.")
    walk = Walk(lesson, game, bookmark.seats, bookmark.table)
    walk.outcomes = bookmark.outcomes
    try:
        walk.return_to(trail)
    except IllegalMove as error:
        raise SaveError(f"This lesson's moves no longer fit the rules: {error}") from error
    step = walk.step
    while walk.step is step and walk.plan and len(walk.game.moves) < len(game.moves):
        move = game.moves[len(walk.game.moves)]
        if move not in walk.game.legal_moves() or not (step.until or walk.rest_after(move)):
            break
        walk.play(move)
    return walk
