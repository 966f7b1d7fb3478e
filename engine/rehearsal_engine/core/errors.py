"""Errors whose message is written for the person at the keyboard."""

from collections.abc import Sequence


class RehearsalError(Exception):
    """Something the user can put right. Front ends show the message, without a traceback."""


class IllegalMove(RehearsalError, ValueError):
    """A move that cannot be played. Raised as itself when the rules forbid the move."""


class UnknownMove(IllegalMove):
    """Text that was not understood as a move."""


class AmbiguousMove(IllegalMove):
    """Text that fits several legal moves."""

    def __init__(self, message: str, candidates: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.candidates = tuple(candidates)


class SetupError(RehearsalError, ValueError):
    """An unknown game, seat or option, or a value out of range."""


class ContentError(RehearsalError):
    """A content file that cannot be used."""


class SaveError(RehearsalError):
    """A save that cannot be written or opened."""
