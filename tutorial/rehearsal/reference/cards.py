"""The game's cards as the search knows them: by name, and by what is written on them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rehearsal.reference.figures import in_words
from rehearsal.reference.prose import BULLET
from rehearsal_engine.core.content import Card, details
from rehearsal_engine.core.content.sources import STAND_IN
from rehearsal_engine.core.content.stand_ins import (
    SEE_CARD,
    is_whole,
    known_details,
    parts_of,
    real_names,
    renamed,
)


@dataclass(frozen=True)
class Listed:
    deck: str
    card: Card
    real_box: bool = False

    def names(self) -> list[str]:
        """`R18 Open Seam` is also `r18` and `Open Seam`."""
        code, _, rest = self.card.name.partition(" ")
        short = [rest] if rest and code.lower() == self.card.id else []
        return [self.card.name, self.card.id, *short]

    def values(self) -> Iterator[str]:
        for label, shown, source in self._details():
            yield f"{BULLET}{label.capitalize()}: {shown} ({source})"

    def in_a_sentence(self) -> str:
        """All that the card says, with only its stand-ins marked."""
        parts = [
            f"{label} {shown}" + f" ({STAND_IN})" * (source == STAND_IN)
            for label, shown, source in self._details()
            if label != "name"
        ]
        if self.real_box and not is_whole(self.card):
            parts.append(f"for the rest, {SEE_CARD}" if parts else SEE_CARD)
        return f"{self.card.name}: {'; '.join(parts)}."

    def _details(self) -> Iterator[tuple[str, str, str]]:
        for field, value, source in (known_details if self.real_box else details)(self.card):
            whole = getattr(self.card, field, None)
            yield _label(field), in_words(whole) if hasattr(whole, "in_words") else value, source


def cards_of(content: Any, real_box: bool = False) -> list[Listed]:
    parts = parts_of(renamed(content) if real_box else content)
    return [
        Listed(_label(part).replace("ai ", "AI "), card, real_box)
        for part, deck in parts.items()
        if isinstance(deck, dict)
        for card in deck.values()
        if not real_box or card.id in real_names(content)
    ]


def _label(field: str) -> str:
    return field.replace("_", " ").replace(".", " ")
