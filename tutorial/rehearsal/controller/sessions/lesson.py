"""A lesson for a lone learner, through to the choice of what to play next."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import cast

from rehearsal.controller.frame import Frame, Passage, Stop, Waiting, offer
from rehearsal.controller.reply import Reply, ReplyKind
from rehearsal.controller.session import NOTHING_TO_REDO, Mark, Session, refusal
from rehearsal.controller.sessions.handover import Handover
from rehearsal.controller.sessions.lesson_pack import with_notice
from rehearsal.lesson import Answer, LessonRun, Page, Verdict
from rehearsal.lesson.questions import Question
from rehearsal.lesson.walk import Walk
from rehearsal.storage.autosave import SaveTo
from rehearsal.storage.settings import remember, setting
from rehearsal_engine import CONDUCTOR, RehearsalError, View

DICTATE, CALLOUTS = "dictate", "callouts"
"""Two settings, each also the word that switches it."""
FOLDED = 40
"""A note with more letters than this is folded away."""
_TAKE_BACK = "take it back"
_WAITING: dict[str, Waiting] = {"move": "move", "dice": "answer", "end": "handover"}
_KINDS: dict[Verdict, ReplyKind] = {
    Verdict.RIGHT: "done",
    Verdict.NOT_UNDERSTOOD: "unknown",
    Verdict.ILLEGAL: "illegal",
    Verdict.OFF_SCRIPT: "off-script",
}


def reply_to(answer: Answer) -> Reply:
    if answer.verdict is Verdict.ANSWERED:
        return Reply("done")
    text = f"Done: {answer.text}" if answer.verdict is Verdict.RIGHT else answer.text
    return Reply(_KINDS[answer.verdict], text, move=answer.move if answer.can_try else "")


def passages_of(page: Page) -> Iterator[Passage]:
    found = (
        Passage("task", page.feedback.text, page.feedback.title) if page.feedback else None,
        Passage("say", page.text),
        Passage("task", page.goal, "Goal"),
        *(Passage("task", note, "Note") for note in page.notes),
        Passage("secret", page.secret, "Your secret" if page.goal else ""),
        Passage("note", page.why, "Why"),
        Passage("callout", page.callout, "For a conductor"),
        Passage("sound", "; ".join(f"{word}: {sound}" for word, sound in page.say)),
        Passage("aside", page.aside),
    )
    return (passage for passage in found if passage and passage.text)


def _trial(frame: Frame, page: Page) -> Frame:
    further = frame.waiting == "move"
    return replace(
        frame,
        waiting="move" if further else "continue",
        prompt=frame.prompt if further else "",
        passages=(Passage("task", page.ask, "What if"),),
        offers=(offer(_TAKE_BACK, "Take it back"),) if further else (),
        heading=page.title,
        chapter=page.chapter,
        progress=(page.number, page.total),
    )


def _asking(frame: Frame, question: Question) -> Frame:
    if not question.is_menu:
        return replace(frame, question=True, prompt=f"{question.text} {question.how}")
    offers = tuple(offer(each.text, each.text) for each in question.choices)
    return replace(frame, question=True, prompt=question.text, offers=offers)


def _unwarned(frame: Frame, advised: tuple[str, ...]) -> Frame:
    """The script knows what comes next, so its own moves carry no warning."""
    moves = [
        {**each, "warning": ""} if each["move"] in advised else each for each in frame.view["moves"]
    ]
    return replace(frame, view=cast(View, {**frame.view, "moves": moves}))


def _watched(frame: Frame, first_event: int) -> Frame:
    """The step's own events are set apart from the news, and its seat stays marked as mover."""
    return replace(
        frame,
        view={**frame.view, "to_move": frame.actor},
        prompt="",
        news=[entry for entry in frame.news if entry["index"] < first_event],
        outcome=[entry for entry in frame.news if entry["index"] >= first_event],
    )


class LessonSession(Session):
    kind = "lesson"

    def __init__(self, run: LessonRun, path: SaveTo, pack: Path | None = None) -> None:
        super().__init__(path, pack)
        self.run = run
        self.switches = {key: setting(key, False) for key in (DICTATE, CALLOUTS)}
        run.dictate = self.switches[DICTATE]
        self.game = run.game
        self._mark = Mark(run.board)
        self._off_script = ""
        self._undone: list[Walk] = []
        self._first_said: dict[str, str] = {}
        """For each name with a pronunciation, the step where the learner first met it."""

    @property
    def label(self) -> str:
        lesson = self.run.lesson
        title = lesson.title if lesson.order else self.run.walk.step.chapter
        return f"{self.game.rules.title} lesson, {title}"

    @property
    def finished(self) -> bool:
        chapter_over = self.run.lesson.order and self.run.finished
        return bool(chapter_over or self.game.record.notes.get("handed_over"))

    @property
    def people(self) -> tuple[str, ...]:
        return self.run.seats

    def _frame(self, seat: str | None) -> Frame:
        viewer = seat or self.run.viewer
        page = self.run.page(viewer)
        frame = self._mark.frame(self.run.outcome, viewer, self.version)
        if page.kind == "what-if":
            return _trial(frame, page)
        if not (seat or page.callout):
            page = replace(page, callout=self._callout())
        if page.kind == "end" and (marks := self.run.marks).possible:
            earned = f"Your marks: {marks.earned} of {marks.possible}."
            page = replace(page, text=f"{earned}\n\n{page.text}")
        frame = replace(
            frame,
            waiting=_WAITING.get(page.kind, "continue"),
            prompt=page.ask or ("What next?" if page.kind == "end" else ""),
            passages=tuple(passages_of(self._said_once(with_notice(page, self.game)))),
            offers=Handover(self.run, self.pack).offers if page.kind == "end" else (),
            wanted=page.moves[0] if len(page.moves) == 1 and not page.goal else "",
            earlier=[],
            place=self._place(page),
            rule=page.rule,
            actor=page.who,
            heading=page.title,
            chapter=page.chapter or (self.run.lesson.title if self.run.lesson.order else ""),
            progress=(page.number, page.total),
        )
        if page.kind == "watch":
            frame = _watched(frame, len(self.run.board.log))
        elif page.moves and not self.run.walk.step.until:
            frame = _unwarned(frame, page.moves)
        return _asking(frame, page.question) if page.question else frame

    def _place(self, page: Page) -> str:
        """A card that the learner is told to take is shown where it lies now."""
        if page.kind != "move" or page.goal:
            return page.place
        game = self.run.board
        choice = game.rules.choice(game, game.parse(page.moves[0]))
        return (choice.card and choice.place) or page.place

    def _callout(self) -> str:
        """Folded notes are out of the way, and only the first step says that there are any."""
        page = self.run.page(CONDUCTOR)
        if self.switches[CALLOUTS] or len(page.callout) <= FOLDED:
            return page.callout
        return f"Type {CALLOUTS} for notes on teaching this to others." * (page.number == 1)

    def switch(self, key: str, on: bool) -> None:
        """Change one of the two settings, for this lesson and for later ones."""
        self.switches[key] = on
        self.run.dictate = self.switches[DICTATE]
        remember(key, on)
        self.changed()

    def _said_once(self, page: Page) -> Page:
        first_said = self._first_said
        new = (each for each in page.say if first_said.setdefault(each[0], page.id) == page.id)
        return replace(page, say=tuple(new))

    def _play(self, text: str, seat: str | None) -> Reply:
        if self.frame(seat).waiting == "handover":
            return self._hand_over(text)
        if self.run.trying and text == _TAKE_BACK:
            return self.undo()
        mark = Mark(self.run.outcome if self.run.question else self.run.board)
        reply = reply_to(self.run.play(text, seat))
        self._off_script = reply.move
        if reply.kind == "done":
            self._moved(mark)
        return reply

    def _hand_over(self, text: str) -> Reply:
        reply = Handover(self.run, self.pack).reply(text)
        self.game.note("handed_over", True)
        self.autosave.request()
        return reply

    def _moved(self, mark: Mark | None = None) -> Reply:
        """News is counted from `mark`; without one, there is none."""
        start, self.game = self.game.record.start, self.run.game
        restaged = self.game.record.start is not start
        self._mark = mark if mark and not restaged else Mark(self.run.board)
        self._off_script, self._undone = "", []
        self.changed()
        return Reply("done")

    def _on(self, step: Callable[[], object]) -> Reply:
        mark = None if self.run.trying else Mark(self.run.outcome)
        with self.playing(""):
            step()
        return self._moved(mark)

    def advance(self) -> Reply:
        if self.frame().waiting != "continue" and not self.run.trying:
            return super().advance()
        return self._on(self.run.next)

    def do(self, seat: str | None = None) -> Reply:
        frame = self.frame(seat)
        if frame.waiting == "handover":
            return self.submit(frame.offers[0]["move"], seat)
        return self._on(self.run.do)

    def hint(self, seat: str | None = None) -> Reply:
        return Reply("hint", self.run.hint(seat))

    def undo(self, seat: str | None = None, *, force: bool = False) -> Reply:
        undone = self._undone if self.run.trying else [*self._undone, self.run.walk.copy()]
        if self.run.trying:
            self.run.take_back()
        elif not self.run.back():
            return Reply("info", "This is the first step.")
        reply, self._undone = self._moved(), undone
        return reply

    def redo(self, seat: str | None = None) -> Reply:
        if not self._undone:
            return NOTHING_TO_REDO
        *undone, walk = self._undone
        self.run.go_to(walk)
        reply, self._undone = self._moved(), undone
        return reply

    def stops(self) -> list[Stop]:
        return [Stop(e.id, e.chapter, e.title, e.state == "now") for e in self.run.contents()]

    def jump(self, stop: str) -> Reply:
        try:
            self.run.jump(stop)
        except RehearsalError as error:
            return Reply("unknown", str(error))
        return self._moved()

    def what_if(self, text: str = "") -> Reply:
        text = text or self._off_script
        if not text:
            return Reply("info", "Choose a move that is not the lesson's, and you can try it out.")
        holdings = Mark(self.run.board).holdings
        try:
            self.run.what_if(text)
        except RehearsalError as error:
            return refusal(error)
        mark = Mark(self.run.board, 0)
        mark.holdings = holdings
        return self._moved(mark)
