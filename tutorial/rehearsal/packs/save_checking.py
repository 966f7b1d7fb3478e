"""Checks a save: that it opens, that it replays and that it can be played to the end."""

from contextlib import suppress
from pathlib import Path

from rehearsal.lesson import LessonRun
from rehearsal_engine import SaveError, load
from rehearsal_engine.companions import is_companion_save, load_companion
from rehearsal_engine.core import saves
from rehearsal_engine.core.checker import play_out
from rehearsal_engine.core.content.problems import Findings
from rehearsal_engine.core.replay_check import positions_of
from rehearsal_engine.core.words import counted

_OPENINGS = (b'{"format"', b'{"companion_format"')


def looks_like_save(path: Path) -> bool:
    if path.suffix.lower() in (".json", saves.BACKUP, saves.SET_ASIDE):
        return True
    with suppress(SaveError):
        return saves.fetch(path).startswith(_OPENINGS)
    return False


def check_save(path: Path, findings: Findings, notes: list[str]) -> None:
    try:
        if is_companion_save(path):
            notes.append(f"A companion's game that opens: {load_companion(path).heading}.")
            return
        game = load(path)
    except SaveError as error:
        cause = str(error).replace(str(path), "This file", 1)
        has_advice = "rehearsal resume" in cause or "Upgrade" in cause
        findings.add(path, 0, cause, "" if has_advice else "Use another copy, if you have one.")
        return
    stage = "finished" if game.over else f"in round {max(game.state.round, 1)}"
    moves = counted(len(game.moves), "move")
    notes.append(f"A game of {game.rules.title}, {stage}, after {moves}.")
    if positions_of(game):
        notes.append("Its moves replay to the same position.")
    else:
        notes.append("A rule has changed since it was saved: it plays on, but cannot be replayed.")
    if not LessonRun.is_lesson(game):
        try:
            play_out(game, 0)
        except Exception as error:  # whatever stops the game is the finding
            cause = f"The game cannot be played to its end: {error!r}."
            findings.add(path, 0, cause, "Open it with the version that saved it.")
