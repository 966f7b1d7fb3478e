"""The table check: everyone's amounts in a grid that can be typed over, and where each piece is."""

from rehearsal.controller.sessions.conducting import Conducting
from rehearsal.scene import Line, Span, line
from rehearsal.table.checking import MOST, labels, moment, verdict
from rehearsal.tui.dialogs import Dialog, Key, Reader
from rehearsal.tui.render.panels import open_panel, seat_lines
from rehearsal.tui.render.typeset import fit, prose, toned, window, wrap
from rehearsal.tui.widgets.canvas import Canvas

LABEL, COLUMN = 14, 15
TOLD = 6
"""Lines kept for the verdict. In a short window, a long grid scrolls to leave them."""
_HOW = "Does someone have another amount? Go to it with the arrows, and type what they really have."


def board_reader(session: Conducting) -> Reader:
    scene = session.frame().scene

    def paint(width: int) -> list[Line]:
        panels = (row for panel in scene.panels for row in ((), *open_panel(panel, width)))
        return [*seat_lines(scene.seats, width), *panels]

    return Reader(f"Where every piece should be, {moment(session)}", paint)


class TableCheck(Dialog[None]):
    def __init__(self, session: Conducting) -> None:
        super().__init__(f"Table check: what each seat holds, {moment(session)}")
        self._session = session
        self._labels = labels(session)
        self._seats = session.run.lesson.seats
        self._counted: dict[str, dict[str, int]] = {seat: {} for seat in self._seats}
        self._row, self._column = 0, self._seats.index(session.people[0])
        self._typed = ""
        self._top = 0

    def body(self, width: int, height: int) -> list[Line]:
        seat, game = self._seats[self._column], self._session.game
        names = (Span(f" {game.name_of(each)} ", f"{each} chip") for each in self._seats)
        head = line(" " * LABEL, *(fit(fit((name,), COLUMN - 1), COLUMN) for name in names))
        grid = []
        for row, label in enumerate(self._labels.values()):
            cells = (self._cell(row, column) for column in range(len(self._seats)))
            grid.append(line(fit((Span(label.capitalize(), "soft"),), LABEL), *cells))
        room = max(height - 1 - TOLD, 3)
        rows = [head, *window(grid, self._row - room // 2, room, ("↑", "↓"))[0]]
        told = prose(_HOW, width, "soft")
        if self._counted[seat]:
            first, *clues = verdict(self._session, seat, self._counted[seat])
            told = prose(first, width, "gold strong")
            told += [row for clue in clues for row in wrap(clue, width, Span("• ", "gold"))]
        told, self._top = window(told, self._top, max(height - len(rows), 3))
        return [*rows, *told]

    def _cell(self, row: int, column: int) -> Line:
        seat, key = self._seats[column], list(self._labels)[row]
        expected = self._session.game.holdings(seat)[key]
        counted = self._counted[seat].get(key, expected)
        here = (row, column) == (self._row, self._column)
        differs = Span(f", has {counted}", "bad strong") if counted != expected else ""
        figure = Span(str(expected), "strong" if expected else "soft")
        cell = fit(line(Span("▸" if here else " ", "gold"), figure, differs), COLUMN)
        return toned(cell, "on-lit" if here else "", f"cell:{row}:{column}")

    def keys(self) -> list[Key]:
        counting = [("←↑↓→", "move", ""), ("0-9", "what they have", "")]
        return [*counting, ("B", "where the pieces are", "b"), *super().keys()]

    def press(self, key: str, character: str = "") -> None:
        if key == "b":
            self.app.push_screen(board_reader(self._session))
        elif key in ("pageup", "pagedown"):
            self._top += 2 if key == "pagedown" else -2
        elif key in ("up", "down", "enter"):
            self._go(self._row + (-1 if key == "up" else 1), self._column)
        elif key in ("left", "right", "tab"):
            self._go(self._row, self._column + (-1 if key == "left" else 1))
        elif key in ("backspace", "delete"):
            self._type(self._typed[:-1])
        elif character.isdecimal() and int(self._typed + character) <= MOST:
            self._type(self._typed + character)

    def click(self, event: Canvas.Clicked) -> None:
        if event.kind == "cell":
            self._go(*map(int, event.value.split(":")))
        else:
            super().click(event)

    def _go(self, row: int, column: int) -> None:
        self._row, self._column = row % len(self._labels), column % len(self._seats)
        self._typed = ""

    def _type(self, digits: str) -> None:
        counted, key = self._counted[self._seats[self._column]], list(self._labels)[self._row]
        self._typed, self._top = digits, 0
        if digits:
            counted[key] = int(digits)
        else:
            counted.pop(key, None)
