"""Reads answers as people type them."""

import re
from collections.abc import Sequence

from rehearsal_engine.core.errors import RehearsalError
from rehearsal_engine.core.words import fold, listed, words

MAX_LENGTH = 400
_NOTHING = ("none", "nothing", "no", "empty", "-")
_NUMBER = re.compile(r"[+$ƒ#]? ?([0-9]{1,6})(?: ?[a-z]{2,})?\.?")
"""With any sign or unit. A single letter, as in `1o`, is more likely a slip."""


class BadAnswer(RehearsalError, ValueError):
    """An answer that does not fit its question. Nothing has changed; ask again."""


def tidy(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise BadAnswer(f"That is too long: an answer has at most {MAX_LENGTH} characters.")
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())


def is_nothing(text: str) -> bool:
    return fold(text).strip(" .") in _NOTHING


def entries(text: str) -> list[str]:
    """The entries of a list written with commas or semicolons."""
    return [part.strip() for part in re.split(r"[,;]", text) if part.strip()]


def number(text: str, low: int, high: int) -> int:
    found = _NUMBER.fullmatch("0" if is_nothing(text) else fold(text))
    if not found or not low <= int(found[1]) <= high:
        raise BadAnswer(f"{_quoted(text)} is not a number from {low} to {high}.")
    return int(found[1])


def named(text: str, choices: Sequence[str]) -> int:
    """The one choice that `text` is, begins, or begins words of."""
    typed = words(text)
    labels = [words(choice) for choice in choices]
    tests = (
        lambda label: label == typed,
        lambda label: " ".join(label).startswith(" ".join(typed)),
        lambda label: all(any(word.startswith(part) for word in label) for part in typed),
        lambda label: " ".join(label).startswith(" ".join(typed).removesuffix("s") or "s"),
    )
    for fits in tests if typed else ():
        found = [index for index, label in enumerate(labels) if fits(label)]
        if len(found) == 1:
            return found[0]
        if found:
            meant = listed((choices[index] for index in found), "or")
            raise BadAnswer(f"“{text}” could mean {meant}.")
    raise BadAnswer(f"{_quoted(text)} is not one of these: {', '.join(choices)}.")


def choice(text: str, choices: Sequence[str]) -> int:
    """A choice by its text or, failing that, its number in the list."""
    if text in choices:
        return choices.index(text)
    if text.isascii() and text.isdigit():
        return number(text, 1, len(choices)) - 1
    return named(text, choices)


def several(text: str, choices: Sequence[str]) -> list[int]:
    if not text or is_nothing(text):
        return []
    if text in choices:
        return [choices.index(text)]
    parts = words(text) if re.fullmatch(r"[0-9 ,;]+", text) else entries(text)
    return sorted({choice(part, choices) for part in parts})


def sequence(text: str, allowed: Sequence[str]) -> list[str]:
    """Words from `allowed`, in the order typed. Their first letters are enough."""
    return [allowed[named(word, allowed)] for word in words(text) if word not in ("and", "then")]


def _quoted(text: str) -> str:
    return f"“{text}”" if text else "An empty answer"
