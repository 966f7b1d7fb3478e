"""What the companion keeps: the Automa's side of the table, and what it has been told."""

from msgspec import Struct, field

from rehearsal_engine.bruges.state import State


class Slip(Struct):
    """A real card that the Automa drew. Until a decision needs more, only its back is known."""

    colour: str
    part: str = ""
    """persons or pets."""
    key: str = ""
    """Its id in the content, or the name that was typed."""


class Kept(Struct):
    position: State
    """A game with the Automa as its only seat. Its card ids are the keys of `slips`."""
    slips: dict[str, Slip] = field(default_factory=dict)
    stage: str = "setup"
    """setup, dice, turn, end-round, last-round or over."""
    turn: int = 0
    """How many turns the Automa has had this round."""
