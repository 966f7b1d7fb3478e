"""What a game offers people who play it with the real box: final scoring, and helpers.

They are its `Rules.real_table`, and work from what people can count, never from a game's state.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from rehearsal_engine.core.options import OptionValue

Counts = Mapping[str, Sequence[int]]
"""One person's answers, by the name of the category. Every category has an entry."""
Grid = Mapping[str, Mapping[str, int]]
"""What was typed into a helper, by row and then by column. Blanks are left out."""
BY_REPORT = "We have this rule only by report"


class Category(NamedTuple):
    """One question of final scoring."""

    name: str
    question: str
    points: Callable[[Counts], int] | None
    """None for a count that scores nothing by itself."""
    figures: tuple[str, ...] = ()
    """The fields of the content's `numbers` that the points rest on."""
    several: bool = False
    """The answer is a number for each card or piece."""
    only_for_ties: bool = False


class Helper(NamedTuple):
    """Settles one question on which a table stalls."""

    title: str
    how: str
    answer: Callable[[Any, Grid], list[str]]
    """Given the content, it says what follows. It is asked only once something is typed."""
    rows: tuple[str, ...] = ()
    """With none, there is a row for each person."""
    columns: tuple[str, ...] = ("",)


class RealTable(NamedTuple):
    categories: Callable[[Any, int, Mapping[str, OptionValue]], list[Category]]
    """Given the content, the number of people and the game's options."""
    tie_value: Callable[[Any, Counts], int]
    """Of people who are level on points, the one with the most of this wins."""
    helpers: tuple[Helper, ...]
    start_passes_on: bool = False
    """The turn order is the order of the seats, begun one seat later each round."""


def added_up(name: str, question: str, *, several: bool = True) -> Category:
    """A category whose points people read off their cards or the board."""
    return Category(name, question, lambda counts: sum(counts[name]), several=several)
