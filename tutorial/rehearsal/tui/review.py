"""The review: the score chart, where the points came from, and the dearest decisions."""

from __future__ import annotations

from contextlib import suppress
from threading import Event
from typing import TYPE_CHECKING, Any

from rehearsal.controller.frame import Reply
from rehearsal.controller.pages import review as reviewing
from rehearsal.controller.pages.final_score import verdict
from rehearsal.controller.session import Session
from rehearsal.scene import Line, Span, line
from rehearsal.tui.dialogs import Item, Key, Picker, Reader
from rehearsal.tui.final import score_table
from rehearsal.tui.list_page import ListPage
from rehearsal.tui.render.chart import chart_lines
from rehearsal.tui.render.typeset import beside, centred, fit, heading, padded, prose, spread, wrap
from rehearsal.tui.replay import open_replay
from rehearsal.tui.screens.play import PlayScreen
from rehearsal_engine.coach import Cancelled, Mistake, Review, review
from rehearsal_engine.core.game import AnyGame

if TYPE_CHECKING:
    from rehearsal.tui.app import RehearsalApp

BAR, PART, TALLEST_CHART = 40, 22, 26
AROUND_LABEL = 22
"""The cells of a decision's row that go to its marker, round and cost."""


def show_review(app: RehearsalApp, session: Session) -> None:
    open_review(app, session.game)


def open_review(app: RehearsalApp, game: AnyGame) -> None:
    def start(seat: str | None) -> None:
        if seat is not None:
            app.push_screen(ReviewScreen(game.copy(), seat))

    seats = reviewing.reviewable_seats(game)
    if len(seats) == 1:
        start(seats[0])
    else:
        items = [Item(seat, game.name_of(seat)) for seat in seats]
        app.push_screen(Picker("Whose game shall I review?", items), start)


class ReviewScreen(ListPage):
    def __init__(self, game: AnyGame, seat: str) -> None:
        self._view: dict[str, Any] = dict(game.view(seat))
        super().__init__(f"{game.rules.title} review", verdict(self._view))
        self._game, self._seat = game, seat
        self._seats = sorted(game.seats, key=lambda each: each != seat)
        longest = max(map(len, self._view["names"].values()))
        self._column = max(min(longest + 1, 16 // len(game.seats)), 5)
        self._cancelled = Event()
        self._share = 0.0
        self.review: Review | None = None

    def on_mount(self) -> None:
        self.run_worker(self._think, thread=True)

    def on_unmount(self) -> None:
        self._cancelled.set()

    def _think(self) -> None:
        with suppress(Cancelled):
            self.review = review(self._game, self._seat, self._cancelled, self._progress)
            self.call_later(self.redraw)

    def _progress(self, done: int, total: int) -> None:
        self._share = done / total
        self.call_later(self.redraw)

    @property
    def count(self) -> int:
        return len(self.review.mistakes) if self.review else 0

    def keys(self) -> list[Key]:
        if self.review is None:
            return [("Esc", "cancel", "escape")]
        again = [("↑↓", "choose", ""), ("Enter", "play it again", "enter")] if self.count else []
        return [*again, ("P", "all points", "p"), ("R", "replay", "r"), ("Esc", "back", "escape")]

    def press(self, key: str, character: str = "") -> None:
        if key.lower() == "p":
            self.app.push_screen(Reader("Points", lambda width: score_table(self._view, width)))
        elif key.lower() == "r" and self.review is not None:
            mistakes = self.review.mistakes
            open_replay(self.rehearsal, self._game, mistakes[self.index].number if mistakes else 0)
        else:
            super().press(key, character)

    def choose(self) -> None:
        if self.review is None:
            return
        app, mistake = self.rehearsal, self.review.mistakes[self.index]
        app.play(reviewing.play_again(self.review, mistake))
        if isinstance(table := app.screen, PlayScreen):
            table.call_after_refresh(table.answer, Reply("info", reviewing.reminder(mistake)))

    def body(self, width: int, height: int) -> list[Line]:
        found = self.review
        if found is None:
            return self._waiting(width, height)
        below = self._decisions(found, width)
        room = min(height - len(below) - 1, TALLEST_CHART)
        right = min(PART + self._column * len(self._seats), width // 2)
        left = width - right - 2
        names = {seat: self._view["names"][seat] for seat in self._seats}
        chart = [heading("The score", left), *chart_lines(found.chart, names, left, room - 1)]
        top = beside([(chart, left), (self._sources(found, right, room), right)], "  ")
        return [*padded(top, room), (), *below]

    def _waiting(self, width: int, height: int) -> list[Line]:
        done = round(self._share * BAR)
        bar = line(Span("━" * done, "gold"), Span("┄" * (BAR - done), "soft"))
        rows = [line("The coach is going through your decisions."), (), bar]
        rows.append(line(Span(f"{self._share:.0%}", "soft")))
        return [*[()] * (height // 2 - 2), *(centred(row, width) for row in rows)]

    def _sources(self, found: Review, width: int, height: int) -> list[Line]:
        """The largest first, with any that do not fit added together."""
        seats, column = self._seats, self._column
        parts = dict.fromkeys(part for seat in seats for part in found.sources[seat])
        rows = [(part, [found.sources[seat].get(part, 0) for seat in seats]) for part in parts]
        rows = sorted((row for row in rows if any(row[1])), key=lambda row: -max(map(abs, row[1])))
        if len(rows) > height - 2 > 0:
            rest = [points for _, points in rows[height - 3 :]]
            rows[height - 3 :] = [("All the rest", [*map(sum, zip(*rest, strict=True))])]
        room = max(width - column * len(seats), 1)

        def row(label: Line, cells: list[object], tone: str = "") -> Line:
            texts = (f"{str(cell)[: column - 1]:>{column}}" for cell in cells)
            figures = (
                Span(text, f"{seat} {tone}") for seat, text in zip(seats, texts, strict=True)
            )
            return line(fit(label, room), *figures)

        view = self._view
        names = [view["names"][seat] for seat in seats]
        short = (name if len(name) < column else name[:3] for name in names)
        return [
            row(heading("Points", room), [*short], "strong"),
            *(
                row(line(Span(part[:1].upper() + part[1:], "soft")), [n or "·" for n in points])
                for part, points in rows
            ),
            row(line(Span("Total", "strong")), [view["scores"][seat] for seat in seats], "strong"),
        ]

    def _decisions(self, found: Review, width: int) -> list[Line]:
        if not found.mistakes:
            return prose(reviewing.findings(found), width, "good")
        rows = [
            spread(
                line(Span(f"{reviewing.when(each):<9}", "soft"), each.played_label),
                line(Span(f" ≈{reviewing.cost_of(each)}", "bad")),
                width - 2,
            )
            for each in found.mistakes
        ]
        details = [_lesson_of(each, width) for each in found.mistakes]
        return [
            heading(reviewing.findings(found), width),
            *self.listed(rows, width, len(rows)),
            *padded(details[self.index], max(map(len, details))),
        ]


def _lesson_of(mistake: Mistake, width: int) -> list[Line]:
    better = Span(f"{mistake.better_label.rstrip('.')}. ", "good strong")
    is_cut = len(mistake.played_label) > width - AROUND_LABEL
    played = wrap(mistake.played_label, width, Span("  Played: ", "soft")) if is_cut else []
    return played + wrap(line(better, mistake.why), width, Span("  Better: ", "teal"))
