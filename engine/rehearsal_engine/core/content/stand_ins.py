"""Keeps our stand-ins from passing for the published game. It all follows each value's source.

In a practice game, text says `MARK` after a made-up rule or board figure; screens draw it as a
sign. With the real box a stand-in is absent:

- `Scope(..., real_box=True)` fills a lesson's placeholders, and `reference.figures.fill` a rules
  page's, with `SEE_CARD` or `SEE_RULEBOOK` in place of each stand-in.
- `Reference.load(..., real_box=True)` and `Lookup(..., real_box=True)` hold no stand-in at all.
- `without_made_up` drops each sentence that its author marked as ours.
- `guarded(content)` raises `StandInError` when a stand-in is read, so whatever is worked out from
  it without that error rests on none.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import wraps
from types import FunctionType
from typing import Any, TypeVar

from msgspec import structs

from rehearsal_engine.core.content.sources import (
    SOURCES,
    STAND_IN,
    Card,
    Detail,
    Sourced,
    details,
    weakest_source,
)

HOUSE_RULE = "house rule"
MARK = f" ({STAND_IN})"
SEE_CARD, SEE_RULEBOOK = "see the card", "see your rulebook"
PRACTICE_DECK, SCENARIOS = "cards", "scenarios"
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_CONTENTS_KEPT = 4

C = TypeVar("C")
T = TypeVar("T")


class StandInError(Exception):
    """A value that we made up was asked for on behalf of the real box."""


def once_per_content(work: Callable[..., T]) -> Callable[..., T]:
    """Remembers the results for the last few contents. Other arguments must follow from it."""
    kept: dict[int, tuple[Any, T]] = {}

    @wraps(work)
    def recall(content: Any, *fixed: Any) -> T:
        if (found := kept.get(id(content))) is None:
            if len(kept) >= _CONTENTS_KEPT:
                kept.clear()
            found = kept[id(content)] = content, work(content, *fixed)
        return found[1]

    return recall


def source_of_value(item: Sourced, field: str) -> str:
    """Of a whole field, or of one entry such as `gifts.2`."""
    return item.source_of(field) if "." in field else weakest_source(item, field)


def is_known(item: Sourced, field: str) -> bool:
    return field == "id" or source_of_value(item, field) != STAND_IN


def is_whole(card: Card) -> bool:
    """Whether every value that a card of its kind must have is known."""
    return all(is_known(card, each.name) for each in structs.fields(card) if each.required)


def mark(item: Sourced, field: str) -> str:
    """What follows that value in a practice game's text."""
    return "" if is_known(item, field) else MARK


def without_made_up(paragraph: str) -> str:
    """Leaves out each sentence that says “(stand-in)” or “(house rule)”."""
    kept = (s for s in _SENTENCE_END.split(paragraph) if MARK not in s)
    return " ".join(each for each in kept if f"({HOUSE_RULE})" not in each)


def fields_of(item: Sourced) -> list[str]:
    return [field for field in item.__struct_fields__ if field not in (*SOURCES, "id")]


def parts_of(content: Any) -> dict[str, Any]:
    """Each deck, and each set of figures, by the name of its file."""
    return structs.asdict(content)


def cards_in(content: Any) -> list[Card]:
    decks = (deck for deck in parts_of(content).values() if isinstance(deck, dict))
    return [card for deck in decks for card in deck.values()]


@once_per_content
def real_names(content: Any) -> dict[str, str]:
    """By id, the printed name or code of each card that we know to be in the box."""
    cards, names = cards_in(content), {}
    known = [getattr(card, f) for card in cards for f in fields_of(card) if is_known(card, f)]
    listed = {each for value in known if isinstance(value, tuple) for each in value}
    for card in cards:
        if is_known(card, "name"):
            names[card.id] = card.name
        elif re.fullmatch(r"[a-z]\d+", card.id) and (card.id in listed or known_details(card)):
            names[card.id] = card.id.upper()
    return names


def known_details(card: Card) -> list[Detail]:
    """A card's values without its stand-ins. Of a list that is partly known, each known entry."""
    found = [each for each in details(card) if each.source != STAND_IN]
    return [each for each in found if "." in each.field or is_known(card, each.field)]


@once_per_content
def stand_ins_of(content: Any, board_parts: Sequence[str]) -> list[str]:
    """Each made-up figure of the board, and `PRACTICE_DECK` if any card has a made-up value.

    A figure is `numbers.tier_fees.3` and also `numbers.tier_fees`; an entry of one of the
    `board_parts` is `tracks.craft-2` and also `tracks`.
    """
    return list(dict.fromkeys(_stand_ins(content, board_parts)))


def _stand_ins(content: Any, board_parts: Sequence[str]) -> Iterator[str]:
    for name, part in parts_of(content).items():
        if not isinstance(part, dict):
            for field in made_up_fields(part):
                yield from (f"{name}.{field.partition('.')[0]}", f"{name}.{field}")
        elif name != SCENARIOS:
            for key in (key for key, card in part.items() if made_up_fields(card)):
                yield from (name, f"{name}.{key}") if name in board_parts else (PRACTICE_DECK,)


def made_up_fields(item: Sourced) -> list[str]:
    """Each field, or entry of a list, that shows a stand-in. A title changes nothing in play."""
    hidden = ("name", *(each.name for each in structs.fields(item) if each.default is False))
    found = (each.field for each in details(item) if each.source == STAND_IN)
    return [field for field in found if field not in hidden or getattr(item, field) is True]


def _each_item(content: C, change: Callable[[Any], Any]) -> C:
    parts = {
        name: {key: change(card) for key, card in part.items()}
        if isinstance(part, dict)
        else change(part)
        for name, part in parts_of(content).items()
    }
    return type(content)(**parts)


@once_per_content
def renamed(content: Any) -> Any:
    """The same values, with every card called by its real name or else `SEE_CARD`."""
    names = real_names(content)

    def rename(item: Sourced) -> Sourced:
        if not isinstance(item, Card):
            return item
        return structs.replace(item, name=names.get(item.id, f"({SEE_CARD})"))

    return _each_item(content, rename)


@once_per_content
def guarded(content: Any) -> Any:
    """Content that reads as `content` does, but raises `StandInError` in place of a stand-in."""
    names = real_names(content)
    return _each_item(content, lambda item: _Guarded(item, names.get(getattr(item, "id", ""))))


class _Guarded:
    def __init__(self, item: Sourced, name: str | None) -> None:
        self._item, self._name = item, name

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """So that `isinstance` and `match` still tell a patron from a repair."""
        return type(self._item)

    def __getattr__(self, field: str) -> Any:
        item = self._item
        if field == "name" and self._name:
            return self._name
        if field not in fields_of(item):
            member = getattr(type(item), field, None)
            if isinstance(member, property | FunctionType):
                return member.__get__(self)
            return getattr(item, field)
        if is_known(item, field):
            return getattr(item, field)
        if isinstance(getattr(item, field), tuple):
            return _GuardedList(item, field)
        raise StandInError(field)


class _GuardedList(Sequence[Any]):
    """Some entries may be known. Its length is not."""

    def __init__(self, item: Sourced, field: str) -> None:
        self._item, self._field = item, field

    def __getitem__(self, index: Any) -> Any:
        if not is_known(self._item, f"{self._field}.{index + 1 if type(index) is int else ''}"):
            raise StandInError(self._field)
        return getattr(self._item, self._field)[index]

    def __iter__(self) -> Iterator[Any]:
        raise StandInError(self._field)

    def __len__(self) -> int:
        raise StandInError(self._field)


def known_or(other: T, work: Callable[[], T]) -> T:
    """What `work` makes of guarded content, or `other` if it needs a stand-in."""
    try:
        return work()
    except StandInError:
        return other
