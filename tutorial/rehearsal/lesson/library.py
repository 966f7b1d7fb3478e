"""Finds a game's lessons and drills: the built-in ones, with a pack's laid over them."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from rehearsal.lesson.drill import Drill, read_drill
from rehearsal.lesson.model import Lesson
from rehearsal.lesson.reading import read_lesson
from rehearsal_engine import SetupError, rules_of
from rehearsal_engine.core.content import content_dir, content_files, suggest
from rehearsal_engine.core.content.problems import Findings

T = TypeVar("T", Lesson, Drill)


def lessons(game: str, pack: Path | None = None) -> dict[str, Lesson]:
    """Those that a table can take too: by id, the built-in ones first."""
    return {id: lesson for id, lesson in course(game, pack).items() if not lesson.order}


def course(game: str, pack: Path | None = None) -> dict[str, Lesson]:
    """The lessons, and then the chapters in their order."""
    return _read_all(game, "lessons", (".md",), pack, read_lesson)


def drills(game: str, pack: Path | None = None) -> dict[str, Drill]:
    """By id, easiest first."""
    return _read_all(game, "drills", (".yaml", ".yml"), pack, read_drill)


def find_lesson(game: str, id: str = "", pack: Path | None = None) -> Lesson:
    """The lesson or chapter called `id`, or else the game's first."""
    return _chosen(course(game, pack), id, f"{rules_of(game).title} has no lesson")


def find_drill(game: str, id: str = "", pack: Path | None = None) -> Drill:
    return _chosen(drills(game, pack), id, f"{rules_of(game).title} has no drill")


def _chosen(found: Mapping[str, T], id: str, lack: str) -> T:
    if not found:
        raise SetupError(f"{lack}s.")
    name = re.sub(r"\.(md|ya?ml)$", "", id.strip().lower()) or next(iter(found))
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
    findings = Findings()
    for path in content_files(rules_of(game).name, folder, pack).values():
        if path.suffix.lower() not in suffixes or path.stem.lower() == "readme":
            continue
        with findings.collecting():
            built_in = path.is_relative_to(content_dir(game))
            item: T = _read_once(read, path, game) if built_in else read(path, game)
            if item.game != game:
                findings.add(path, 1, f"This is for {item.game}, not {game}.", "Correct “game”.")
            found[item.id] = item
    findings.raise_any()
    return dict(sorted(found.items(), key=lambda item: item[1].order))


@cache
def _read_once(read: Callable[[Path, str], Any], path: Path, game: str) -> Any:
    return read(path, game)
