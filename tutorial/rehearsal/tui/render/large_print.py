"""Large print for a terminal: letters four lines tall, drawn in half blocks."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from rehearsal.scene.half_blocks import half_blocks

DOTS_TALL = 8
_SPACE = "." * 3
Dots = tuple[str, ...]
"""Rows of `#` and `.`, from the top."""


@cache
def _letters() -> dict[str, Dots]:
    """Each line of the file is a character and its rows, such as `i #/./#/#/#/#`."""
    letters = {}
    for entry in Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines():
        character, drawing = entry.split()
        rows = drawing.split("/")
        letters[character] = (*rows, *["." * len(rows[0])] * (DOTS_TALL - len(rows)))
    return letters


def _side_by_side(parts: list[Dots], gap: str) -> Dots:
    return tuple(gap.join(row) for row in zip(*parts, strict=True))


@lru_cache(maxsize=16)
def large_print(text: str, width: int) -> list[str] | None:
    """`text` wrapped to `width`, without accents. None if it has a letter that we cannot draw."""
    bare = (each for each in unicodedata.normalize("NFD", text) if not unicodedata.combining(each))
    words, letters = "".join(bare).split(), _letters()
    if not all(character in letters for word in words for character in word):
        return None
    lines: list[Dots] = []
    for word in (_side_by_side([letters[each] for each in word], ".") for word in words):
        if len(word[0]) > width:
            return None
        if lines and len(lines[-1][0] + _SPACE + word[0]) <= width:
            word = _side_by_side([lines.pop(), word], _SPACE)
        lines.append(word)
    return [row for dots in lines for row in half_blocks([[d == "#" for d in r] for r in dots])]
