"""A lesson at a table. The keyboard is the conductor's, and shows no seat's secret."""

from __future__ import annotations

import time
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from math import inf
from pathlib import Path

from rehearsal.controller.frame import Frame, Passage, Stop, TableStep, Waiting, offer
from rehearsal.controller.reply import Reply
from rehearsal.controller.session import Mark
from rehearsal.controller.sessions.conducted import CHECKLIST, TICK_BOX, Conducted
from rehearsal.controller.sessions.free_play import TableGame
from rehearsal.controller.sessions.handover import endings, take_ending
from rehearsal.controller.sessions.lesson import LessonSession
from rehearsal.controller.sessions.lesson_pack import with_notice
from rehearsal.lesson import LessonRun, Page, dice, speech
from rehearsal.lesson.game_hooks import without_seats
from rehearsal.lesson.pages import build_page
from rehearsal.storage.autosave import SaveTo
from rehearsal.table import checking
from rehearsal.table.paper import write_paper
from rehearsal.table.seating import gone, trimmed
from rehearsal.table.table_progress import further, note_furthest, noted_furthest
from rehearsal_engine import CONDUCTOR, ONLOOKER, LogEntry, MoveEntry
from rehearsal_engine.core.game import Game
from rehearsal_engine.core.known_view import known_move, known_view
from rehearsal_engine.core.words import counted

WHY, PIECES = "Why", "Pieces"
_LOOKING = "The conductor is looking at another step. Wait a moment."


class Conducting(LessonSession, Conducted):
    kind = "table"
    SETTLE = 1.0
    """Seconds after a phone turns the page in which the one key was meant for the page before."""

    def __init__(self, run: LessonRun, path: SaveTo, pack: Path | None = None) -> None:
        super().__init__(run, path, pack)
        self.real_box = run.walk.real_box
        self.furthest = noted_furthest(run.walk)
        self._phoned_at = -inf
        self._actor = run.walk.step.who
        self._own_marks: dict[str, Mark] = {}
        """Where each seat's last step began."""

    @property
    def label(self) -> str:
        people = counted(len(self.people), "person", "people")
        return f"{self.game.rules.title} at a table of {people}, {self.page().chapter}"

    def page(self, viewer: str = CONDUCTOR) -> Page:
        return trimmed(self.run, self.run.page(viewer))

    def _frame(self, seat: str | None) -> Frame:
        viewer = seat or CONDUCTOR
        if self.away and viewer in self.people:
            return self._frame_at_the_table(viewer)
        page = self.page(viewer)
        view_of = partial(known_view, moves=page.moves) if self.real_box else Game.view
        board = without_seats(self.run.board, gone(self.run))
        frame = self._own_marks.get(viewer, self._mark).frame(board, viewer, self.version, view_of)
        for empty in frame.view["names"].keys() & set(self.run.lesson.seats) - set(self.people):
            frame.view["names"][empty] += " (piloted)"
        waiting, prompt = self._asked_of(viewer, page)
        return replace(
            frame,
            waiting=waiting,
            prompt=prompt,
            passages=tuple(passage for passage in self._passages(viewer, page) if passage.text),
            offers=self._choices(page) if viewer == CONDUCTOR else (),
            earlier=[],
            place=page.place,
            rule=page.rule,
            actor=page.who,
            heading=page.title,
            chapter=page.chapter,
            progress=(page.number, page.total),
            table=self._table_step(viewer, page, waiting),
            projected={},
        )

    def _frame_at_the_table(self, seat: str) -> Frame:
        """A phone stays at the table's step, and waits, while the conductor looks at another."""
        here, self.run.walk = self.run.walk, self.furthest
        try:
            frame = self._frame(seat)
        finally:
            self.run.walk = here
        table = frame.table and frame.table._replace(dice=(), right_moves=())
        return replace(frame, waiting="others", prompt=_LOOKING, table=table)

    def _last_secret(self, seat: str) -> str:
        """Advice that comes just before the end stays on a phone, to be played from."""
        walk = self.run.walk.copy()
        if not (walk.last and seat in self.people and len(walk.trail) > 1):
            return ""
        walk.return_to(walk.trail[:-1])
        return build_page(walk, seat).secret

    def log(self, seat: str | None = None) -> list[LogEntry]:
        if self.real_box:
            return known_view(self.game, seat or CONDUCTOR)["log"]
        return super().log(seat)

    def _table_step(self, viewer: str, page: Page, waiting: Waiting) -> TableStep:
        faces = dice.faces_of(self.game, page.dice, self.real_box)
        called = checking.labels(self.run)
        held = self.game.holdings(viewer) if viewer in self.game.seats else {}
        return TableStep(
            upcoming=page.upcoming,
            right_moves=page.moves,
            dice=tuple((die, sorted(set(faces[die]))) for die in page.dice if waiting == "answer"),
            holdings=tuple((key, called[key], count) for key, count in held.items()),
            secret_for=tuple(self.names(page.secret_for).values()),
            mover=self.mover,
            away=self.away,
            moment=checking.moment(self.run),
        )

    def _asked_of(self, viewer: str, page: Page) -> tuple[Waiting, str]:
        name = self.game.name_of(page.who)
        if page.kind == "dice":
            may_type = viewer in (CONDUCTOR, page.who)
            return ("answer", page.ask) if may_type else ("others", f"{name} rolls the dice.")
        if viewer != CONDUCTOR:
            asked = "" if page.who in gone(self.run) else page.ask
            return "move" if page.kind == "move" else "others", asked
        if page.kind == "end":
            return "handover", "What would the table like to do?"
        if len(page.moves) > 1:
            return "answer", f"{'Choose for' if page.piloted else 'Ask'} {name}: which is it to be?"
        return "continue", ""

    def _passages(self, viewer: str, page: Page) -> Iterator[Passage]:
        name = self.game.name_of(page.who)
        yield Passage("secret", page.secret or self._last_secret(viewer))
        yield Passage("say", page.text)
        yield Passage("say", page.why, WHY)
        yield Passage("task", "\n".join(TICK_BOX + item for item in page.checklist), CHECKLIST)
        if viewer == CONDUCTOR:
            title = f"Empty seat, so you move {name}'s pieces" if page.piloted else PIECES
            yield Passage("task", page.pieces, title)
            yield Passage("callout", with_notice(page, self.game).callout)
            yield Passage("sound", "; ".join(f"{word}: {sound}" for word, sound in page.say))
        elif viewer == page.who:
            yield Passage("task", page.pieces, PIECES)
        yield Passage("aside", page.aside)

    def _choices(self, page: Page) -> tuple[MoveEntry, ...]:
        if page.kind == "end":
            return tuple(entry for entry, _ in endings(self.run, self.pack))
        if len(page.moves) < 2:
            return ()
        game = self.run.board
        if self.real_box:
            known = (known_move(game, move) for move in page.moves)
            return tuple(offer(e["move"], e["label"], detail=e["detail"]) for e in known)
        choices = {move: game.rules.choice(game, game.parse(move)) for move in page.moves}
        return tuple(offer(move, each.label, detail=each.detail) for move, each in choices.items())

    def _play(self, text: str, seat: str | None) -> Reply:
        if seat is not None and self.away:
            return Reply("info", _LOOKING)
        if seat is None and dice.typed_faces(text):
            self.take_up_dice()
        step = self.run.walk.step
        reply = super()._play(text, seat or CONDUCTOR)
        if seat is not None and self.run.walk.step is not step:
            self.phoned = f"{self.game.name_of(seat)} made the last move on their phone."
            self._phoned_at = time.monotonic()
        return reply

    def _moved(self, mark: Mark | None = None) -> Reply:
        """Going back and jumping have no `mark`. They only look, once the table has begun."""
        if mark is not None or len(self.furthest.trail) == 1:
            self.furthest = further(self.furthest, self.run.walk)
        self.phoned = ""
        self._own_marks = {**self._own_marks, self._actor: mark} if mark else {}
        self._actor = self.run.walk.step.who
        note_furthest(self.run.game, self.furthest if self.away else None)
        return super()._moved(mark)

    @property
    def away(self) -> str:
        """Says where the table had got to, while another step is showing."""
        if self.furthest.step is self.run.walk.step:
            return ""
        return f"The table had got to step {build_page(self.furthest, ONLOOKER).number}."

    def _hand_over(self, text: str) -> Reply:
        free = take_ending(self.run, self.pack, text)
        self.game.note("handed_over", True)
        self.autosave.request()
        if free is None:
            return Reply("done", "That was the lesson. Enjoy the rest of the game!", leave=True)
        if free.conducted:
            return Reply("done", session=free)
        note_furthest(free.game, None)
        return Reply("done", session=TableGame.taking_over(free, len(self.game.log)))

    @property
    def mover(self) -> str:
        """The name of the person who has this step's move to make, if anyone has."""
        who = self.run.walk.step.who
        return self.game.name_of(who) if self.run.walk.plan and who in self.people else ""

    def advance(self) -> Reply:
        if self.mover and self.frame().waiting == "continue":
            return Reply("info", f"This move is {self.mover}'s. When it is made, type do.")
        return super().advance()

    def move_on(self) -> Reply:
        """The one key. People move the real pieces, so it passes all but a roll or a choice."""
        frame = self.frame()
        if frame.waiting != "continue":
            return Reply("info", frame.prompt)
        if self.phoned and time.monotonic() - self._phoned_at < self.SETTLE:
            self._phoned_at = -inf
            return Reply("info", "A phone has just turned the page, so this step is new.")
        return self.do()

    def take_up_dice(self) -> None:
        """Ask for the roll now, if that is what comes next: people roll as soon as they hear."""
        walk, narrating = self.run.walk, self.frame().waiting == "continue"
        if narrating and walk.plan and dice.rolled_by(walk.game, walk.plan[0]):
            self.do()

    def jump(self, stop: str) -> Reply:
        here, self.run.walk = self.run.walk, self.furthest.copy()
        reply = super().jump(stop)
        if reply.kind != "done":
            self.run.walk = here
        return reply

    def stops(self) -> list[Stop]:
        stops, reached = super().stops(), build_page(self.furthest, CONDUCTOR)
        stops[reached.number - 1] = stops[reached.number - 1]._replace(furthest=reached.id)
        return stops

    def redo(self, seat: str | None = None) -> Reply:
        return self.undo(seat) if seat else super().redo()

    def hint(self, seat: str | None = None) -> Reply:
        return super().hint(seat or CONDUCTOR)

    def undo(self, seat: str | None = None, *, force: bool = False) -> Reply:
        if seat is not None:
            return Reply("info", "In the lesson, ask the conductor to go back.")
        return super().undo()

    def check_counts(self, seat: str, counts: Mapping[str, int]) -> Reply:
        return Reply("info", "\n\n".join(checking.verdict(self.run, seat, counts)))

    def what_if(self, text: str = "") -> Reply:
        return Reply("info", "A table keeps to the script, so that the real board stays right.")

    def secrets_for(self, seat: str) -> list[tuple[str, str]]:
        """(title, secret) for this step and the rest of its chapter: the laptop travels once."""
        walk = self.run.walk.copy()
        found: dict[str, tuple[str, str]] = {}
        chapter = walk.step.chapter
        while walk.step.chapter == chapter:
            if seat in walk.step.secret_for:
                page = trimmed(self.run, build_page(walk, seat))
                if seat in page.secret_for:
                    found.setdefault(page.id, (page.title, page.secret))
            if walk.last:
                break
            walk.advance()
        return list(found.values())

    @property
    def secret_owners(self) -> tuple[str, ...]:
        return self.page().secret_for

    @property
    def asides(self) -> bool:
        return self.run.asides

    def switch_asides(self) -> Reply:
        self.run.asides = not self.run.asides
        self.game = self.run.game
        self.changed()
        return Reply("info", f"Asides are {'on' if self.run.asides else 'off'}.")

    def write_paper(self, path: Path | None) -> str:
        return write_paper(self.run, self.pack, path)

    def _speech(self) -> tuple[str, str]:
        return self.run.walk.step.id, speech(self.page(ONLOOKER))
