"""The short tour that comes before a lesson, shown on the lesson's own board."""

from __future__ import annotations

from dataclasses import replace

from rehearsal.controller.frame import Frame, Passage, Stop, offer
from rehearsal.controller.reply import Reply
from rehearsal.controller.session import Mark, Session
from rehearsal_engine.core.words import words

_SKIP = "skip"


class Orientation(Session):
    kind = "orientation"

    def __init__(self, lesson: Session) -> None:
        super().__init__(None, lesson.pack)
        self.game = lesson.game
        self.lookup = lesson.lookup
        self._lesson = lesson
        self._pages = lesson.lookup.reference.orientation()
        self._at = 0

    @classmethod
    def before(cls, lesson: Session) -> Session:
        """The tour, or the lesson itself if its game has none."""
        tour = cls(lesson)
        return tour if tour._pages else lesson

    def _frame(self, seat: str | None) -> Frame:
        page = self._pages[self._at]
        frame = Mark(self.game).frame(self.game, self._lesson.frame(seat).seat, self.version)
        return replace(
            frame,
            waiting="continue",
            prompt="Enter goes on. Type “skip” to go straight to the lesson.",
            passages=(Passage("say", page.text),),
            offers=(offer(_SKIP, "Skip the tour"),),
            earlier=[],
            place=page.place,
            rule="",
            actor="",
            heading=page.title,
            chapter="A two-minute tour",
            progress=(self._at + 1, len(self._pages)),
        )

    def _go(self, page: int) -> Reply:
        if page >= len(self._pages):
            return Reply("done", session=self._lesson)
        self._at = max(page, 0)
        self.changed()
        return Reply("done")

    def _play(self, text: str, seat: str | None) -> Reply:
        return self.jump(_SKIP) if _SKIP in words(text) else Reply("unknown", self.frame().prompt)

    def advance(self) -> Reply:
        return self._go(self._at + 1)

    def hint(self, seat: str | None = None) -> Reply:
        return Reply("hint", self.frame().prompt)

    def undo(self, seat: str | None = None, *, force: bool = False) -> Reply:
        return self._go(self._at - 1)

    def stops(self) -> list[Stop]:
        return [stop._replace(current=False) for stop in self._lesson.stops()]

    def jump(self, stop: str) -> Reply:
        reply = Reply("done") if stop == _SKIP else self._lesson.jump(stop)
        return replace(reply, session=self._lesson) if reply.kind == "done" else reply
