"""Runs of text with a meaning attached. Text here is never markup."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


class Span(NamedTuple):
    text: str
    tone: str = ""
    """Words that each front end turns into a style, such as `blue chip`.

    A colour: a seat or one of blue, red, green, yellow, purple, brown, orange, teal, pink, grey,
    gold, good, bad. A manner: strong, soft, italic, chip. The text must make sense without them.
    """
    say: str | None = None
    """What a screen reader gets in place of `text`; "" for decoration."""
    target: str = ""
    """What a click means, such as `card:viola`."""


Line = tuple[Span, ...]
Part = str | Span | Line
_STAND_IN_WORDS = " (stand-in)"
STAND_IN = Span("°", "soft", _STAND_IN_WORDS)
"""Follows a rule or a figure of the board that we made up."""


def line(*parts: Part) -> Line:
    spans: list[Span] = []
    for part in parts:
        if isinstance(part, str):
            spans += [Span(part)] if part else []
        elif isinstance(part, Span):
            spans.append(part)
        else:
            spans += part
    return tuple(spans)


def joined(parts: Iterable[Part], between: str = " ", say: str = ", ") -> Line:
    spans: list[Span] = []
    for part in filter(None, map(line, parts)):
        spans += (Span(between, "soft", say), *part) if spans else part
    return tuple(spans)


def chip(text: str, tone: str = "grey", say: str | None = None) -> Span:
    """A piece on the table: a worker, a token or a die."""
    return Span(f" {text} ", f"{tone} chip", text if say is None else say)


def stand_in(stand_ins: Collection[str], *figures: str) -> Line:
    """The quiet mark, if one of `figures` is among a view's `stand_ins`."""
    return (STAND_IN,) if any(each in stand_ins for each in figures) else ()


def quiet(text: str) -> str:
    """`text` for the eye, with the sign in place of the words “(stand-in)”."""
    return text.replace(_STAND_IN_WORDS, STAND_IN.text)


def shown(spans: Line) -> str:
    return "".join(span.text for span in spans)


def spoken(spans: Line) -> str:
    return " ".join("".join(s.text if s.say is None else s.say for s in spans).split())


def clean(text: str) -> str:
    """`text` without the characters that steer a terminal. Line breaks stay."""
    return text if text.isprintable() else _CONTROL.sub("", text.replace("\t", " "))
