"""Applies one file of a pack to one deck: changes, new cards and removals."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from msgspec import structs

from rehearsal_engine.core.content import limits
from rehearsal_engine.core.content.building import FAILED, Builder, joined
from rehearsal_engine.core.content.overlay import Names, Overlay, Typed, laid_over
from rehearsal_engine.core.content.problems import (
    line_in,
    line_of,
    nearest,
    quoted,
    refusal,
    suggest,
)
from rehearsal_engine.core.content.shapes import described, shape_of, slug, values_of
from rehearsal_engine.core.content.sources import SOURCES, Card
from rehearsal_engine.core.words import listed

REMOVE = "remove"
LIKE = "like"
"""A new card may take the values it lacks from another card, as stand-ins."""
_NUMBERED = re.compile(r"#?([a-z]?)[ -]?0*([0-9]+)(?: [^0-9].*)?", re.IGNORECASE)
"""`4`, `R04` or `R4 Cracked Reed`."""


class Entry(NamedTuple):
    written: str
    """The id or name that the file calls the card by."""
    typed: Typed
    line: int


def headings(kind: type[Card]) -> list[str]:
    """All that a pack may say about a card."""
    return ["id", *values_of(kind), REMOVE, LIKE, *SOURCES]


def is_copied(typed: Typed) -> bool:
    """Only the built-in files claim these sources."""
    return any(source in typed for source in SOURCES if source != "owner")


class DeckChange:
    def __init__(
        self, builder: Builder, kind: type[Card], base: Mapping[str, Card], everything: Names
    ) -> None:
        self.builder, self.kind, self.base = builder, kind, base
        self.names = Names(base.values())
        self.overlay = Overlay(builder, kind, base.values(), everything)
        self.lines: dict[str, int] = {}
        """Where each card is mentioned, by id."""

    def apply(self, data: Any, replace: bool, copied: bool) -> dict[str, Card]:
        """`data` is a list of cards, or a mapping from id to card."""
        entries = list(self._entries(data))
        copied = copied or any(is_copied(entry.typed) for entry in entries)
        deck = {} if replace else dict(self.base)
        for entry in entries:
            key = self._key(entry)
            if key is None:
                continue
            if self._removed(key, entry):
                deck.pop(key, None)
            elif (card := self._card(key, entry, deck, copied)) is not FAILED:
                deck[key] = card
        self._check_numbers(entries, deck)
        return deck

    def _check_numbers(self, entries: list[Entry], deck: Mapping[str, Card]) -> None:
        """A card's number, written another way, must not add a second card of that number."""
        numbered = {
            (letter, found[2]): key
            for key in self.base
            if key in deck and (found := _NUMBERED.fullmatch(key))
            for letter in (found[1], "")
        }
        for entry in entries:
            key, found = self.names.key(entry.written), _NUMBERED.fullmatch(entry.written)
            twin = found and numbered.get((found[1].lower(), found[2]))
            if twin and key in deck and key not in self.base:
                cause = f"{quoted(entry.written)} would be a new card beside {quoted(twin)}."
                advice = f"Give it the id {twin} to change that card, or {twin}-2 to have both."
                self.builder.report(entry.line, "", cause, advice)

    def _entries(self, data: Any) -> Iterator[Entry]:
        if not isinstance(data, dict | list):
            if data is not None:
                advice = "Start each card with its id and a colon, with its values indented below."
                self.builder.report(1, "", f"{quoted(data)} is not a deck of cards.", advice)
            return
        if len(data) > limits.CARDS:
            cause = f"This deck goes past the limit of {limits.CARDS:,} cards."
            raise refusal(self.builder.file, 0, cause, "Remove the cards that you do not need.")
        known = headings(self.kind)
        for key, card in data.items() if isinstance(data, dict) else enumerate(data):
            written = key if isinstance(key, str) else ""
            line = line_of(data, key, line_of(card))
            typed = self.builder.written(card, known, line, written and quoted(written))
            if typed is not FAILED:
                yield Entry(self._called(written, typed, line), typed, line)

    def _called(self, key: str, typed: dict[str, tuple[Any, int]], line: int) -> str:
        own_id = str(typed.pop("id", ("", 0))[0])
        if key and own_id and slug(key) != slug(own_id):
            cause = f"This card is called both {quoted(key)} and {quoted(own_id)}."
            self.builder.report(line, "", cause, "Remove its id line.")
        if key or own_id:
            return key or own_id
        name = str(typed.get("name", ("", 0))[0])
        found = self.base.get(self.names.find(name) or "")
        if found is not None and slug(found.name) != slug(name):
            del typed["name"]  # it only picks the card
        return name

    def _key(self, entry: Entry) -> str | None:
        key = self.names.key(entry.written)
        if not key:
            cause, advice = "This card has no id or name.", "Give it one, or remove it."
        elif len(key) > limits.NAME_LENGTH:
            cause, advice = f"The id {quoted(key)} is too long.", "Shorten it."
        elif key in self.lines:
            first = line_in(self.builder.file, self.lines[key])
            cause = f"{quoted(key)} is given twice: here and on {first}."
            advice = f"Keep one of them, or give each copy its own id, such as {key}-2."
        else:
            self.lines[key] = entry.line
            return key
        self.builder.report(entry.line, "", cause, advice)
        return None

    def _removed(self, key: str, entry: Entry) -> bool:
        data, line = entry.typed.get(REMOVE, ("no", 0))
        if self.builder.value(data, shape_of(bool), line, joined(key, REMOVE)) is not True:
            return False
        if key not in self.base and len(entry.typed) == 1:
            cause = f"There is no card {quoted(key)} to remove."
            self.builder.report(line, "", cause, suggest(key, self.base))
        return True

    def _card(self, key: str, entry: Entry, deck: Mapping[str, Card], copied: bool) -> Any:
        named = {} if key in self.base else {"name": (entry.written, entry.line)}
        values = self.overlay.values({**named, **entry.typed}, key)
        model = self._model(key, entry, deck) if LIKE in entry.typed else self.base.get(key)
        if model is None:
            return self._new(key, entry, values)
        if model is FAILED or any(value is FAILED for value in values.values()):
            return FAILED
        confirmed = self.overlay.confirmed(entry.typed, key)
        card = laid_over(model, values, copied=copied, confirmed=confirmed)
        return self.builder.made(self.kind, structs.asdict(card), entry.line, key)

    def _model(self, key: str, entry: Entry, deck: Mapping[str, Card]) -> Any:
        data, line = entry.typed[LIKE]
        other = self.names.key(str(data))
        model = deck.get(other) or self.base.get(other)
        if model is None:
            cause = f"There is no card {quoted(data)} above this one or in the built-in deck."
            return self.builder.report(line, joined(key, LIKE), cause, suggest(other, self.base))
        name = self.base[key].name if key in self.base else ""
        return structs.replace(model, id=key, name=name, **dict.fromkeys(SOURCES, ()))

    def _new(self, key: str, entry: Entry, values: dict[str, Any]) -> Any:
        fields = values_of(self.kind)
        missing = [name for name, field in fields.items() if field.required and name not in values]
        if missing:
            cause = f"{quoted(key)} is a new card, so it needs its {listed(missing)}."
            advice = f"For {missing[0]}, write {described(fields[missing[0]].type)}."
            return self.builder.report(entry.line, "", cause, nearest(key, self.base) or advice)
        if any(value is FAILED for value in values.values()):
            return FAILED
        values |= {"id": key, "owner": tuple(fields)}
        return self.builder.made(self.kind, values, entry.line, key)
