"""A report of an unexpected error: a save that also holds the move in flight."""

import os
import time
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rehearsal_engine.core.game import AnyGame

_NOTE = "crash"


class Crash(NamedTuple):
    move: str
    """Empty if the error did not come from a move."""
    error: str
    """The traceback."""


def write_report(game: AnyGame, error: BaseException, folder: Path, move: str = "") -> Path:
    """`game` is the position before `move`. Raises `SaveError` if the report cannot be written."""
    trace = "".join(traceback.format_exception(error))
    crash = Crash(*(text.encode(errors="replace").decode() for text in (move, trace)))
    report = game.copy()
    report.note(_NOTE, {**crash._asdict(), "after": len(game.moves)})
    path = folder / f"crash-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.json"
    report.save(path)
    return path


def crash_of(game: AnyGame) -> Crash | None:
    """None for an ordinary save, and for a report that was resumed and played on."""
    note = game.record.notes.get(_NOTE)
    if not isinstance(note, dict) or note.get("after") != len(game.moves):
        return None
    return Crash(str(note.get("move", "")), str(note.get("error", "")))


def replay(game: AnyGame) -> Iterator[AnyGame]:
    """As `Game.replay`, and then a report's move in flight, which may well fail again."""
    position = game
    for position in game.replay():
        yield position
    crash = crash_of(game)
    if crash is not None and crash.move:
        position.play(crash.move)
        yield position
