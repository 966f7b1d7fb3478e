"""What can follow a lesson: the course, playing on from its position, or a new game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from rehearsal.controller.advice import DEFAULT_ADVISER, STRENGTHS, bots_for
from rehearsal.controller.frame import Passage, offer
from rehearsal.controller.reply import Reply
from rehearsal.controller.sessions.free_play import FreePlay
from rehearsal.controller.sessions.guide import Guide
from rehearsal.controller.sessions.guide_opening import can_guide, guide_after
from rehearsal.controller.sessions.starting import begin, start_game
from rehearsal.lesson import LessonRun, game_hooks
from rehearsal_engine import MoveEntry, UnknownMove
from rehearsal_engine.core.options import OptionValue
from rehearsal_engine.core.words import listed, words

FROM_COURSE = "from_course"
"""The note on a lesson that was begun from the course's page."""
COURSE = offer("course", "Go on with the course", detail="See your marks, and what comes next.")
_PLAY_ON = "Our house rule: you keep what you have, the other seats leave, and the {} catches up."
_GO_ON = "The game goes on from here, and the moves are yours."
_TOGETHER = "Every seat stays, and you pass the laptop round."
_NEW = "A fresh deal, from setup, by the solo rules."
_IN_THE_APP = (
    "The app keeps the board from here, to the final score. Use phones, or pass the laptop."
)
_COACH = "The app plays on where the lesson left that seat."
_WITH_THE_BOX = "Play on the real board. The app guides each round, and adds up the final score."
_FINISH = "Close the lesson. The rest of the game is yours, on the real board."

T = TypeVar("T")
Start = Callable[[], FreePlay | Guide | None]
Options = dict[str, OptionValue]


class Handover:
    def __init__(self, run: LessonRun, pack: Path | None) -> None:
        self._run, self._pack = run, pack
        self._ways: list[tuple[MoveEntry, Callable[[], FreePlay]]] = []
        if run.lesson.order:
            if not run.game.over and len(run.game.people) == 1:
                entry = offer("play on", "Play on from here", detail=_GO_ON)
                self._ways.append((entry, self._go_on))
            return
        alone, rival = len(run.seats) == 1, run.game.name_of("ai")
        detail = _PLAY_ON.format(rival) if len(run.lesson.seats) > 1 else _GO_ON
        staying = run.seats if run.can_play_on else ()
        for seat in staying:
            who = "" if alone else f" as {run.game.name_of(seat)}"
            start = partial(self._play_on, [seat])
            self._add(f"play on{who.lower()}", f"Play on{who} against the {rival}", detail, start)
        if len(staying) > 1:
            entry = offer("play on together", "Play on with every seat", detail=_TOGETHER)
            self._ways.append((entry, partial(self._play_on, run.seats, {})))
        self._add("new game", "Start a new solo game", _NEW, self._new_game)

    @property
    def offers(self) -> tuple[MoveEntry, ...]:
        """The course leads only for someone who came from it: a script counts on the old order."""
        ways = tuple(entry for entry, _ in self._ways)
        if self._run.lesson.order or FROM_COURSE in self._run.game.record.notes:
            return (COURSE, *ways)
        return (*ways, COURSE)

    def reply(self, text: str) -> Reply:
        if "course" in words(text):
            return Reply("done", to_course=True)
        return Reply("done", session=self.take(text))

    def take(self, text: str) -> FreePlay:
        return _named(self._ways, text, "course" if self._run.lesson.order else "new game")()

    def _add(self, key: str, label: str, detail: str, start: Callable[[Options], FreePlay]) -> None:
        """One way for each level of the game's first graded option, such as its difficulty."""
        options = self._run.game.rules.options
        graded = next((each for each in options if each.in_menu and each.choices), None)
        if graded is None:
            self._ways.append((offer(key, label, detail=detail), partial(start, {})))
            return
        for level in graded.choices:
            name = f"{graded.label}: {str(level).replace('-', ' ')}"
            entry = offer(f"{key} {level}", label, name, detail=detail)
            self._ways.append((entry, partial(start, {graded.name: level})))

    def _play_on(self, seats: Sequence[str], options: Options) -> FreePlay:
        game = self._run.play_on(seats, **options)
        since = len(self._run.game.log)
        digest = game_hooks.digest(game, since)
        session = begin(game, self._pack, news_from=len(game.log) if digest else since)
        if digest:
            session.preface = (Passage("say", f"{digest} Type log to see each step."),)
        return session.give_tips()

    def _go_on(self) -> FreePlay:
        game = self._run.game.copy()
        game.amend(notes={})
        return begin(game, self._pack, news_from=len(game.log)).give_tips()

    def _new_game(self, options: Options) -> FreePlay:
        return start_game(self._run.game.name, pack=self._pack, options=options).give_tips()


def endings(run: LessonRun, pack: Path | None) -> list[tuple[MoveEntry, Start]]:
    """For a table: each way on, and what starts it. Finishing starts nothing."""
    onwards = _onwards(run, pack) if run.can_play_on else []
    if can_guide(run):
        entry = offer("carry on", "Carry on with the box", detail=_WITH_THE_BOX)
        onwards.insert(0, (entry, partial(guide_after, run, pack)))
    return [*onwards, (offer("finish", "Finish here", detail=_FINISH), lambda: None)]


def _onwards(run: LessonRun, pack: Path | None) -> list[tuple[MoveEntry, Start]]:
    ways: list[tuple[MoveEntry, Start]] = []
    if len(run.seats) == 1:
        alone = Handover(run, pack)
        staying = (entry for entry in alone.offers if entry["move"].startswith("play on"))
        ways += [(entry, partial(alone.take, entry["move"])) for entry in staying]
    else:
        entry = offer("play on", "Play on in the app", detail=_IN_THE_APP)
        ways.append((entry, partial(_play_on, run, pack, [])))
    empty = [seat for seat in run.lesson.seats if seat not in run.seats]
    for count in range(1, len(empty) + 1):
        label = f"Play on, with the coach as {listed(map(run.game.name_of, empty[:count]))}"
        for strength, how in reversed(STRENGTHS.items()):
            key = " ".join(dict.fromkeys(("coach", *empty[:count], strength)))
            manner = "at full strength" if strength == "coach" else f"a {strength} opponent"
            entry = offer(key, label, manner, detail=f"{_COACH} {how}")
            ways.append((entry, partial(_play_on, run, pack, empty[:count], strength)))
    return ways


def take_ending(run: LessonRun, pack: Path | None, text: str) -> FreePlay | Guide | None:
    return _named(endings(run, pack), text, "finish")()


def _named(ways: Sequence[tuple[MoveEntry, T]], text: str, other: str) -> T:
    """The first way that has every word of `text`: `play on` alone is the gentlest."""
    asked = set(words(text))
    for entry, start in ways:
        if asked and asked <= set(words(f"{entry['move']} {entry['label']}")):
            return start
    raise UnknownMove(f"The lesson is over. Choose “play on” or “{other}”.")


def _play_on(
    run: LessonRun, pack: Path | None, coached: list[str], strength: str = DEFAULT_ADVISER
) -> FreePlay:
    game = run.play_on([*run.seats, *coached])
    game.note("bots", bots_for(coached, strength))
    return begin(game, pack)
