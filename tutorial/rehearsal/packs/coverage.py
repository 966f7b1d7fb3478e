"""How much of each deck is known, and how much is still a stand-in."""

from collections import Counter
from typing import Any, NamedTuple

from rehearsal_engine.core.content import details
from rehearsal_engine.core.content.shapes import label, parts_of
from rehearsal_engine.core.content.sources import STAND_IN

COLUMNS = ("printed", "derived", "reported", "owner", STAND_IN)


class Coverage(NamedTuple):
    part: str
    label: str
    cards: int
    """0 for a part that is not a deck, such as the dice."""
    counts: dict[str, int]
    """How many values have each source, in the order of `COLUMNS`."""


def coverage(content: Any) -> list[Coverage]:
    found = []
    for name, part in parts_of(type(content)).items():
        value = getattr(content, name)
        items = value.values() if part.is_deck else [value]
        tally = Counter(detail.source for item in items for detail in details(item))
        counts = {source: tally[source] for source in COLUMNS}
        found.append(Coverage(name, label(name), len(value) if part.is_deck else 0, counts))
    return found
