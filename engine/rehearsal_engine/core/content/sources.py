"""Where each game value comes from. A value that claims no source is a stand-in."""

from typing import Any, NamedTuple

from msgspec import Struct

STAND_IN = "stand-in"
SOURCES = ("owner", "printed", "derived", "reported")
"""The sources a value can claim, strongest first."""


class Sourced(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Each list names the fields with that source; `gifts.1` is the first entry of `gifts`."""

    printed: tuple[str, ...] = ()
    derived: tuple[str, ...] = ()
    reported: tuple[str, ...] = ()
    owner: tuple[str, ...] = ()

    def source_of(self, field: str) -> str:
        whole = field.partition(".")[0]
        for source in SOURCES:
            claimed = getattr(self, source)
            if field in claimed or whole in claimed:
                return source
        return STAND_IN


class Card(Sourced, frozen=True, kw_only=True):
    """An entry of a deck. Its id is its key in the file, and is unique within the game."""

    id: str
    name: str


class Detail(NamedTuple):
    field: str
    value: str
    source: str


def details(item: Sourced) -> list[Detail]:
    """Each value of `item` with its source. A list of mixed sources gets a line per entry."""
    found = []
    for field in sorted(item.__struct_fields__, key=lambda field: field != "name"):
        value = getattr(item, field)
        if field in SOURCES or field == "id" or not _shown(value):
            continue
        sources = _sources(item, field)
        if len(set(sources)) > 1:
            entries = enumerate(zip(value, sources, strict=True), 1)
            found += [Detail(f"{field}.{n}", _shown(each), source) for n, (each, source) in entries]
        else:
            found.append(Detail(field, _shown(value), sources[0]))
    return found


def weakest_source(item: Sourced, field: str) -> str:
    """The source of a whole value: a list is only as well known as its weakest entry."""
    return max(_sources(item, field), key=(*SOURCES, STAND_IN).index)


def _sources(item: Sourced, field: str) -> list[str]:
    """Of each entry of a list, or else of the one value."""
    value = getattr(item, field)
    entries = range(1, len(value) + 1) if isinstance(value, tuple) else ()
    return [item.source_of(f"{field}.{n}") for n in entries] or [item.source_of(field)]


def find_card(content: Any, card: str) -> tuple[str, Card] | None:
    """The deck that holds the id `card`, and the card."""
    for part in content.__struct_fields__:
        deck = getattr(content, part)
        if isinstance(deck, dict) and card in deck:
            return part, deck[card]
    return None


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return "; ".join(map(_shown, value))
    return "" if value is None else str(value)
