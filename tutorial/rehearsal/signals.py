"""Lets `kill`, or a terminal that is closed, end the app in good order."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def on_kill(stop: Callable[[int], object]) -> Iterator[None]:
    """Call `stop` with the exit status. A second `kill` ends the app at once."""
    terminals = [stream for stream in (1, 2) if os.isatty(stream)]
    before: dict[int, Any] = {}

    def handle(number: int, frame: object) -> None:
        for each in before:  # a terminal that closes may end us in two ways at once
            again = each == number == signal.SIGTERM
            signal.signal(each, signal.SIG_DFL if again else signal.SIG_IGN)
        for stream in terminals:
            if not os.isatty(stream):  # it is gone, and writing to it would fail
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        stop(128 + number)

    with suppress(ValueError):  # only the main thread can take signals
        for number in _SIGNALS:
            if signal.getsignal(number) not in (signal.SIG_IGN, None):  # as under nohup
                before[number] = signal.signal(number, handle)
    try:
        yield
    finally:
        for number, handler in before.items():
            if signal.getsignal(number) is handle:
                signal.signal(number, handler)
