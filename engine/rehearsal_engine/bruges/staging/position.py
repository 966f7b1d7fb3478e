"""A position as a drill writes it. Whatever it leaves out is dealt from the seed."""

from typing import Literal

from msgspec import Struct, field

from rehearsal_engine.bruges.model.cards import Pips
from rehearsal_engine.bruges.model.content import Count, Some
from rehearsal_engine.bruges.model.state import Cards
from rehearsal_engine.bruges.model.vocabulary import Colour


class Side(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    points: Count = 5
    guilders: Count = 0
    workers: dict[Colour, Count] = field(default_factory=dict)
    threats: dict[Colour, Count] = field(default_factory=dict)
    reputation: Count = 0
    left_canal: Count = 0
    """A complete canal comes with its statue."""
    right_canal: Count = 0
    majorities: tuple[Literal["reputation", "persons", "canals"], ...] = ()
    hand: Cards = ()
    """The cards named for the Automa lie face up. It is dealt more if its turns need them."""
    persons: Cards = ()
    """Each in a house of their own."""
    empty_houses: Count = 0


class Position(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    variants: tuple[Literal["inn", "balanced_draws", "pets"], ...] = ()
    round: Some = 3
    last_round: bool = False
    phase: Literal["draw", "dice", "play"] = "play"
    turn: Some = 1
    """The learner's next turn, in the play phase."""
    first: Literal["you", "ai"] = "you"
    dice: dict[Colour, Pips] = field(default_factory=dict)
    """This round's roll, made or to come. A die left out shows 3."""
    scenario: Pips = 1
    """The Automa's tree this round."""
    step: Some = 1
    """Where its marker stands, once it has had a turn."""
    left_pile: Count = 0
    """How many cards are left in it; 0 for a full pile."""
    you: Side = Side()
    ai: Side = Side()
