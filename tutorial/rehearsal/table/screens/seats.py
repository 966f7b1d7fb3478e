"""Seating the table: how many, their names, and whether the conductor plays."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from rehearsal.controller.sessions.room import TableSession
from rehearsal.controller.sessions.table_opening import (
    last_table,
    lesson_for,
    open_table,
    resume_table,
    usual_people,
)
from rehearsal.lesson import lessons
from rehearsal.scene import Line
from rehearsal.table.seating import LONGEST_NAME, Seating
from rehearsal.tui.app import RehearsalApp
from rehearsal.tui.dialogs import Dialog, Item, Key, Picker, list_rows
from rehearsal.tui.render.typeset import prose
from rehearsal.tui.setup import pick_lesson
from rehearsal.tui.widgets.canvas import Canvas
from rehearsal_engine import RehearsalError, rules_of
from rehearsal_engine.core.words import listed

Opener = Callable[[Seating], TableSession]


def conduct(app: RehearsalApp) -> None:
    """From the menu."""

    def seat(lesson: str) -> None:
        seating = Seating(usual_people(app.game, app.pack, lesson=lesson), lesson=lesson)
        seat_table(app, seating, partial(open_table, app.game, pack=app.pack), app.play)

    if len(lessons(app.game, app.pack)) > 1:
        pick_lesson(app, lambda lesson: seat(lesson.id))
    else:
        seat("")


def seat_table(
    app: RehearsalApp, seating: Seating, opener: Opener, then: Callable[[TableSession], None]
) -> None:
    """Offer to carry on with an unfinished table, or else ask who is at a new one."""

    def chosen(way: Path | str | None) -> None:
        if isinstance(way, Path):
            app.attempt(lambda: then(resume_table(way)))
        elif way:
            form = SeatingForm(app.game, app.pack, seating, opener)
            app.push_screen(form, lambda session: then(session) if session else None)

    if (last := last_table()) is None:
        chosen("new")
        return
    carry_on = Item(last.path, f"Carry on: {last.label}", "Everyone keeps their seat.", last.when)
    app.push_screen(Picker("Conduct a table", [carry_on, Item("new", "Seat a new table")]), chosen)


class SeatingForm(Dialog[TableSession]):
    def __init__(self, game: str, pack: Path | None, seating: Seating, opener: Opener) -> None:
        super().__init__("Who is at the table?")
        self._game, self._pack, self._opener = game, pack, opener
        self._most = rules_of(game).max_players
        self._seating = seating
        self._names = [*seating.names, *[""] * self._most]
        self._conductor = -1
        self._index = 0
        self._problem = ""
        self._settle()

    def _settle(self) -> None:
        seating = self._seating
        self._lesson = lesson_for(self._game, seating.people, self._pack, seating.lesson)
        free = seating.free or self._lesson is None
        bots = min(seating.bots, self._most - seating.people) if free else 0
        self._seating = replace(seating, free=free, bots=bots)
        self._conductor = self._conductor if self._conductor < seating.people else -1

    def _seats(self) -> list[str]:
        people = self._seating.people
        if self._lesson is None or self._seating.free:
            return [f"Seat {number}" for number in range(1, people + 1)]
        return [seat.capitalize() for seat in self._lesson.seats_for(people)]

    def _rows(self) -> list[Item]:
        seating, seats = self._seating, self._seats()
        rows = [Item("people", "People", self._empty_seats(), f"‹ {seating.people} ›")]
        for at, seat in enumerate(seats):
            name = self._names[at] + ("▏" if self._index == at + 1 else "")
            rows.append(Item(at, f"  {seat:8}{name}", "Type a name, or leave it blank."))
        if seating.free:
            rows.append(
                Item("bots", "Seats for the coach", "The app plays them.", f"‹ {seating.bots} ›")
            )
        else:
            at = self._conductor
            plays = "does not play" if at < 0 else f"plays as {self._names[at] or seats[at]}"
            rows.append(Item("conductor", "The conductor", "Whoever reads aloud.", f"‹ {plays} ›"))
        start = "a free game" if seating.free else "the lesson"
        about = "The lesson is for the real box. A free game is played in the app."
        return [*rows, Item("free", "Start with", about, f"‹ {start} ›"), Item("go", "Begin")]

    def _empty_seats(self) -> str:
        if self._lesson is None or self._seating.free:
            return "Everyone who plays."
        taken = self._lesson.seats_for(self._seating.people)
        empty = [seat.capitalize() for seat in self._lesson.seats if seat not in taken]
        return f"The app pilots {listed(empty)}." if empty else "Everyone who plays."

    def wanted_height(self, width: int) -> int:
        return self._most + 7

    def body(self, width: int, height: int) -> list[Line]:
        items = self._rows()
        told = self._problem or items[self._index].detail
        rows = list_rows(items, self._index, width, len(items))
        return [*rows, (), *prose(told, width, "bad" if self._problem else "soft")]

    def keys(self) -> list[Key]:
        moving = [("↑↓", "choose", ""), ("←→", "change", "right")]
        return [("Enter", "next", "enter"), *moving, ("Esc", "back", "escape")]

    def press(self, key: str, character: str = "") -> None:
        rows, self._problem = self._rows(), ""
        row = rows[self._index].key
        if key == "enter" and row == "go":
            self._begin()
        elif key in ("enter", "down", "tab", "up", "shift+tab"):
            self._index = (self._index + (-1 if key in ("up", "shift+tab") else 1)) % len(rows)
        elif isinstance(row, int):
            name = self._names[row][:-1] if key == "backspace" else self._names[row] + character
            self._names[row] = name[:LONGEST_NAME]
        elif key in ("left", "right", "space"):
            self._change(row, -1 if key == "left" else 1)
        elif row == "people" and character.isdecimal() and 1 <= int(character) <= self._most:
            self._change(row, int(character) - self._seating.people)

    def _change(self, row: str, by: int) -> None:
        seating = self._seating
        if row == "people":
            self._seating = replace(seating, people=(seating.people - 1 + by) % self._most + 1)
        elif row == "bots":
            bots = (seating.bots + by) % (self._most - seating.people + 1)
            self._seating = replace(seating, bots=bots)
        elif row == "free":
            self._seating = replace(seating, free=not seating.free)
        elif row == "conductor":
            self._conductor = (self._conductor + 1 + by) % (seating.people + 1) - 1
        self._settle()

    def _begin(self) -> None:
        seating, at = self._seating, self._conductor
        conductor = "" if at < 0 or seating.free else self._names[at].strip() or self._seats()[at]
        names = tuple(self._names[: seating.people])
        try:
            self.close(self._opener(replace(seating, names=names, conductor=conductor)))
        except RehearsalError as error:
            self._problem = str(error)

    def click(self, event: Canvas.Clicked) -> None:
        if event.kind == "row":
            self._index = int(event.value)
            self.press("enter" if self._rows()[self._index].key == "go" else "right")
