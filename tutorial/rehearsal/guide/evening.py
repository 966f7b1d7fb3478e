"""Where a table has got to in the guide: the round, the page and the turn order."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from rehearsal.guide.pages import NO_LAST_ROUND, GuidePage, Moment
from rehearsal.guide.reading import ENDING, OPENING, ROUND
from rehearsal.guide.score_pad import Entered
from rehearsal_engine.core.content.sources import STAND_IN
from rehearsal_engine.core.game import AnyGame

Round = Annotated[int, Meta(ge=0, le=NO_LAST_ROUND)]
Pages = Callable[[str, Moment], list[GuidePage]]
"""Gives the pages of one part of the guide, at a moment."""
RESULT = GuidePage("The result", "", [], "", "", "final-scoring")


class Evening(Struct):
    """All that a save keeps of the guide."""

    seats: Annotated[tuple[str, ...], Meta(min_length=2)]
    first: Round
    """The round at which the guide was taken up, or 0 for the score pad alone."""
    round: Round
    lesson: bool = False
    page: str = ""
    last: Round = 0
    """The last round, once the table has said so, in a game of no fixed length."""
    orders: dict[int, tuple[str, ...]] = {}
    """The turn order, by the round from which it holds."""
    advice: dict[str, str] = {}
    counts: Entered = {}
    category: str = ""
    """The one that the score pad is at."""


class Leaf(NamedTuple):
    """A page in its place in the evening."""

    part: str
    round: int
    page: GuidePage

    @property
    def id(self) -> str:
        where = f"{self.part} {self.round}" if self.part == ROUND else self.part
        return f"{where}: {self.page.title}"


def fixed_rounds(game: AnyGame) -> int:
    """0 for a game whose length is not fixed, or not known."""
    numbers = game.content.numbers
    return 0 if numbers.source_of("rounds") == STAND_IN else int(numbers.rounds)


def turn_order(game: AnyGame, evening: Evening, round_: int) -> tuple[str, ...]:
    since = max((each for each in evening.orders if each <= round_), default=evening.first)
    order = evening.orders.get(since, evening.seats)
    passed = (round_ - since) % len(order) * game.rules.real_table().start_passes_on
    return order[passed:] + order[:passed]


def moment_of(game: AnyGame, evening: Evening, round_: int) -> Moment:
    order = tuple(map(game.name_of, turn_order(game, evening, round_)))
    last = fixed_rounds(game) or evening.last or NO_LAST_ROUND
    return Moment(round_, evening.first, last, len(order), order, int(evening.lesson))


def leaves(pages: Pages, game: AnyGame, evening: Evening) -> list[Leaf]:
    """Every page of the evening. Until the last round is known, it runs one round ahead."""
    first = evening.first
    last = fixed_rounds(game) or evening.last or min(evening.round + 1, NO_LAST_ROUND)
    playing = [(OPENING, first), *((ROUND, each) for each in range(first, last + 1))]
    found = [
        Leaf(part, round_, page)
        for part, round_ in (*(playing if first else ()), (ENDING, last))
        for page in pages(part, moment_of(game, evening, round_))
    ]
    return [*found, Leaf("result", last, RESULT)]
