"""What is kept about a game besides its position."""

from typing import Any

from msgspec import Struct, field, structs

from rehearsal_engine.core.options import OptionValue


class Record(Struct, frozen=True):
    """Shared between copies of a game, so replace it and never change it in place."""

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
    notes: dict[str, Any] = field(default_factory=dict)
    """JSON that a front end keeps with the game, such as the lesson's step."""

    def changed(self, **changes: Any) -> "Record":
        return structs.replace(self, **changes)
