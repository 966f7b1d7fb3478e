"""The game's cards as the search knows them: by name, and by what is written on them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rehearsal.reference.figures import in_words
from rehearsal.reference.prose import BULLET
from rehearsal_engine.core.content import Card, details
from rehearsal_engine.core.content.sources import STAND_IN


@dataclass(frozen=True)
class Listed:
    deck: str
    card: Card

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
        return f"{self.card.name}: {'; '.join(parts)}."

    def _details(self) -> Iterator[tuple[str, str, str]]:
        for field, value, source in details(self.card):
            whole = getattr(self.card, field, None)
            yield _label(field), in_words(whole) if hasattr(whole, "in_words") else value, source


def cards_of(content: Any) -> list[Listed]:
    parts = {part: getattr(content, part) for part in content.__struct_fields__}
    return [
        Listed(_label(part).replace("ai ", "AI "), card)
        for part, deck in parts.items()
        if isinstance(deck, dict)
        for card in deck.values()
    ]


def _label(field: str) -> str:
    return field.replace("_", " ").replace(".", " ")
