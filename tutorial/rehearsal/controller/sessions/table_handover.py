"""What a table can do once its lesson is over."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from rehearsal.controller.advice import DEFAULT_ADVISER
from rehearsal.controller.frame import Entry, offer
from rehearsal.controller.sessions.free_play import FreePlay
from rehearsal.controller.sessions.handover import Handover
from rehearsal.controller.sessions.starting import begin
from rehearsal.lesson import LessonRun
from rehearsal_engine import UnknownMove
from rehearsal_engine.core.words import listed, words

_TOGETHER = "The app keeps the board from here, to the final score. Use phones, or pass the laptop."
_COACH = "As above, and the coach plays on where the lesson left that seat."
_FINISH = "Close the lesson. The rest of the game is yours, on the real board."

Start = Callable[[], FreePlay | None]


def endings(run: LessonRun, pack: Path | None) -> list[tuple[Entry, Start]]:
    """Each way on, and what starts it. Finishing starts nothing."""
    onwards = _onwards(run, pack) if run.can_play_on else []
    return [*onwards, (offer("finish", "Finish here", detail=_FINISH), lambda: None)]


def _onwards(run: LessonRun, pack: Path | None) -> list[tuple[Entry, Start]]:
    ways: list[tuple[Entry, Start]] = []
    if len(run.seats) == 1:
        alone = Handover(run, pack)
        staying = (entry for entry in alone.offers if entry["move"].startswith("play on"))
        ways += [(entry, partial(alone.take, entry["move"])) for entry in staying]
    else:
        entry = offer("play on", "Play on in the app", detail=_TOGETHER)
        ways.append((entry, partial(_play_on, run, pack, [])))
    empty = [seat for seat in run.lesson.seats if seat not in run.seats]
    for count in range(1, len(empty) + 1):
        label = f"Play on, with the coach as {listed(map(run.game.name_of, empty[:count]))}"
        entry = offer(f"coach {' '.join(empty[:count])}", label, detail=_COACH)
        ways.append((entry, partial(_play_on, run, pack, empty[:count])))
    return ways


def take_ending(run: LessonRun, pack: Path | None, text: str) -> FreePlay | None:
    asked = set(words(text))
    for entry, start in endings(run, pack):
        if asked and asked <= set(words(f"{entry['move']} {entry['label']}")):
            return start()
    raise UnknownMove("The lesson is over. Choose “play on” or “finish”.")


def _play_on(run: LessonRun, pack: Path | None, coached: list[str]) -> FreePlay:
    game = run.play_on([*run.seats, *coached])
    game.note("bots", dict.fromkeys(coached, DEFAULT_ADVISER))
    return begin(game, pack)
