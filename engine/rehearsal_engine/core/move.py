"""A move is its own text, so it prints, compares and saves as a string."""

from functools import lru_cache
from typing import Any


class Move(str):
    """The text of a move, with the parts that the rules read already split out."""

    __slots__ = ("args", "verb")
    verb: str
    args: tuple[Any, ...]


@lru_cache(maxsize=1 << 14)
def move(verb: str, *args: Any) -> Move:
    """The move that reads `verb arg arg`. Cached, as listing moves is the hot path."""
    return spelled(" ".join((verb, *map(str, args))), *args)


def spelled(text: str, *args: Any) -> Move:
    """A move whose text is not just its arguments in a row. Its first word is the verb."""
    made = Move(text)
    made.verb = text.partition(" ")[0]
    made.args = args
    return made
