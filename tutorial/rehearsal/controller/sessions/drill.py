"""A drill: one position and one goal, then the next drill that is due."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from rehearsal.controller.frame import Frame, Passage, Waiting, offer
from rehearsal.controller.reply import Reply
from rehearsal.controller.session import Mark, Session
from rehearsal.controller.sessions.handover import COURSE
from rehearsal.controller.sessions.lesson import reply_to
from rehearsal.lesson import Drill, DrillPage, DrillRun, Progress, drills, find_drill
from rehearsal.lesson.own_drills import OwnDrillRun, own_drills
from rehearsal_engine import MoveEntry, SetupError, UnknownMove
from rehearsal_engine.core.words import counted, words

STATES = {"new": "new", "solved": "solved", "again": "needs practice"}
_NEXT, _AGAIN = offer("next", "Next drill"), offer("again", "Try this one again")


def drills_due(game: str, pack: Path | None = None) -> list[tuple[Drill, str]]:
    """Every drill with how it stands, in the order to practise them."""
    progress, known = Progress(), drills(game, pack) | own_drills(game)
    return [(drill, STATES[progress.state(drill)]) for drill in progress.due(known)]


def start_drill(game: str, name: str | None = None, pack: Path | None = None) -> DrillSession:
    if name:
        return DrillSession(own_drills(game).get(name) or find_drill(game, name, pack), pack)
    for drill, _ in drills_due(game, pack):
        return DrillSession(drill, pack)
    raise SetupError(f"There are no drills for {game}.")


class DrillSession(Session):
    kind = "drill"

    def __init__(self, drill: Drill, pack: Path | None = None, met: tuple[str, ...] = ()) -> None:
        """`met` is the drills that led to this one."""
        super().__init__(None, pack)
        self.drill = drill
        self._met = (*met, drill.id)
        run = OwnDrillRun if drill.file.suffix == ".json" else DrillRun
        self.run = run(drill, pack=pack, progress=Progress())
        self.game = self.run.game
        self._mark = Mark(self.game)

    @property
    def label(self) -> str:
        return f"{self.game.rules.title} drill: {self.drill.title}"

    @property
    def finished(self) -> bool:
        return self.run.status != "open"

    def _frame(self, seat: str | None) -> Frame:
        page = self.run.page()
        frame = self._mark.frame(self.game, self.run.seat, self.version)
        waiting, prompt, offers = self._asking(page, frame)
        left = f" ({counted(page.moves_left, 'move')} left)" if page.moves_left else ""
        passages = [Passage("say", page.text), Passage("task", page.goal + left, "Goal")]
        if self.finished:
            solved = "Solved with help, so it will come back" if self.run.helped else "Solved"
            verdict = solved if page.status == "solved" else "Not this time"
            passages = [Passage("task", page.result or page.goal, verdict)]
        return replace(
            frame,
            waiting=waiting,
            prompt=prompt,
            offers=offers,
            passages=tuple(passage for passage in passages if passage.text),
            earlier=[],
            place=frame.place if frame.news and not self.finished else page.place or frame.place,
            rule=page.rule,
            heading=page.title,
            chapter="Drill",
        )

    def _asking(self, page: DrillPage, frame: Frame) -> tuple[Waiting, str, tuple[MoveEntry, ...]]:
        if self.finished:
            offers = (_NEXT, _AGAIN) if page.status == "solved" else (_AGAIN, _NEXT)
            return "handover", "What next?", (*offers, COURSE)
        if page.options:
            return "answer", "What do you think?", tuple(offer(text, text) for text in page.options)
        return "move", frame.prompt, ()

    def _play(self, text: str, seat: str | None) -> Reply:
        if self.finished:
            return self._what_next(words(text))
        mark = Mark(self.game)
        moves, answer = len(self.game.moves), self.run.play(text)
        if self.finished or len(self.run.game.moves) != moves:
            return self._moved(mark)
        return reply_to(answer)

    def _what_next(self, asked: list[str]) -> Reply:
        if "again" in asked:
            return self.undo()
        if "course" in asked:
            return Reply("done", to_course=True)
        if "next" not in asked:
            raise UnknownMove("This drill is over. Choose “next” or “again”.")
        due = [drill for drill, _ in drills_due(self.drill.game, self.pack)]
        # A slip puts a drill first in line, so two slips would otherwise take turns for ever.
        met = self._met if len(self._met) < len(due) else (self.drill.id,)
        following = next((drill for drill in due if drill.id not in met), self.drill)
        return Reply("done", session=DrillSession(following, self.pack, met))

    def _moved(self, mark: Mark | None = None) -> Reply:
        self.game = self.run.game
        self._mark = mark or Mark(self.game)
        self.changed()
        return Reply("done")

    def hint(self, seat: str | None = None) -> Reply:
        return Reply("hint", self.run.hint())

    def do(self, seat: str | None = None) -> Reply:
        if self.finished:
            return self._what_next(["next"])
        mark = Mark(self.game)
        self.run.do()
        return self._moved(mark)

    def undo(self, seat: str | None = None, *, force: bool = False) -> Reply:
        self.run.restart()
        self._moved()
        return Reply("done", "Back to the start of the drill.")
