"""The types of Luthier's cards. Fields are flat, so that a deck fits a spreadsheet."""

from typing import Annotated, Literal

from msgspec import Meta

from rehearsal_engine.core.content import Card
from rehearsal_engine.luthier.model.abilities import NO_POWERS, Perk, Powers
from rehearsal_engine.luthier.model.goods import NOTHING, Cost, Goods
from rehearsal_engine.luthier.model.vocabulary import (
    Era,
    Family,
    Measure,
    Need,
    PatronType,
    Primary,
    primary_needs,
)

Count = Annotated[int, Meta(ge=0, le=999)]
WorkerNumber = Annotated[int, Meta(ge=1, le=9)]
ByLevel = Annotated[tuple[Count, ...], Meta(min_length=1, max_length=5)]


class LuthierFamily(Card, frozen=True, kw_only=True):
    number: Count
    """The lowest number starts."""
    goods: Goods
    powers: Powers = NO_POWERS
    workers: tuple[WorkerNumber, ...] = ()
    """Workers that join from the start, ahead of their round."""
    perk: Perk | None = None
    """The family's opening action."""


class Patron(Card, frozen=True, kw_only=True):
    type: PatronType
    era: Era
    primary: Primary
    """The instrument that they want, or a choice of them, or several."""
    secondary: Annotated[tuple[Need, ...], Meta(max_length=4)] = ()
    gifts: Annotated[tuple[Goods, ...], Meta(min_length=1, max_length=6)]
    """One per space of patience. The patron leaves when the cube runs off the last."""
    prestige: Count
    powers: Powers = NO_POWERS
    end_measure: Measure | None = None
    end_prestige: Count = 0
    """Once completed: prestige at the end for each of `end_measure`."""

    @property
    def requirements(self) -> tuple[Need, ...]:
        """Those of the primary first, which only instruments meet."""
        return primary_needs(self.primary) + self.secondary

    def is_primary(self, index: int) -> bool:
        return index < len(primary_needs(self.primary))


class Instrument(Card, frozen=True, kw_only=True):
    family: Family
    section: str
    """Its token goes to a chair of this section of the pit."""
    rare: bool = False
    rough: Cost
    finish: Cost
    prestige: Count


def half(prestige: int) -> int:
    """What an unfinished instrument scores at the end: half its prestige, rounded up."""
    return (prestige + 1) // 2


class Performance(Card, frozen=True, kw_only=True):
    era: Era
    low: Goods = NOTHING
    middle_at: Count
    middle: Goods
    top_at: Count
    top: Goods


class Repair(Card, frozen=True, kw_only=True):
    family: Family
    cost: Cost
    prestige: Count


class Target(Card, frozen=True, kw_only=True):
    """An award or a goal: reach `needs[i]` of the measure for `prestige[i]`, lowest first."""

    measure: Measure
    needs: ByLevel
    """For the most of something: 1 if a tie will do, 2 to be ahead alone, or both."""
    prestige: ByLevel


class Specialist(Card, frozen=True, kw_only=True):
    worker: WorkerNumber
    """The number of the extra worker, who starts next round."""
    powers: Powers = NO_POWERS


class Market(Card, frozen=True, kw_only=True):
    animal: Count
    wood: Count
    metal: Count
    apprentice: Count
    opening: bool = False
    """Used in round 1, and never later."""


class Chair(Card, frozen=True, kw_only=True):
    """Chairs are listed as they are drawn, left to right."""

    section: str
    family: Family
    era: Era | None = None
    rare: bool = False
    """Takes instrument tokens only."""
    bonus: Goods = NOTHING


class TrackStep(Card, frozen=True, kw_only=True):
    track: Literal["performance", "craft", "reputation"]
    step: Annotated[int, Meta(ge=1, le=20)]
    goods: Goods = NOTHING
    powers: Powers = NO_POWERS


class Unlock(Card, frozen=True, kw_only=True):
    """What an award token covers on a player's board."""

    goods: Goods = NOTHING
    powers: Powers = NO_POWERS
