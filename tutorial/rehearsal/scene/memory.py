"""Most of a table is the same for every seat, and from one move to the next. It is drawn once."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

import msgspec

P = ParamSpec("P")
T = TypeVar("T")
KEPT = 512
_key = msgspec.json.encode


def remembered(draw: Callable[P, T]) -> Callable[P, T]:
    """For a function of plain data alone, whose result nobody changes."""
    drawn: dict[bytes, T] = {}

    @wraps(draw)
    def recall(*data: P.args, **named: P.kwargs) -> T:
        key = _key((data, named))
        if (found := drawn.get(key)) is None:
            if len(drawn) >= KEPT:
                drawn.clear()
            found = drawn[key] = draw(*data, **named)
        return found

    return recall
