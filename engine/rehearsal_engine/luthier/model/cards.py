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
    """Taken at setup."""
    powers: Powers = NO_POWERS
    """They last all game."""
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
    """The other requirements. Each is a family or an era, or a choice of them."""
    gifts: Annotated[tuple[Goods, ...], Meta(min_length=1, max_length=6)]
    """One per space of patience. The patron leaves when the cube runs off the last."""
    prestige: Count
    """For completing the patron."""
    powers: Powers = NO_POWERS
    """Yours once the patron is completed."""
    end_measure: Measure | None = None
    """What the completed patron scores for at the end, if anything."""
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
    """Whether it is one of the rare instruments."""
    rough: Cost
    """The cost at the Roughing Bench."""
    finish: Cost
    """The cost at the Finishing Bench."""
    prestige: Count
    """For finishing it."""


def half(prestige: int) -> int:
    """What an unfinished instrument scores at the end: half its prestige, rounded up."""
    return (prestige + 1) // 2


class Performance(Card, frozen=True, kw_only=True):
    era: Era
    low: Goods = NOTHING
    """The reward for a total below the middle level."""
    middle_at: Count
    """The lowest total that earns the middle reward."""
    middle: Goods
    """The middle reward, with any prestige."""
    top_at: Count
    """The lowest total that earns the top reward."""
    top: Goods
    """The top reward, with any prestige."""


class Repair(Card, frozen=True, kw_only=True):
    family: Family
    """The family of the chairs that its token may go to."""
    cost: Cost
    prestige: Count


class Target(Card, frozen=True, kw_only=True):
    """An award or a goal: reach `needs[i]` of the measure for `prestige[i]`, lowest first."""

    measure: Measure
    """What is counted."""
    needs: ByLevel
    """For the most of something: 1 if a tie will do, 2 to be ahead alone, or both."""
    prestige: ByLevel
    """For each level, lowest first."""


class Specialist(Card, frozen=True, kw_only=True):
    worker: WorkerNumber
    """The number of the extra worker, who starts next round."""
    powers: Powers = NO_POWERS


class Market(Card, frozen=True, kw_only=True):
    animal: Count
    """The price of one, to buy or to sell."""
    wood: Count
    """The price of one, to buy or to sell."""
    metal: Count
    """The price of one, to buy or to sell."""
    apprentice: Count
    """The price of hiring one."""
    opening: bool = False
    """Used in round 1, and never later."""


class Chair(Card, frozen=True, kw_only=True):
    """Chairs are listed as they are drawn, left to right."""

    section: str
    """The instruments with this same section send their tokens here."""
    family: Family
    """Repairs of this family may send their tokens here."""
    era: Era | None = None
    """Performances of this era may send their tokens here."""
    rare: bool = False
    """Takes instrument tokens only."""
    bonus: Goods = NOTHING
    """For the first token in the chair."""


class TrackStep(Card, frozen=True, kw_only=True):
    track: Literal["performance", "craft", "reputation"]
    step: Annotated[int, Meta(ge=1, le=20)]
    """Counted from 1, the first space after the start."""
    goods: Goods = NOTHING
    """Gained once, on reaching the step."""
    powers: Powers = NO_POWERS
    """They last from then on."""


class Unlock(Card, frozen=True, kw_only=True):
    """What an award token covers on a player's board."""

    goods: Goods = NOTHING
    """Gained once, when it is uncovered."""
    powers: Powers = NO_POWERS
    """They last from then on."""
