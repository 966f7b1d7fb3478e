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
from rehearsal_engine.core.content.stand_ins import (
    MARK,
    SEE_RULEBOOK,
    is_known,
    real_names,
    source_of_value,
    without_made_up,
)
from rehearsal_engine.core.words import listed

_PLACEHOLDER = re.compile(r"(\$?)\{([\w.*+-]+)(?::(or|scale))?\}")
_EACH_CARD = re.compile(r"\{(\w+)\.\*\.")


def fill(line: str, content: Any, real_box: bool = False) -> list[str]:
    """`line` with its figures, each stand-in marked as one. Raises `Unreadable`.

    For the real box, stand-ins and the sentences that are marked as ours are left out.
    """
    line = without_made_up(line) if real_box else line
    each = _EACH_CARD.search(line)
    deck = getattr(content, each[1], None) if each else None
    cards = list(deck) if isinstance(deck, dict) else [""]
    if real_box:
        cards = [card for card in cards if line and (not card or card in real_names(content))]
    return [_filled(line, content, card, real_box) for card in cards]


def figure(path: str, content: Any) -> tuple[Any, str]:
    """The one value that `path` names, and its source. Raises `Unreadable`."""
    holder, values = _named(path, content, "")
    field, value = values.popitem()
    return value, source_of_value(holder, field)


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


def _filled(line: str, content: Any, card: str, real_box: bool) -> str:
    def shown_as(found: re.Match[str]) -> str:
        sign, path, style = found[1], found[2], found[3] or ""
        holder, values = _named(path, content, card)
        if real_box:
            values = {field: value for field, value in values.items() if is_known(holder, field)}
        shown = {field: value for field, value in values.items() if value} or values
        text = sign + "; ".join(in_words(value, style) for value in shown.values())
        guessed = any(field != "name" and not is_known(holder, field) for field in shown)
        return text + MARK * guessed if shown else f"({SEE_RULEBOOK})"

    return _PLACEHOLDER.sub(shown_as, line)


def _named(path: str, content: Any, card: str) -> tuple[Sourced, dict[str, Any]]:
    try:
        holder, fields = _holder(path, content, card)
        return holder, {field: _value(holder, field) for field in fields.split("+")}
    except (LookupError, ValueError) as error:
        cause = f"The game has no value called {quoted(path)}."
        raise Unreadable(cause, "Name a file and a field, as in {numbers.rounds}.") from error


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
