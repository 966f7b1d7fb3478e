"""The types of the solo AI's cards, and the figures that the solo rules state."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from rehearsal_engine.core.content import Card, Sourced
from rehearsal_engine.luthier.model.cards import Count, WorkerNumber
from rehearsal_engine.luthier.model.vocabulary import Era, Family

Tracker = Literal["salon", "perform", "repair", "guild", "balcony"]
TRACKERS: tuple[str, ...] = get_args(Tracker)
MAX_PATRONS = 2
MAX_UNFINISHED = 2
MAX_AWARDS = 3
TOP_LEVEL = 3
REPAIR_LIMITS = {1: 2, 2: 3}
"""The most a repair may be worth, by the level of the action card. The top level has no limit."""
TRACKER_TOP = 3
TRACKER_DROP = 2
BONUS_PERFORMANCE = 11


class ActionCard(Card, frozen=True, kw_only=True):
    action: Literal["salon", "perform", "repair", "guild", "balcony", "workbench"]
    """Where the card sends a worker."""
    level: Annotated[int, Meta(ge=1, le=3)]
    adds: Count = 0
    """Added to a performance."""
    lowers: tuple[Tracker, ...] = ()
    """The trackers that the icons at its bottom reduce."""
    raises: tuple[Tracker, ...] = ()
    """One entry per icon, left to right."""


class SoloGuild(Card, frozen=True, kw_only=True):
    number: Count
    """The AI starts unless your family's number is lower."""
    eras: Annotated[tuple[Era, ...], Meta(min_length=3, max_length=3)]
    """All three, the AI's first choice first."""
    families: Annotated[tuple[Family, ...], Meta(min_length=4, max_length=4)]
    """All four, the AI's first choice first."""
    awards: Annotated[
        tuple[Literal["left", "middle", "right"], ...], Meta(min_length=3, max_length=3)
    ]
    """The places of the awards, in the order that the AI claims them."""
    raises: tuple[Tracker, ...] = ()
    """One entry for each tracker icon at the bottom of the card."""


class SoloNumbers(Sourced, frozen=True, kw_only=True):
    workers: tuple[WorkerNumber, ...]
    """The number on each of the AI's workers."""
    worker_rounds: tuple[Count, ...]
    """The round in which each of `workers` joins."""
    goals_track: Annotated[tuple[Count, ...], Meta(min_length=1)]
    """Prestige for each position, from the bottom."""

    def workers_in(self, round_number: int) -> tuple[int, ...]:
        staff = zip(self.workers, self.worker_rounds, strict=True)
        return tuple(worker for worker, joins in staff if joins <= round_number)
