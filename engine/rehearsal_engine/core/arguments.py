"""Checks what a program hands to the public interface, before it can spoil a game or a save."""

import operator
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from rehearsal_engine.core.errors import RehearsalError, SetupError

SEED_DIGITS = 100


def whole_number(value: Any, what: str) -> int:
    """`value` as a plain int. It may be any integer type, such as NumPy's."""
    if not isinstance(value, bool):
        with suppress(TypeError):
            return operator.index(value)
    raise SetupError(f"{what} must be a whole number, not {value!r}.")


def seed_from(value: Any) -> int:
    """A fresh seed for None."""
    if value is None:
        return int.from_bytes(os.urandom(6))
    seed = whole_number(value, "The seed")
    if abs(seed) >= 10**SEED_DIGITS:
        raise SetupError(f"The seed is too long: the limit is {SEED_DIGITS} digits.")
    return seed


def path_from(value: Any, error: type[RehearsalError]) -> Path:
    """With `~` as the home folder. Raises `error` for what is no path."""
    text = os.fsdecode(value) if isinstance(value, str | bytes | os.PathLike) else ""
    if not text or "\0" in text:
        raise error(f"{value!r} is not a path.")
    return Path(os.path.expanduser(text))
