"""Lines in and lines out."""

import io
import sys
from collections.abc import Iterable

from rehearsal.scene import clean


def say(lines: str | Iterable[str]) -> None:
    for text in [lines] if isinstance(lines, str) else lines:
        print(clean(text))


def ask() -> str | None:
    """The next line, or None at the end of the input."""
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")
    print("> " if sys.stdin.isatty() else "", end="", flush=True)
    text = sys.stdin.readline()
    return clean(text).strip("\ufeff").strip() if text else None


def clear() -> None:
    """Take the last player's secrets off a real terminal, and out of its scrollback."""
    if sys.stdout.isatty():
        print("\x1b[2J\x1b[3J\x1b[H", end="")
