"""Starting a lesson, and opening a save as the kind of session it came from."""

from functools import partial
from pathlib import Path

from rehearsal.controller.session import Session
from rehearsal.controller.sessions import guide
from rehearsal.controller.sessions.conducting import Conducting
from rehearsal.controller.sessions.free_play import FreePlay, TableGame
from rehearsal.controller.sessions.lesson import LessonSession
from rehearsal.controller.sessions.lesson_pack import start_run
from rehearsal.controller.sessions.starting import noted_pack
from rehearsal.lazy import imported
from rehearsal.lesson import LessonRun, Progress, find_lesson
from rehearsal.storage.save_index import fresh_path, unfinished
from rehearsal.table import seating
from rehearsal_engine import SaveError, SetupError, rules_of
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.saves.save_file import SaveFile
from rehearsal_engine.core.words import listed

ALL_SEATS = "all"
RECAP = 12
"""How many events a resumed game tells again."""
RESUMERS: dict[str, str] = {}
"""For other programs' sessions: `module:function(game, file)`, by a key in the save's notes."""


def start_lesson(
    game: str,
    seat: str | None = None,
    *,
    seed: int | None = None,
    pack: Path | None = None,
    name: str = "",
) -> LessonSession:
    """The lesson called `name`, or else the game's first."""
    lesson = find_lesson(game, name, pack)
    if seat not in (None, ALL_SEATS, *lesson.seats):
        seats = listed((*lesson.seats, ALL_SEATS), "or")
        raise SetupError(f"There is no seat {seat!r} in this lesson. Choose {seats}.")
    played = lesson.seats if seat == ALL_SEATS else (seat or lesson.seats[0],)
    start = partial(LessonRun.start, lesson, played, seed=seed, progress=Progress())
    run = start_run(lesson, pack, lambda cards: start(pack=cards))
    return LessonSession(run, fresh_path(game, "lesson"), pack)


def newest_save() -> Path:
    for each in unfinished():
        return each.path
    raise SaveError("There is no unfinished game. Start one with: rehearsal learn")


def resume(path: Path) -> Session:
    if not path.is_file():
        raise SaveError(f"There is no save at {path}.")
    file = SaveFile(path)
    try:
        return _session_in(file)
    except BaseException:
        file.close()
        raise


def _session_in(file: SaveFile) -> Session:
    game = file.read(rules_of)
    pack = noted_pack(game)
    for key, target in RESUMERS.items():
        if key in game.record.notes:
            session: Session = imported(target)(game, file)
            return session
    if seating.KEY in game.record.notes:
        return reopen(game, file)
    if LessonRun.is_lesson(game):
        return LessonSession(LessonRun.resume(game, pack=pack, progress=Progress()), file, pack)
    return FreePlay(game, file, pack=pack, news_from=len(game.log) - RECAP)


def reopen(game: AnyGame, file: SaveFile) -> Session:
    """A table's save."""
    seating.sitting_of(game)
    pack = noted_pack(game)
    if guide.KEY in game.record.notes:
        return guide.Guide(game, file, pack)
    if LessonRun.is_lesson(game):
        return Conducting(LessonRun.resume(game, pack=pack), file, pack)
    return TableGame(game, file, pack=pack, news_from=len(game.log) - RECAP)
