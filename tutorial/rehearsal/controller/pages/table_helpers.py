"""Helpers for the moments when a real table stalls, and the form that asks who is there."""

from collections.abc import Callable, Sequence
from functools import partial

from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import Field, Item, Page, Prose
from rehearsal.controller.reply import Reply
from rehearsal.controller.typed import is_named, number_in
from rehearsal.guide.score_pad import read_numbers
from rehearsal_engine import RehearsalError, rules_of
from rehearsal_engine.core.real_table import Helper
from rehearsal_engine.core.words import listed


def helpers(nav: Navigator, text: str) -> None:
    known = nav.session.game.rules.real_table().helpers
    items = [Item(each.title, partial(_open, nav, each)) for each in known]
    if not text:
        nav.ask("Helpers", items)
        return
    named = (at for at, each in enumerate(known) if is_named(text, each.title))
    if (at := next(named, number_in(text, len(known)))) is None:
        raise RehearsalError("There is no such helper. Type helpers for the list.")
    items[at].action()


def _open(nav: Navigator, helper: Helper) -> None:
    nav.open(HelperForm(helper, helper.rows or list(nav.session.names().values())).page)


class HelperForm:
    """The answer follows each number as it is typed."""

    def __init__(self, helper: Helper, rows: Sequence[str]) -> None:
        self._helper = helper
        self._grid: dict[str, dict[str, int]] = {row: {} for row in rows}

    def _set(self, row: str, column: str, text: str) -> None:
        self._grid[row].pop(column, None)
        self._grid[row] |= {column: int(text)} if text else {}

    def _read(self, nav: Navigator, text: str) -> None:
        """A line with every row in turn, and commas between the rows. An empty one leaves."""
        if not text.strip():
            return nav.back()
        columns = self._helper.columns
        parts = text.split() if len(columns) == 1 and "," not in text else text.split(",")
        rows = [read_numbers(part, several=True) for part in parts]
        if len(rows) > len(self._grid) or any(len(row) > len(columns) for row in rows):
            raise RehearsalError(f"That is too many numbers. {self._how_to_type}")
        for at, name in enumerate(self._grid):
            self._grid[name] = dict(zip(columns, rows[at] if at < len(rows) else (), strict=False))
        return None

    @property
    def _how_to_type(self) -> str:
        columns = listed(each.lower() for each in self._helper.columns)
        what = f"{columns} for each" if columns else "the numbers"
        return f"Type {what} in this order, with commas between: {', '.join(self._grid)}."

    def _field(self, row: str, column: str) -> Field:
        typed = str(self._grid[row].get(column, ""))
        count, verb = partial(self._set, row, column), "the number" if column else "next"
        return Field(row, typed, count, kind="count", column=column, verb=verb)

    def page(self, nav: Navigator) -> Page:
        helper, grid, lines = self._helper, self._grid, nav.front_end == "lines"
        fields = [self._field(row, column) for row in grid for column in helper.columns]
        told = helper.answer(nav.session.game.content, grid) if any(grid.values()) else []
        ask = f"{self._how_to_type} Enter goes back."
        return Page(
            helper.title,
            [Prose(helper.how, "soft")] * (not (lines and told)),
            fields=() if lines else fields,
            read=partial(self._read, nav),
            foot=[Prose("\n".join(told), "gold strong"), Prose(ask * lines)],
        )


class NamesForm:
    """Asks who is at the table, where nothing else need be chosen."""

    def __init__(self, game: str, then: Callable[[tuple[str, ...]], Reply | None]) -> None:
        self._names, self._then = [""] * rules_of(game).max_players, then

    def _begin(self, names: Sequence[str]) -> Reply | None:
        return self._then(tuple(name.strip() for name in names if name.strip()))

    def page(self, nav: Navigator) -> Page:
        title = "Who is at the table?"
        if nav.front_end == "lines":
            ask = "Type their names in the order they sit, with commas between."
            return Page(title, prompt=ask, read=lambda text: self._begin(text.split(",")))
        fields = [
            Field(f"Person {at + 1}", name, partial(self._names.__setitem__, at))
            for at, name in enumerate(self._names)
        ]
        how = Prose("Go round the table clockwise. Leave the spare rows blank.", "soft")
        return Page(title, [how], [Item("Begin", partial(self._begin, self._names))], fields)
