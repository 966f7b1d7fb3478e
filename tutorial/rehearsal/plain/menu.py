"""The menu in plain lines."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from rehearsal.controller.commands import number_in
from rehearsal.controller.corrections import Box
from rehearsal.controller.results import suggestion
from rehearsal.controller.session import Session
from rehearsal.controller.sessions.companion import CompanionGame
from rehearsal.controller.sessions.drill import start_drill
from rehearsal.controller.sessions.opening import resume, start_lesson
from rehearsal.controller.sessions.starting import start_game
from rehearsal.controller.sessions.tour import Orientation
from rehearsal.lesson import lessons
from rehearsal.plain.after_game import run_results
from rehearsal.plain.companion import run_companion
from rehearsal.plain.console import ask, say
from rehearsal.plain.correcting import run_cards
from rehearsal.plain.loop import run_plain
from rehearsal.storage.save_index import unfinished
from rehearsal_engine.companions import is_companion_save

SAVES_SHOWN = 3


def _resume(path: Path) -> Session | CompanionGame:
    return CompanionGame.resume(path) if is_companion_save(path) else resume(path)


def _learn(game: str, pack: Path | None, name: str) -> Session:
    return Orientation.before(start_lesson(game, pack=pack, name=name))


def _play(game: str, pack: Path | None) -> Session:
    found = suggestion(game)
    say([f"Difficulty, from your results so far: {found.level.name}."] if found else [])
    return start_game(game, pack=pack, options=found.level.options if found else {})


def _run(opened: Session | CompanionGame | int) -> int:
    """A number is the exit code of something that has already run."""
    if isinstance(opened, CompanionGame):
        return run_companion(opened)
    return opened if isinstance(opened, int) else run_plain(opened)


def run_menu(game: str, pack: Path | None) -> int:
    ways: list[tuple[str, Callable[[], Session | CompanionGame | int]]] = [
        (f"Resume {each.label}, saved {each.when}", partial(_resume, each.path))
        for each in unfinished()[:SAVES_SHOWN]
    ]
    added = list(lessons(game, pack).values())[1:] if pack else []
    ways += [
        ("Learn the first round", partial(_learn, game, pack, "")),
        *((f"Lesson: {each.title}", partial(_learn, game, pack, each.id)) for each in added),
        ("Play against the AI", partial(_play, game, pack)),
        ("Drills", partial(start_drill, game, pack=pack)),
        ("Companion for the real box", partial(CompanionGame.start, game, pack=pack)),
        ("Results", run_results),
        ("My box: put in your own cards", lambda: run_cards(Box(game, pack))),
    ]
    say("Rehearsal. Type a number, or quit. For everything else: rehearsal --help")
    say(f"{number}. {label}" for number, (label, _) in enumerate(ways, 1))
    while (text := ask()) is not None and text.lower() != "quit":
        named = (
            at for at, way in enumerate(ways) if text and way[0].lower().startswith(text.lower())
        )
        index = next(named, number_in(text, len(ways)))
        if index is not None:
            return _run(ways[index][1]())
        say(f"Choose a number from 1 to {len(ways)}, or quit.")
    return 0
