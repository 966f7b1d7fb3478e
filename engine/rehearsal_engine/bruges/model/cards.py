"""The types of Bruges's cards. Fields are flat, so that a deck fits a spreadsheet."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta
from msgspec.structs import force_setattr

from rehearsal_engine.bruges.model.effect import Effect
from rehearsal_engine.bruges.model.vocabulary import PAW, Colour, Group, Icon
from rehearsal_engine.core.content import Card

GUILDERS_PER_POINT = 3
Price = Annotated[int, Meta(ge=0, le=30, multiple_of=GUILDERS_PER_POINT)]
Pips = Annotated[int, Meta(ge=1, le=6)]


class Playable(Card, frozen=True, kw_only=True):
    colour: Colour
    price: Price
    """In guilders. A third of it is the card's points."""
    effect: Effect
    """What the card does, or nothing."""

    @property
    def points(self) -> int:
        return self.price // GUILDERS_PER_POINT

    def stale(self, field: str) -> bool:
        """Whether `field` was made to suit an icon that the owner has since replaced."""
        return "icon" in self.owner and field not in self.owner


class Person(Playable, frozen=True, kw_only=True):
    group: Group
    icon: Icon
    """When it acts: arrow at once, worker once a round, infinity always, laurel at the end."""
    worker: Colour | None = None
    """With the worker icon: the colour of the worker that using the person costs, if any."""

    pet: ClassVar[bool] = False

    def __post_init__(self) -> None:
        """An owner who corrects the icon need not also clear our stand-in worker."""
        if self.icon != "worker" and self.stale("worker"):
            force_setattr(self, "worker", None)


class Pet(Playable, frozen=True, kw_only=True):
    """Lives in a house, with or without a person. Any effect is used once a round, for nothing."""

    group: ClassVar[str] = ""
    icon: ClassVar[Literal["paw"]] = PAW
    worker: ClassVar[None] = None
    pet: ClassVar[bool] = True


Lodger = Person | Pet


class Scenario(Card, frozen=True, kw_only=True):
    """A fixed first round, for a lesson."""

    left: tuple[str, ...]
    """The top cards of the left pile, the top one first. The rest are dealt at random."""
    right: tuple[str, ...]
    dice: Annotated[tuple[Pips, ...], Meta(min_length=5, max_length=5)]
    """Blue, brown, purple, red, yellow."""
    automa_die: Pips
