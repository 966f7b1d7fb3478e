"""Final scoring from what people count. The arithmetic is the engine's own."""

import re
from collections.abc import Mapping, Sequence

from rehearsal_engine import RehearsalError
from rehearsal_engine.core.content.stand_ins import is_known
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.real_table import Category, Counts, added_up

Entered = dict[str, dict[str, tuple[int, ...]]]
"""By seat, and then by the name of the category."""
_NUMBER = re.compile(r"\$?[0-9]{1,3}")
_MOST_NUMBERS = 40


def read_numbers(text: str, *, several: bool) -> tuple[int, ...]:
    """`3`, or for `several` also `3 5`, `3, 5` or `3+5`."""
    parts = re.findall(r"[^\s,+]+", text)
    if not all(map(_NUMBER.fullmatch, parts)) or len(parts) > (_MOST_NUMBERS if several else 1):
        how = "numbers from 0 to 999, such as: 3 5" if several else "one number from 0 to 999."
        raise RehearsalError(f"Type {how}")
    return tuple(int(part.lstrip("$")) for part in parts)


class ScorePad:
    def __init__(self, game: AnyGame, seats: Sequence[str], entered: Entered) -> None:
        self._content, self._table = game.content, game.rules.real_table()
        self.seats, self.entered = seats, entered
        asked = self._table.categories(game.content, len(seats), game.record.options)
        self.categories = [self._without_stand_ins(each) for each in asked]

    def _without_stand_ins(self, category: Category) -> Category:
        """Where our table of points is made up, people give the points themselves."""
        if all(is_known(self._content.numbers, field) for field in category.figures):
            return category
        question = "How many points is that for you? See the board or your rulebook."
        return added_up(category.name, question, several=False)

    @property
    def asked(self) -> list[Category]:
        """What only breaks a tie is left out while there is none."""
        return [each for each in self.categories if self.tied or not each.only_for_ties]

    def counts(self, seat: str) -> Counts:
        """A blank counts as none."""
        return {c.name: self.entered.get(seat, {}).get(c.name, ()) for c in self.categories}

    def parts(self, seat: str) -> dict[str, int]:
        counts = self.counts(seat)
        return {each.name: each.points(counts) for each in self.categories if each.points}

    @property
    def totals(self) -> dict[str, int]:
        return {seat: sum(self.parts(seat).values()) for seat in self.seats}

    @property
    def tied(self) -> bool:
        totals = self.totals
        return len(_best(totals)) > 1 and any(totals.values())

    @property
    def tie_values(self) -> dict[str, int]:
        """For each seat that has the most points."""
        leaders = _best(self.totals)
        return {seat: self._table.tie_value(self._content, self.counts(seat)) for seat in leaders}

    @property
    def winners(self) -> list[str]:
        return _best(self.tie_values)


def _best(values: Mapping[str, int]) -> list[str]:
    return [seat for seat, value in values.items() if value == max(values.values())]
