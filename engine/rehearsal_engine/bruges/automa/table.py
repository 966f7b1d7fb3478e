"""All that the Automa may look at when it decides: its own side and the dice.

The engine fills this in from a game. The companion fills it with cards that ask the player
for a value when it is first read, so a decision reads no value that it does not need.
"""

from collections.abc import Mapping
from typing import Protocol

from msgspec import Struct

from rehearsal_engine.bruges.content import AutomaNumbers, Numbers
from rehearsal_engine.bruges.state import Bruges, Player
from rehearsal_engine.bruges.vocabulary import AI


class Face(Protocol):
    @property
    def colour(self) -> str: ...
    @property
    def price(self) -> int: ...
    @property
    def icon(self) -> str: ...
    @property
    def pet(self) -> bool: ...


class Table(Struct, frozen=True, gc=False):
    me: Player
    dice: Mapping[str, int]
    cards: Mapping[str, Face]
    numbers: Numbers
    limits: AutomaNumbers


def table_of(game: Bruges) -> Table:
    state, content = game.state, game.content
    return Table(state.players[AI], state.dice, content.cards, content.numbers, content.automa)
