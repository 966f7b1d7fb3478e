"""A position as a drill writes it. Whatever it leaves out is dealt from the seed."""

import re
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct, field

from rehearsal_engine.core.content import TextValue
from rehearsal_engine.luthier.model.ai_cards import TRACKER_TOP, Tracker
from rehearsal_engine.luthier.model.cards import Count
from rehearsal_engine.luthier.model.goods import NOTHING, Goods
from rehearsal_engine.luthier.model.state import Cards
from rehearsal_engine.luthier.model.vocabulary import LOCATIONS

Row = Literal["salon", "guild", "perform", "repair"]
Side = Literal["you", "opponent", "ai"]


class Posting(TextValue):
    """A worker that is out, face down."""

    __slots__ = ("apprentices", "location", "number")
    example = "3+1 salon"

    def __init__(self, number: int, apprentices: int, location: str) -> None:
        self.number, self.apprentices, self.location = number, apprentices, location

    @classmethod
    def from_text(cls, text: str) -> Self:
        found = re.fullmatch(r"([1-9])(?: ?\+ ?([0-9]))? +(?:at +)?(\w+)", text.strip().lower())
        if not found or found[3] not in (*LOCATIONS, "workbench"):
            raise ValueError(f"“{text}” is not a worker and a location, such as “{cls.example}”")
        return cls(int(found[1]), int(found[2] or 0), found[3])

    def __str__(self) -> str:
        return f"{self.number}+{self.apprentices} {self.location}"


class Seated(TextValue):
    """A token in the pit."""

    __slots__ = ("kind", "side")
    example = "ai repair"

    def __init__(self, side: str, kind: str) -> None:
        self.side, self.kind = side, kind

    @classmethod
    def from_text(cls, text: str) -> Self:
        found = re.fullmatch(r"(you|opponent|ai) +(instrument|performance|repair)", text.lower())
        if not found:
            raise ValueError(f"“{text}” is not an owner and a token, such as “{cls.example}”")
        return cls(found[1], found[2])

    def __str__(self) -> str:
        return f"{self.side} {self.kind}"


class _Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Guest(_Part, frozen=True, kw_only=True):
    patron: str
    given: Cards = ()
    """Each goes to the first requirement that it meets."""
    cube: Count = 0


class Workshop(_Part, frozen=True, kw_only=True):
    family: str = ""
    has: Goods = NOTHING
    hand: Cards = ()
    roughing: Cards = ()
    finishing: Cards = ()
    patrons: Annotated[tuple[Guest, ...], Meta(max_length=3)] = ()
    completed: Cards = ()
    done: Cards = ()
    """Instruments, repairs and performances of earlier rounds, besides those given to patrons."""
    goals: Cards = ()
    specialists: Cards = ()
    unlocks: Cards = ()
    workers: tuple[Posting, ...] = ()
    """In resolution the rest have acted; in planning they are still to place."""
    market: bool = False
    """May still visit the market this round."""


class AiGuest(_Part, frozen=True, kw_only=True):
    patron: str
    instrument: str = ""
    """Assigned, and not yet made."""


class AiBoard(_Part, frozen=True, kw_only=True):
    guild: str = ""
    prestige: Count = 0
    cards: Cards = ()
    """Action cards above level 1."""
    tracker: dict[Tracker, Annotated[int, Meta(ge=0, le=TRACKER_TOP)]] = field(default_factory=dict)
    patrons: Annotated[tuple[AiGuest, ...], Meta(max_length=2)] = ()
    instruments: Cards = ()
    """Assigned to no patron, top first."""
    workers: tuple[Posting, ...] = ()
    deck: Cards = ()
    """The next action cards that it will turn up."""


class Position(_Part, frozen=True, kw_only=True):
    round: Annotated[int, Meta(ge=1, le=20)] = 2
    phase: Literal["start", "planning", "resolution"] = "resolution"
    first: Side = "you"
    you: Workshop = Workshop()
    opponent: Workshop | None = None
    """A second person, in place of the AI."""
    ai: AiBoard = field(default_factory=AiBoard)
    rows: dict[Row, Cards] = field(default_factory=dict)
    decks: dict[Row, Cards] = field(default_factory=dict)
    pit: dict[str, tuple[Seated, ...]] = field(default_factory=dict)
    reserved: Cards = ()
    """The main chairs that take instrument tokens only."""
    awards: Cards = ()
    claimed: dict[str, tuple[Literal[Side, "free"], ...]] = field(default_factory=dict)
    royals: Cards = ()
    specialists: Cards = ()
    market: str = ""
