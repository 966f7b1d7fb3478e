"""Lets `kill`, or a terminal that is closed, end the app in good order."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
_HANG_UP = 1


@contextmanager
def on_kill(stop: Callable[[int], object]) -> Iterator[Callable[[], None]]:
    """Call `stop` with the exit status. A second `kill` ends the app at once.

    Gives what to call if the terminal is found closed, since that may come with no signal.
    """
    terminals = [stream for stream in (1, 2) if os.isatty(stream)]
    before: dict[int, Any] = {}

    def handle(number: int, frame: object) -> None:
        for each in before:  # a terminal that closes may hang up twice
            signal.signal(each, signal.SIG_DFL if each == signal.SIGTERM else signal.SIG_IGN)
        leave(number)

    def leave(number: int = _HANG_UP) -> None:
        for stream in terminals:
            if not os.isatty(stream):  # it is gone, and writing to it would fail
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        stop(128 + number)

    with suppress(ValueError):  # only the main thread can take signals
        for number in _SIGNALS:
            if signal.getsignal(number) not in (signal.SIG_IGN, None):  # as under nohup
                before[number] = signal.signal(number, handle)
    try:
        yield leave
    finally:
        for number, handler in before.items():
            if signal.getsignal(number) is handle:
                signal.signal(number, handler)
