"""Small helpers for reading what people type and writing what they read."""

import re
import unicodedata
from collections.abc import Iterable

_WORD = re.compile(r"\+?[^\W_]+")


def fold(text: str) -> str:
    """Lower case, without accents: `Érard` and `erard` fold alike."""
    parts = unicodedata.normalize("NFKD", text.casefold())
    return "".join(char for char in parts if not unicodedata.combining(char))


def words(text: str) -> list[str]:
    """The folded words of `text`. A plus sign sticks to the word after it."""
    return _WORD.findall(re.sub(r"\+\s+", "+", fold(text)))


def listed(items: Iterable[str], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"
