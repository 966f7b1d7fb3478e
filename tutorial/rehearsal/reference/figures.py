"""Fills a page's placeholders from the game's content, so that a pack changes the figures.

{numbers.storage}            a value; {pit.lute-chair.bonus} for a card's
{numbers.tier_fees.2}        the second entry of a list
{numbers.balcony_instead:or} a list joined by "or"; `:scale` numbers its entries from 0
{tracks.*.goods+powers}      the line is repeated for each card; empty values are left out
"""

import re
from typing import Any

from rehearsal_engine.core.content import Sourced
from rehearsal_engine.core.content.problems import Unreadable, quoted
from rehearsal_engine.core.content.sources import STAND_IN
from rehearsal_engine.core.words import listed

_PLACEHOLDER = re.compile(r"\{([\w.*+-]+)(?::(or|scale))?\}")
_EACH_CARD = re.compile(r"\{(\w+)\.\*\.")


def fill(line: str, content: Any) -> list[str]:
    """`line` with its figures, each stand-in marked as one. Raises `Unreadable`."""
    each = _EACH_CARD.search(line)
    deck = getattr(content, each[1], None) if each else None
    cards = list(deck) if isinstance(deck, dict) else [""]
    return [_filled(line, content, card) for card in cards]


def in_words(value: Any, style: str = "") -> str:
    if isinstance(value, tuple):
        entries = [in_words(entry) for entry in value]
        if style == "scale":
            return _scale(entries)
        return listed(entries, style or "and")
    return str(value.in_words() if hasattr(value, "in_words") else value)


def _scale(entries: list[str]) -> str:
    last = len(entries) - 1
    return ", ".join(f"{n}{'+' * (n == last)} → {entry}" for n, entry in enumerate(entries))


def _filled(line: str, content: Any, card: str) -> str:
    return _PLACEHOLDER.sub(lambda found: _figure(found[1], found[2] or "", content, card), line)


def _figure(path: str, style: str, content: Any, card: str) -> str:
    try:
        holder, fields = _holder(path, content, card)
        values = {field: _value(holder, field) for field in fields.split("+")}
    except (LookupError, ValueError) as error:
        cause = f"The game has no value called {quoted(path)}."
        raise Unreadable(cause, "Name a file and a field, as in {numbers.rounds}.") from error
    shown = {field: value for field, value in values.items() if value} or values
    text = "; ".join(in_words(value, style) for value in shown.values())
    guessed = any(_is_stand_in(holder, field, value) for field, value in shown.items())
    return f"{text} ({STAND_IN})" if guessed else text


def _holder(path: str, content: Any, card: str) -> tuple[Sourced, str]:
    part, _, rest = path.partition(".")
    holder = _value(content, part)
    if isinstance(holder, dict):
        key, _, rest = rest.partition(".")
        holder = holder[card if key == "*" else key]
    return holder, rest


def _value(holder: Any, field: str) -> Any:
    name, _, number = field.partition(".")
    if name not in holder.__struct_fields__:
        raise KeyError(name)
    value = getattr(holder, name)
    if number and (not isinstance(value, tuple) or int(number) < 1):
        raise IndexError(number)
    return value[int(number) - 1] if number else value


def _is_stand_in(holder: Sourced, field: str, value: Any) -> bool:
    entries = range(1, len(value) + 1) if isinstance(value, tuple) else ()
    parts = [f"{field}.{n}" for n in entries] or [field]
    return field != "name" and any(holder.source_of(part) == STAND_IN for part in parts)
