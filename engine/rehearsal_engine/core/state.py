"""The part of a game's state that every game has."""

from typing import Any

from msgspec import Struct

from rehearsal_engine.core.chance import Chance

Event = tuple[Any, ...]
"""`(kind, seat, *details)`, flat, holding only strings, integers and booleans."""


class Task(Struct, frozen=True, array_like=True, gc=False):
    """Something still to happen: a step the engine takes, or a decision `seat` must make."""

    kind: str
    seat: str = ""
    what: str = ""
    n: int = 0
    card: str = ""


class BaseState(Struct, kw_only=True):
    seats: tuple[str, ...]
    """Every side that scores: people first, then the game's own AI if it plays."""
    people: tuple[str, ...]
    """The seats whose moves come from outside."""
    chance: Chance
    todo: list[Task]
    """A stack: the last task is next. The game is over when it is empty."""
    round: int = 0
