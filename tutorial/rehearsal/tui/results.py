"""The record of finished games. Each opens again, for its review or its replay."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rehearsal.controller.results import Result, read_book
from rehearsal.scene import Line, Span, line
from rehearsal.tui.dialogs import Key
from rehearsal.tui.list_page import ListPage
from rehearsal.tui.render.typeset import fit, heading, prose
from rehearsal.tui.replay import open_replay
from rehearsal.tui.review import open_review
from rehearsal_engine import load

if TYPE_CHECKING:
    from rehearsal.tui.app import RehearsalApp

_NONE_YET = "No game has been finished yet. Each will be listed here, ready to review."


def show_results(app: RehearsalApp) -> None:
    app.push_screen(ResultsScreen())


class ResultsScreen(ListPage):
    def __init__(self) -> None:
        super().__init__("Results", "Your finished games")
        self._book = read_book()
        self._tallies = self._book.tallies()

    @property
    def count(self) -> int:
        return len(self._book.results)

    def keys(self) -> list[Key]:
        opening = [("↑↓", "choose", ""), ("Enter", "review", "enter"), ("R", "replay", "r")]
        return [*(opening if self.count else []), ("Esc", "back", "escape")]

    def body(self, width: int, height: int) -> list[Line]:
        head: list[Line] = [()]
        for tally in self._tallies if self.count else [_NONE_YET]:
            head += prose(tally, width, "teal")
        head += prose("\n".join(self._book.warnings()), width, "orange")[: height // 3]
        if not self.count:
            return head
        head.append(heading("Newest first", width, "practice games do not count"))
        rows = [_row(result) for result in self._book.results]
        return [*head, *self.listed(rows, width, height - len(head))]

    def press(self, key: str, character: str = "") -> None:
        if key.lower() == "r" and self.count:
            app, save = self.rehearsal, self._book.results[self.index].save
            app.attempt(lambda: open_replay(app, load(save)))
        else:
            super().press(key, character)

    def choose(self) -> None:
        open_review(self.rehearsal, load(self._book.results[self.index].save))


def _row(result: Result) -> Line:
    won = result.solo and result.sides[0].won
    cells = (
        (Span(result.day, "soft"), 12),
        (Span(result.title), 8),
        (Span(result.setting), 19),
        (Span(f"★ {result.outcome}" if won else result.outcome, "gold strong" if won else ""), 10),
        (Span(result.caveat, "orange"), 9),
    )
    scores = "–".join(str(side.score) for side in result.sides)
    return line(*(line(fit((span,), size), " ") for span, size in cells), Span(scores, "strong"))
