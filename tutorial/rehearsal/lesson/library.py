"""Finds a game's lessons and drills: the built-in ones, with a pack's laid over them."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

from rehearsal.lesson.drill import Drill, read_drill
from rehearsal.lesson.model import Lesson
from rehearsal.lesson.reading import read_lesson
from rehearsal_engine import SetupError, rules_of
from rehearsal_engine.core.content import Problem, Problems, content_dir, content_files, suggest

T = TypeVar("T", Lesson, Drill)


def lessons(game: str, pack: Path | None = None) -> dict[str, Lesson]:
    """By id, the built-in ones first."""
    found = _read_all(game, "lessons", (".md",), pack, read_lesson)
    built_in = {path.stem for path in content_files(game, "lessons", None).values()}
    return dict(sorted(found.items(), key=lambda item: item[0] not in built_in))


def drills(game: str, pack: Path | None = None) -> dict[str, Drill]:
    """By id, easiest first."""
    found = _read_all(game, "drills", (".yaml", ".yml"), pack, read_drill)
    return dict(sorted(found.items(), key=lambda item: item[1].order))


def find_lesson(game: str, id: str = "", pack: Path | None = None) -> Lesson:
    """The lesson called `id`, or else the game's first."""
    return _chosen(lessons(game, pack), id, f"{rules_of(game).title} has no lesson")


def find_drill(game: str, id: str = "", pack: Path | None = None) -> Drill:
    return _chosen(drills(game, pack), id, f"{rules_of(game).title} has no drill")


def _chosen(found: Mapping[str, T], id: str, lack: str) -> T:
    if not found:
        raise SetupError(f"{lack}s.")
    name = id.strip().lower() or next(iter(found))
    if name not in found:
        raise SetupError(f"{lack} called “{id}”. {suggest(name, found)}")
    return found[name]


def _read_all(
    game: str,
    folder: str,
    suffixes: tuple[str, ...],
    pack: Path | None,
    read: Callable[[Path, str], T],
) -> dict[str, T]:
    found: dict[str, T] = {}
    problems: list[Problem] = []
    paths = content_files(rules_of(game).name, folder, pack).values()
    for path in sorted(paths, key=lambda path: not path.is_relative_to(content_dir(game))):
        if path.suffix.lower() in suffixes and path.stem.lower() != "readme":
            reader = _cached(read) if path.is_relative_to(content_dir(game)) else read
            try:
                found[path.stem.lower()] = reader(path, game)
            except Problems as error:
                problems += error.problems
    if problems:
        raise Problems(problems)
    return found


_cached = cache(cache)
"""Built-in files do not change while the app runs, so each is read once."""
