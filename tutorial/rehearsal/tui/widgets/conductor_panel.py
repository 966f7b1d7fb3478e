"""The conductor's page: this step, then the secret's mask, the question and what is next."""

from typing import cast

from rehearsal.controller.frame import TableStep
from rehearsal.controller.pages.conductor import LARGE_PRINT
from rehearsal.controller.reply import Reply
from rehearsal.controller.sessions.conducted import Conducted
from rehearsal.controller.typed import number_in
from rehearsal.scene import Line, Span, line
from rehearsal.storage.settings import setting
from rehearsal.tui.render.read_aloud import lectern_lines
from rehearsal.tui.render.typeset import (
    ListRow,
    centred,
    cut,
    list_rows,
    padded,
    prose,
    spread,
    toned,
    window,
    wrap,
)
from rehearsal.tui.widgets.canvas import Canvas
from rehearsal_engine.core.words import listed

WIDEST = 160
LONGEST_ROLL = 20


class ConductorPanel(Canvas):
    def __init__(self, session: Conducted) -> None:
        super().__init__()
        self._session = session
        self._room = self._below = 0
        self.large = setting(LARGE_PRINT, True)
        self.turn_page()

    def turn_page(self) -> None:
        self.reply: Reply | None = None
        self.top, self.index, self.typed = 0, -1, ""

    @property
    def _step(self) -> TableStep:
        return cast(TableStep, self._session.frame().table)

    @property
    def rolling(self) -> bool:
        return bool(self._step.dice)

    @property
    def answer(self) -> str:
        """What has been typed or chosen. Nothing is at first, so the one key never decides."""
        offers = self._session.frame().offers
        return str(offers[self.index]["move"]) if self.index >= 0 else self.typed.strip()

    def read_on(self) -> bool:
        """Show more of a long page. False if its end is already showing."""
        if self._below > 0:
            self.top += max(self._room - 2, 1)
        return self._below > 0

    def type_dice(self, key: str, character: str) -> bool:
        if key == "backspace" and self.typed:
            self.typed = self.typed.rstrip()[:-1]
        elif character.isdecimal():
            self.typed = f"{self.typed.rstrip()} {character}".lstrip()[:LONGEST_ROLL]
        else:
            return character in (" ", ",") and len(self.typed.split()) < len(self._step.dice)
        return True

    def choose(self, key: str, character: str) -> bool:
        count = len(self._session.frame().offers)
        if count and key in ("up", "down"):
            self.index = (self.index + 1 if key == "down" else max(self.index, 0) - 1) % count
        elif (index := number_in(character, count)) is not None:
            self.index = index
        else:
            return False
        return True

    def paint(self, width: int, height: int) -> list[Line]:
        margin, width = " " * ((width - WIDEST) // 2), min(width, WIDEST)
        foot = [*self._mask(width), *self._said(width), *self._question(width), self._next(width)]
        frame = self._session.frame()
        title = centred(line(Span(frame.heading, "gold strong")), width)
        head = [*padded([], height // 30), title]
        self._room = max(height - len(head) - len(foot), 1)
        rows = lectern_lines(frame.passages, width, self._room, self.large)
        shown, self.top = window(rows, self.top, self._room, ("PgUp", "Space"))
        self._below = len(rows) - self.top - self._room
        return [line(margin, row) for row in (*head, *padded(shown, self._room), *foot)]

    def _mask(self, width: int) -> list[Line]:
        names = self._step.secret_for
        if not names:
            return []
        text = Span(f"Secret for {listed(names)}: ▒▒▒▒▒▒ ", "pink")
        button = Span(" S show it in private ", "pink chip", target="command:s")
        return wrap(line(text, button), width, Span("║ ", "pink"))

    def _said(self, width: int) -> list[Line]:
        problem = self._session.autosave.problem
        rows = prose(problem, width, "bad") if problem else []
        away = self._step.away and f"{self._step.away} J and Enter return there."
        reply = self.reply or Reply("info", self._session.phoned or away)
        if said := reply.text.removesuffix(self._session.frame().prompt):
            rows += prose(said, width, "teal" if reply.kind == "info" else "orange")
        return rows

    def _question(self, width: int) -> list[Line]:
        frame = self._session.frame()
        rows = prose(frame.prompt, width, "gold strong") if frame.prompt else []
        if self.rolling:
            faces = padded([line(each) for each in self.typed.split()], len(self._step.dice))
            dice = (line(toned(line(" ", n or "?", " "), "on-paper strong"), " ") for n in faces)
            how = Span(" Enter when done, or D to let the app roll", "soft", target="command:d")
            return [*rows, line(*dice, how)]
        items = [ListRow(f"{at} {each['label']}") for at, each in enumerate(frame.offers, 1)]
        rows += list_rows(items, self.index, width, len(items))
        detail = frame.offers[self.index]["detail"] if self.index >= 0 else ""
        hint = detail or "Choose by number or with ↑↓, then press Enter."
        return rows + (padded(prose(hint, width, "soft"), 2) if items else [])

    def _next(self, width: int) -> Line:
        upcoming = Span(f"Next: {self._step.upcoming}" if self._step.upcoming else "", "soft")
        if self._session.frame().waiting != "continue":
            return cut((upcoming,), width)
        button = Span(" Space ▶ ", "gold chip", target="command:space")
        return spread((upcoming,), (button,), width)
