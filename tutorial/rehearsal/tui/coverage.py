"""How much of each deck is the published game's, and the way in to correcting it."""

from __future__ import annotations

from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from rehearsal.controller.corrections import Box, known_share, totals
from rehearsal.packs import Coverage
from rehearsal.scene import Line, Span, line
from rehearsal.tui.correcting import SOURCE_TONES, correct
from rehearsal.tui.dialogs import Item, Key
from rehearsal.tui.list_page import ListPage
from rehearsal.tui.render.typeset import fit, prose, toned, width_of
from rehearsal.tui.sifting import Sifter

if TYPE_CHECKING:
    from rehearsal.tui.app import RehearsalApp

NAME, WIDEST_BAR = 18, 50


def show_coverage(app: RehearsalApp) -> None:
    app.push_screen(CoverageScreen(Box(app.game, app.pack)))


class CoverageScreen(ListPage):
    def __init__(self, box: Box) -> None:
        super().__init__(box.rules.title, "Where its values come from")
        self._box = box
        self._parts = box.coverage()
        self._told = ""

    @property
    def count(self) -> int:
        return len(self._parts)

    def keys(self) -> list[Key]:
        return [("↑↓", "choose", ""), ("Enter", "correct", "enter"), ("Esc", "back", "escape")]

    def body(self, width: int, height: int) -> list[Line]:
        whole = totals(self._parts)
        names = [Span(f" {source}", SOURCE_TONES[source]) for source in whole]
        head = line(" " * (NAME + 2), *names, Span(" known", "soft"))
        cards = self._box.pack.name if self._box.pack else "built in"
        about = f"Cards: {cards}. A stand-in is our own value, not the published one."
        foot = [
            toned(line("  ", _row("All values", whole, width - 2)), "strong on-card"),
            *prose(self._told or about, width, "good" if self._told else "soft"),
        ]
        rows = [_row(_name(part), part.counts, width - 2) for part in self._parts]
        return [head, *self.listed(rows, width, height - len(foot) - 1), *foot]

    def choose(self) -> None:
        part, self._told = self._parts[self.index], ""
        if part.cards:
            self._browse(part, "")
        else:
            correct(self.rehearsal, self._box, part.part, self._saved)

    def _saved(self, told: str) -> None:
        self._parts, self._told = self._box.coverage(), " ".join(told.split())
        self.redraw()

    def _browse(self, part: Coverage, last: str) -> None:
        def chosen(key: str | None) -> None:
            def saved(told: str) -> None:
                self._saved(told)
                self._browse(part, key or "")

            if key is not None:
                correct(self.rehearsal, self._box, key, saved)

        cards = self._box.cards(part.part)
        items = [Item(c.key, c.title, note=f"{c.known} of {c.values} known") for c in cards]
        index = next((at for at, card in enumerate(cards) if card.key == last), 0)
        self.app.push_screen(Sifter(part.label, items, self._told, index), chosen)


def _name(part: Coverage) -> str:
    return f"{part.label} ({part.cards})" if part.cards else part.label


def _row(name: str, counts: dict[str, int], width: int) -> Line:
    figures = [
        Span(f"{count or '·':>{len(source) + 1}}", "" if count else "faint")
        for source, count in counts.items()
    ]
    row = line(fit(line(name), NAME), *figures, f" {known_share(counts):>4}% ")
    return fit(line(row, _bar(counts, min(width - width_of(row), WIDEST_BAR))), width)


def _bar(counts: dict[str, int], width: int) -> Line:
    """Solid for what is known, and dotted for stand-ins."""
    total = max(sum(counts.values()), 1)
    edges = [0, *(round(edge * width / total) for edge in accumulate(counts.values()))]
    *known, unknown = (right - left for left, right in pairwise(edges))
    solid = (
        Span("■" * size, SOURCE_TONES[name]) for name, size in zip(counts, known, strict=False)
    )
    return line(*solid, Span("·" * unknown, "soft"))
