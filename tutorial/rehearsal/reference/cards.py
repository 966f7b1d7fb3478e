"""The game's cards as the search knows them: by name, and by what is written on them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rehearsal.reference.figures import in_words
from rehearsal.reference.prose import BULLET
from rehearsal_engine.core.content import Card, details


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
        for field, value, source in details(self.card):
            whole = getattr(self.card, field, None)
            shown = in_words(whole) if hasattr(whole, "in_words") else value
            yield f"{BULLET}{_label(field).capitalize()}: {shown} ({source})"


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
