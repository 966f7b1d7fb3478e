"""Lines in and lines out."""

import errno
import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any, TextIO

from rehearsal.scene import clean

_ESCAPE_CODES_ON = 0b111
_WINDOWS_OUTPUT = -11
_input_errors: list[str] = []


def say(lines: str | Iterable[str]) -> None:
    for text in [lines] if isinstance(lines, str) else lines:
        print(clean(text))


def ask() -> str | None:
    """The next line, or None at the end of the input."""
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")
    print("> " if sys.stdin and sys.stdin.isatty() else "", end="", flush=True)
    try:
        text = sys.stdin.readline()
    except (AttributeError, OSError):  # Python makes a closed input None
        _input_errors.append("Nothing could be typed, since standard input is closed.")
        return None
    return clean(text).strip("\ufeff").strip() if text else None


def clear() -> None:
    """Take the last player's secrets off a real terminal, and out of its scrollback."""
    if sys.stdout.isatty():
        print("\x1b[2J\x1b[3J\x1b[H", end="")


@contextmanager
def checked_streams() -> Iterator[None]:
    """Within this, output that cannot be written and input that is closed give a clear error."""
    if sys.stdout is None:
        raise _failure("Nothing can be shown, since standard output is closed.")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    if sys.platform == "win32" and sys.stdout.isatty():  # or `clear` would leave secrets in sight
        from ctypes import windll

        console = windll.kernel32.GetStdHandle(_WINDOWS_OUTPUT)
        windll.kernel32.SetConsoleMode(console, _ESCAPE_CODES_ON)
    _input_errors.clear()
    with redirect_stdout(_Output(sys.stdout)) as output:
        try:
            yield
        finally:
            output.flush()
    if _input_errors:
        raise _failure(_input_errors[0])


class _Output:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._has_arrows = "utf" in (getattr(stream, "encoding", None) or "utf").lower()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._checked():
            return self._stream.write(text if self._has_arrows else text.replace("→", "->"))

    def flush(self) -> None:
        with self._checked():
            self._stream.flush()

    @contextmanager
    def _checked(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Python flushes once more on exit, and would complain again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows says EINVAL of a closed pipe
                raise BrokenPipeError from error
            raise _failure(f"Could not write the output: {error.strerror}.") from error


def _failure(message: str) -> Exception:
    from rehearsal_engine import RehearsalError

    return RehearsalError(message)
