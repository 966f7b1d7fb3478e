"""The state and the record that every game has, and how a game types its tasks and events.

A game lists its task kinds as a `Literal` in `model/tasks.py`, and its events as a union of
tuples in `model/events.py`. It hands them to `BaseState[Kind]`, `Agenda[G, Kind]`, and to `Game`
and `Rules` as `[State, Content, Kind, Event, TableView]`. Its `Task` is subscripted for mypy
alone, since calling a subscripted class is slow. To read an event, unpack or match it into names.
"""

from typing import Any, Generic

from msgspec import Struct, field, structs
from typing_extensions import TypeVar

from rehearsal_engine.core.chance import Chance
from rehearsal_engine.core.options import OptionValue

Event = tuple[Any, ...]
"""`(kind, seat, *details)`, flat, holding only strings, integers and booleans."""
Json = dict[str, Any]

K = TypeVar("K", bound=str, default=Any)
"""A game's task kinds."""
E = TypeVar("E", bound=Event, default=Any)
"""A game's events."""
T = TypeVar("T", default=Any)
"""A game's part of a view: `view["table"]`."""


class Task(Struct, Generic[K], frozen=True, array_like=True, gc=False):
    """Something still to happen: a step the engine takes, or a decision `seat` must make."""

    kind: K
    seat: str = ""
    what: str = ""
    n: int = 0
    card: str = ""


class BaseState(Struct, Generic[K], kw_only=True):
    seats: tuple[str, ...]
    """Every side that scores: people first, then the game's own AI if it plays."""
    people: tuple[str, ...]
    """The seats whose moves come from outside."""
    chance: Chance
    todo: list[Task[K]]
    """A stack: the last task is next. The game is over when it is empty."""
    round: int = 0


class Record(Struct, frozen=True):
    """What is kept besides the position. Copies of a game share it: never change it in place."""

    start: Any
    """The state that the recorded moves were played from."""
    options: dict[str, OptionValue]
    names: dict[str, str] = field(default_factory=dict)
    start_log: int = 0
    """How many events came before `start`."""
    supplied: tuple[tuple[int, str, int], ...] = ()
    """Outside rolls, as (moves played so far, die, value)."""
    practice: bool = False
    """A move was taken back after it had revealed something."""
    notes: Json = field(default_factory=dict)
    """JSON that a front end keeps with the game, such as the lesson's step."""

    def changed(self, **changes: Any) -> "Record":
        return structs.replace(self, **changes)
