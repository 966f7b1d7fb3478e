"""Reads one typed word, number or phrase as the type that its field asks for."""

import re
import unicodedata
from functools import lru_cache
from typing import Any

from msgspec import inspect

from rehearsal_engine.core.content import limits
from rehearsal_engine.core.content.problems import Unreadable, quoted, sentence, suggest
from rehearsal_engine.core.content.shapes import Shape, described, squashed
from rehearsal_engine.core.content.values import TextValue

EMPTY_WORDS = frozenset({"", "none", "nothing", "null", "~", "-", "–", "—"})
_YES = frozenset({"yes", "y", "true", "on", "1", "x", "✓", "wahr", "vrai"})
_NO = frozenset({"no", "n", "false", "off", "0", "falsch", "faux"})
_UNIT = r"(?i:[$ƒ★+]|[pv]ps?|pts?\.?|points?|prestige)"
"""As a card or the screen shows a number: `7+`, `3 PP`."""
_WHOLE = re.compile(rf"[$ƒ★]? ?([-+]?) ?[$ƒ]?([0-9]{{1,18}})(?:[.,]0{{1,2}})? ?{_UNIT}?")
_DECIMAL = re.compile(r"[-+]?[0-9]{1,18}(?:\.[0-9]{1,18})?")
_ZERO_CENTS = re.compile(r"(?<=\d)\.00?(?![\d.])|(?<=\d),00(?!\d)")
"""A spreadsheet shows `$4` as `$4.00`."""


def means_empty(data: Any) -> bool:
    return data is None or (isinstance(data, str) and data.strip().lower() in EMPTY_WORDS)


def read_scalar(text: str, shape: Shape) -> Any:
    """Raises `Unreadable` if `text` does not fit."""
    if isinstance(shape, inspect.StrType):
        return _string(text, shape)
    if len(text) > limits.PHRASE_LENGTH:
        raise Unreadable(f"This is over {limits.PHRASE_LENGTH} characters long.", "Shorten it.")
    if isinstance(shape, inspect.LiteralType):
        return _one_of(text, shape.values)
    if isinstance(shape, inspect.EnumType):
        return shape.cls(_one_of(text, tuple(each.value for each in shape.cls)))
    if isinstance(shape, inspect.CustomType) and issubclass(shape.cls, TextValue):
        return _phrase(text, shape.cls)
    plain = unicodedata.normalize("NFKC", text).replace("−", "-").strip()
    if isinstance(shape, inspect.IntType):
        return _whole_number(plain, shape)
    if isinstance(shape, inspect.BoolType):
        return read_switch(plain)
    if isinstance(shape, inspect.FloatType) and _DECIMAL.fullmatch(plain):
        return float(plain)
    raise Unreadable(f"{quoted(text)} does not fit here.", f"Write {described(shape)}.")


def read_switch(text: str) -> bool:
    word = text.strip().lower().rstrip(".")
    if word not in _YES | _NO:
        raise Unreadable(f"{quoted(text)} is neither yes nor no.", "Write yes or no.")
    return word in _YES


def _string(text: str, shape: inspect.StrType) -> str:
    if shape.max_length is not None and len(text) > shape.max_length:
        raise Unreadable(f"This is over {shape.max_length} characters long.", "Shorten it.")
    if len(text) < (shape.min_length or 0):
        raise Unreadable("This is too short.", f"Write {shape.min_length} or more characters.")
    if shape.pattern is not None and not re.search(shape.pattern, text):
        raise Unreadable(f"{quoted(text)} is not in the right form.", f"Match {shape.pattern}.")
    return text


def _one_of(text: str, values: tuple[Any, ...]) -> Any:
    if text in values:
        return text
    typed = _ZERO_CENTS.sub("", text).strip()
    for value in values:
        if squashed(typed) == squashed(value) if isinstance(value, str) else typed == str(value):
            return value
    raise Unreadable(f"{quoted(text)} is not one of the choices.", suggest(text, map(str, values)))


def _whole_number(text: str, shape: inspect.IntType) -> int:
    found = _WHOLE.fullmatch(text)
    if found is None:
        raise Unreadable(f"{quoted(text)} is not a whole number.", f"Write {described(shape)}.")
    number = int(found[1] + found[2])
    lowest = shape.ge if shape.gt is None else shape.gt + 1
    highest = shape.le if shape.lt is None else shape.lt - 1
    if lowest is not None and number < lowest:
        raise Unreadable(f"{number} is too small.", f"The least is {lowest}.")
    if highest is not None and number > highest:
        raise Unreadable(f"{number} is too large.", f"The most is {highest}.")
    if shape.multiple_of is not None and number % shape.multiple_of:
        step = shape.multiple_of
        raise Unreadable(f"{number} is not possible here.", f"Write a multiple of {step}.")
    return number


@lru_cache(maxsize=4096)
def _phrase(text: str, kind: type[TextValue]) -> TextValue:
    plain = " ".join(_ZERO_CENTS.sub("", text).split())
    try:
        value = kind.from_text(plain)
        # A value that cannot be read back would spoil every save that held it.
        kind.from_text(str(value))
    except ValueError as error:
        if plain and means_empty(plain):
            return _phrase("", kind)
        advice = "Type it again." if kind.example in str(error) else f"For example: {kind.example}."
        raise Unreadable(sentence(str(error)), advice) from error
    return value
