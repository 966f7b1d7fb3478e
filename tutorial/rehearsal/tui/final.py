"""The final score, with where each side's points came from."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from rehearsal.controller.pages.final_score import ranking, verdict
from rehearsal.controller.results import advice_after
from rehearsal.controller.session import Session
from rehearsal.scene import Line, Span, line
from rehearsal.tui.dialogs import Item, Key, Picker, list_rows
from rehearsal.tui.entries import AFTER_GAME
from rehearsal.tui.render.typeset import centred, fit, toned, width_of, window

if TYPE_CHECKING:
    from rehearsal.tui.app import RehearsalApp

PART = 22


def show_final_score(app: RehearsalApp, session: Session) -> None:
    items = [Item(partial(entry.open, app, session), entry.label) for entry in AFTER_GAME]
    items += [Item(None, "Look at the final board"), Item(app.to_menu, "Main menu")]
    screen = FinalScore(session.frame().view, items, advice_after(session.game))
    app.push_screen(screen, lambda action: app.attempt(action) if action else None)


class FinalScore(Picker):
    def __init__(self, view: dict[str, Any], items: list[Item], advice: str = "") -> None:
        super().__init__("Final score", items, advice)
        self._view = view
        self._top = 0

    def wanted_height(self, width: int) -> int:
        return len(score_table(self._view, width)) + len(self.items) + 2

    def body(self, width: int, height: int) -> list[Line]:
        head = centred(line(Span(f"★  {verdict(self._view)}  ★", "gold strong")), width)
        room = height - len(self.items) - 2
        *parts, total = score_table(self._view, width)
        table, self._top = window(parts, self._top, room - 1)
        advice = centred(line(Span(self.text, "teal")), width)
        return [
            head,
            *table,
            total,
            advice,
            *list_rows(self.items, self.index, width, len(self.items)),
        ]

    def keys(self) -> list[Key]:
        return [*super().keys()[:-1], ("Esc", "the board", "escape")]

    def press(self, key: str, character: str = "") -> None:
        if key in ("pageup", "pagedown"):
            self._top += 5 if key == "pagedown" else -5
        else:
            super().press(key, character)


def score_table(view: dict[str, Any], width: int) -> list[Line]:
    seats, breakdown = ranking(view), view["breakdown"]
    column = max((width - PART) // len(seats), 5)
    parts = dict.fromkeys(part for seat in seats for part, n in breakdown[seat].items() if n)
    most = max((points for seat in seats for points in breakdown[seat].values()), default=0)

    def row(label: Span, cells: list[Line]) -> Line:
        return line(fit((label,), PART), *(fit(cell, column) for cell in cells))

    def cell(seat: str, part: str) -> Line:
        if part not in breakdown[seat]:
            return line(Span("  ·", "soft"))
        points = breakdown[seat][part]
        figure = line(f"{points:>3} ")
        bar = -(-max(points, 0) * (column - width_of(figure) - 1) // max(most, 1))
        return line(figure, Span("■" * bar, seat))

    names = [line(Span(f" {view['names'][seat]} ", f"{seat} chip")) for seat in seats]
    totals = [line(Span(f"{view['scores'][seat]:>3}", seat)) for seat in seats]
    return [
        row(Span(""), names),
        *(row(Span(p[:1].upper() + p[1:], "soft"), [cell(s, p) for s in seats]) for p in parts),
        toned(row(Span("Total"), totals), "strong on-lit"),
    ]
