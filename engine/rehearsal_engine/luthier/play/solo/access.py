"""All that the AI's decisions may learn from, or do to, the table.

The engine answers from its state and the companion by asking the player, so a decision must
request a value only when it needs it.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from rehearsal_engine.core.chance import Chance
from rehearsal_engine.luthier.model.ai_cards import ActionCard
from rehearsal_engine.luthier.model.ai_state import Rival
from rehearsal_engine.luthier.model.events import AiEvent

DECKS = {
    "salon": "patrons",
    "guild": "instruments",
    "perform": "performances",
    "repair": "repairs",
}
"""The part of the content that fills each row."""
BACKS = {"salon": "primary", "guild": "family", "perform": "era", "repair": "family"}
"""The field that matches a row's cards to requirements."""
TOKENS = {"guild": "instrument", "perform": "performance", "repair": "repair"}


class Levels(NamedTuple):
    """What a performance asks and scores."""

    middle_at: int
    middle_prestige: int
    top_at: int
    top_prestige: int


class Crowd(NamedTuple):
    """Everyone's tokens in one chair. `others` is not counted beside an instrument."""

    instruments: int
    others: int


class TableAccess(Protocol):
    rival: Rival
    chance: Chance
    actions: Mapping[str, ActionCard]
    """Read only for each card's action and level."""
    note: Callable[[AiEvent], None]

    def value(self, part: str, card: str, field: str) -> Any:
        """One value printed on a card."""

    def values(self, part: str, cards: Sequence[str], field: str) -> list[Any]: ...

    def levels(self, performance: str) -> Levels: ...

    def icons(self, action_card: str) -> tuple[Sequence[str], Sequence[str]]:
        """The trackers it lowers, and those it raises."""

    def row(self, location: str) -> Sequence[str]:
        """Furthest from the deck first; "" is an empty slot."""

    def take(self, location: str, slot: int) -> None: ...

    def draw(self, location: str) -> str:
        """The top card of a row's deck, or ""."""

    def search(self, location: str, backs: Sequence[str], most: int | None) -> str:
        """The deck's first card with one of `backs`, worth at most `most` if given; or ""."""

    def discard(self, cards: tuple[str, ...]) -> None: ...

    def chairs(self, location: str, card: str) -> Sequence[str]:
        """The chairs open to a card's token, left to right."""

    def crowds(self, chairs: Sequence[str]) -> list[Crowd]: ...

    def steals(self, crowds: Mapping[str, Crowd], token: str) -> list[str]:
        """Those of the chairs whose First Chair one more token would take."""

    def place_token(self, chair: str, token: str) -> None: ...

    def claim(self, position: str, highest: bool) -> tuple[str, int] | None:
        """Put a token on a free level of the left, middle or right award: its id and prestige."""
