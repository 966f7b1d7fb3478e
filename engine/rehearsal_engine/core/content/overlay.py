"""Lays a pack's values over built-in ones, field by field, and marks them as the owner's."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, Self, TypeVar

from msgspec import inspect, structs

from rehearsal_engine.core.content import limits
from rehearsal_engine.core.content.building import FAILED, Builder, field_named, joined
from rehearsal_engine.core.content.problems import Unreadable, quoted, suggest
from rehearsal_engine.core.content.scalars import means_empty
from rehearsal_engine.core.content.shapes import (
    Shape,
    entry_shape,
    is_flat,
    shape_of,
    slug,
    squashed,
    values_of,
)
from rehearsal_engine.core.content.sources import SOURCES, STAND_IN, Card, Sourced, weakest_source
from rehearsal_engine.core.content.stand_ins import cards_in
from rehearsal_engine.core.content.text import require_visible
from rehearsal_engine.core.content.values import TextValue
from rehearsal_engine.core.content.yaml_reader import parse_yaml
from rehearsal_engine.core.words import fold

S = TypeVar("S", bound=Sourced)
Typed = Mapping[str, tuple[Any, int]]
"""What was written for each field, and on which line."""
_ID = re.compile(r"[a-z0-9]+(?:[-_][a-z0-9]+)*")
_AMOUNT = re.compile(r"(?<![$\d])\d+(?!\d| (?:prestige|point|guilder))")


class Names:
    """Finds a card by its id or its name, in any case and with or without accents."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = list(cards)
        self.ids = {slug(card.id): card.id for card in self.cards}

    @classmethod
    def of(cls, content: Any) -> Self:
        """The cards of every deck."""
        return cls(cards_in(content))

    @cached_property
    def loose(self) -> dict[str, str]:
        """Of several copies with one name, the first is meant."""
        names = {squashed(card.name): card.id for card in reversed(self.cards)}
        return names | {squashed(card.id): card.id for card in self.cards}

    def find(self, written: str) -> str | None:
        return self.ids.get(slug(written)) or self.loose.get(squashed(written))

    def key(self, written: str) -> str:
        """The id of the card that is meant, or the id that a new card would get."""
        return self.find(written) or slug(written)


class Overlay:
    """Reads the values that one file gives for things of one kind."""

    def __init__(
        self, builder: Builder, kind: type[Sourced], known: Iterable[Sourced], names: Names
    ):
        self.builder, self.kind, self.names = builder, kind, names
        self.fields = values_of(kind)
        self.id_fields = _id_fields(kind, list(known))

    def values(self, typed: Typed, trail: str) -> dict[str, Any]:
        """The game values among `typed`. One that cannot be read is reported, and is FAILED."""
        return {
            name: self._value(name, data, line, joined(trail, name))
            for name, (data, line) in typed.items()
            if name in self.fields
        }

    def confirmed(self, typed: Typed, trail: str) -> tuple[str, ...]:
        """The fields that an `owner` list vouches for."""
        data, line = typed.get("owner", ("", 0))
        trail = joined(trail, "owner")
        entries = self.builder.value(data, shape_of(tuple[str, ...]), line, trail)
        names = []
        for written in () if entries is FAILED else (n for e in entries for n in e.split(",")):
            if name := field_named(written, self.fields):
                names.append(name)
            else:
                cause = f"There is no field {quoted(written.strip())}."
                self.builder.report(line, trail, cause, suggest(written.strip(), self.fields))
        return tuple(names)

    def _value(self, name: str, data: Any, line: int, trail: str) -> Any:
        field = self.fields[name]
        if not field.required and isinstance(field.default, str) and means_empty(data):
            return field.default
        if isinstance(data, str) and not is_flat(field.type):
            with self.builder.findings.collecting():
                nested = parse_yaml(data, self.builder.file, line)
                return self.builder.value(nested, field.type, line, trail)
            return FAILED
        if name in self.id_fields and isinstance(data, str):
            data = data.replace(",", ";")
        value = self.builder.value(data, field.type, line, trail)
        try:
            _check_amounts(value)
            if not _holds_text(field.type) or value is None or value is FAILED:
                return value
            if isinstance(value, tuple):
                return tuple(self._text(name, each) for each in value)
            return self._text(name, value)
        except Unreadable as error:
            return self.builder.report(line, trail, error.cause, error.suggestion)

    def _text(self, name: str, text: str) -> str:
        most = limits.NAME_LENGTH if name == "name" else limits.PHRASE_LENGTH
        if len(text) > most:
            raise Unreadable(f"This is over {most} characters long.", "Shorten it.")
        text = " ".join(text.split())
        require_visible(text)
        if name not in self.id_fields:
            return text
        usual = self.id_fields[name]
        if slug(text) in usual:
            return usual[slug(text)]
        refers_to_cards = all(each in self.names.ids for each in usual)
        return (refers_to_cards and self.names.find(text)) or slug(text)


def laid_over(
    base: S, values: Mapping[str, Any], *, copied: bool = False, confirmed: Iterable[str] = ()
) -> S:
    """`base` with the owner's `values`.

    A value that repeats a known one keeps that source. So does one that repeats a stand-in, if
    the file was `copied` from the built-in content, since nobody typed it.
    """
    changed = {n: value for n, value in values.items() if not _same(n, value, getattr(base, n))}
    mine = {
        name
        for name in values
        if name in confirmed
        or name in changed
        or not (copied or weakest_source(base, name) != STAND_IN)
    }
    if not mine:
        return base
    claims = {
        source: tuple(each for each in getattr(base, source) if each.partition(".")[0] not in mine)
        for source in SOURCES
    }
    claims["owner"] += tuple(name for name in values_of(type(base)) if name in mine)
    return structs.replace(base, **changed, **claims)


def merged(first: S, second: S) -> tuple[S, list[str]]:
    """`first` with the owner's values of `second`, and the fields where the owner gave two."""
    values = {name: getattr(second, name) for name in second.owner}
    clashes = [n for n, value in values.items() if n in first.owner and getattr(first, n) != value]
    return laid_over(first, values, confirmed=values), clashes


def _same(name: str, typed: Any, old: Any) -> bool:
    """A name typed without its accents or capitals is still that name."""
    if name == "name" and typed.isascii():
        return fold(typed) == fold(old).replace("’", "'")
    return bool(typed == old)


def _check_amounts(value: Any) -> None:
    for each in value if isinstance(value, tuple) else (value,):
        for number in _AMOUNT.findall(str(each)) if isinstance(each, TextValue) else ():
            if int(number) > limits.AMOUNT:
                cause = f"{number} goes past the limit of {limits.AMOUNT} of one thing."
                raise Unreadable(cause, "Check the number against your card.")


def _holds_text(shape: Shape) -> bool:
    return isinstance(entry_shape(shape), inspect.StrType)


def _id_fields(kind: type[Sourced], known: list[Sourced]) -> dict[str, dict[str, str]]:
    """The text fields whose built-in values are all ids, each with those values by their slug."""
    found = {}
    for name, field in values_of(kind).items():
        if name == "name" or not _holds_text(field.type):
            continue
        values = [getattr(item, name) for item in known]
        texts = {each for v in values for each in (v if isinstance(v, tuple) else (v,)) if each}
        if texts and all(_ID.fullmatch(text) for text in texts):
            found[name] = {slug(text): text for text in sorted(texts)}
    return found
