"""The menu in plain lines."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from rehearsal.controller.commands import number_in
from rehearsal.controller.drill import start_drill
from rehearsal.controller.opening import resume, start_lesson
from rehearsal.controller.orientation import Orientation
from rehearsal.controller.session import Session
from rehearsal.controller.shelf import unfinished
from rehearsal.controller.starting import start_game
from rehearsal.plain.console import ask, say
from rehearsal.plain.loop import run_plain

SAVES_SHOWN = 3


def run_menu(game: str, pack: Path | None) -> int:
    ways: list[tuple[str, Callable[[], Session]]] = [
        (f"Resume {each.label}, saved {each.when}", partial(resume, each.path))
        for each in unfinished()[:SAVES_SHOWN]
    ]
    ways += [
        ("Learn the first round", lambda: Orientation.before(start_lesson(game, pack=pack))),
        ("Play against the AI", partial(start_game, game, pack=pack)),
        ("Drills", partial(start_drill, game, pack=pack)),
    ]
    say("Rehearsal. Type a number, or quit. For everything else: rehearsal --help")
    say(f"{number}. {label}" for number, (label, _) in enumerate(ways, 1))
    while (text := ask()) is not None and text.lower() != "quit":
        named = (
            at for at, way in enumerate(ways) if text and way[0].lower().startswith(text.lower())
        )
        index = next(named, number_in(text, len(ways)))
        if index is not None:
            return run_plain(ways[index][1]())
        say(f"Choose a number from 1 to {len(ways)}, or quit.")
    return 0
