"""Sitting a table down, and bringing one back from its save."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from rehearsal.controller.advice import DEFAULT_ADVISER, bots_for
from rehearsal.controller.session import Session
from rehearsal.controller.sessions import opening
from rehearsal.controller.sessions.conducting import Conducting
from rehearsal.controller.sessions.free_play import TableGame
from rehearsal.controller.sessions.guide import Guide
from rehearsal.controller.sessions.guide_opening import open_guide
from rehearsal.controller.sessions.lesson_pack import start_run
from rehearsal.controller.sessions.starting import note_pack
from rehearsal.lesson import Lesson, LessonRun, find_lesson, lessons
from rehearsal.storage.save_index import Shelved, fresh_path, unfinished
from rehearsal.table.seating import Seating, sit_down
from rehearsal_engine import SaveError, SetupError, new_game, rules_of
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.options import OptionValue
from rehearsal_engine.core.saves import resume_command

KINDS = (Conducting.kind, TableGame.kind, Guide.kind)


def _offered(game: str, pack: Path | None, name: str) -> list[Lesson]:
    return [find_lesson(game, name, pack)] if name else list(lessons(game, pack).values())


def lesson_for(game: str, people: int, pack: Path | None, name: str = "") -> Lesson | None:
    """The lesson called `name`, or else the game's first, that has room for so many."""
    return next((each for each in _offered(game, pack, name) if len(each.seats) >= people), None)


def usual_people(game: str, pack: Path | None, free: bool = False, lesson: str = "") -> int:
    """A full table: as many as the lesson, or else the game, has room for."""
    found = None if free else lesson_for(game, 1, pack, lesson)
    return len(found.seats) if found else rules_of(game).max_players


def open_table(
    game: str,
    seating: Seating,
    *,
    seed: int | None = None,
    pack: Path | None = None,
    options: Mapping[str, OptionValue] | None = None,
) -> Session:
    if seating.from_round:
        return open_guide(game, seating, pack, options)
    if seating.free:
        players = seating.people + seating.bots
        dealt = new_game(game, players, seed, pack=pack, content=None, **(options or {}))
        return _free_game(dealt, seating, pack)
    if seating.bots or options:
        raise SetupError("Coach seats and game options are for a game with no lesson: add --free.")
    return open_lesson(game, seating, seed=seed, pack=pack)


def open_lesson(
    game: str, seating: Seating, *, seed: int | None = None, pack: Path | None = None
) -> Conducting:
    lesson = lesson_for(game, seating.people, pack, seating.lesson)
    if lesson is None:
        most = max((len(each.seats) for each in _offered(game, pack, seating.lesson)), default=0)
        raise SetupError(
            f"This game's lesson has room for {most}, not {seating.people}. "
            "For a game with no lesson, add --free."
        )
    seats = lesson.seats_for(seating.people)
    names = seating.named(seats, [seat for seat in lesson.seats if seat not in seats])
    start = partial(LessonRun.start, lesson, seats, names, table=True, real_dice=True, seed=seed)
    run = start_run(lesson, pack, lambda cards: start(pack=cards))
    sit_down(run.game, seats, seating.conductor)
    return Conducting(run, fresh_path(game, Conducting.kind), pack)


def _free_game(game: AnyGame, seating: Seating, pack: Path | None) -> TableGame:
    seats, coached = game.people[: seating.people], game.people[seating.people :]
    game.amend(names=seating.named(seats, coached))
    note_pack(game, pack)
    sit_down(game, seats, seating.conductor)
    bots = bots_for(coached, seating.strength or DEFAULT_ADVISER)
    return TableGame(game, fresh_path(game.name, TableGame.kind), pack=pack, bots=bots, news_from=0)


def last_table() -> Shelved | None:
    """The newest table that is not finished."""
    return next((each for each in unfinished() if each.kind in KINDS), None)


def resume_table(path: Path | None = None) -> Session:
    if path is None:
        if (last := last_table()) is None:
            raise SaveError("There is no unfinished table. Start one with: rehearsal conduct")
        path = last.path
    session = opening.resume(path)
    if session.kind not in KINDS:
        session.close()
        raise SaveError(f"That save is not from a table. Open it with: {resume_command(path)}")
    return session
