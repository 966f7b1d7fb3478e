"""Sharing numbered pieces of work among the machine's cores."""

import os
import signal
from collections.abc import Callable, Iterator
from multiprocessing import Pool
from typing import Any, TypeVar

T = TypeVar("T")

_BATCHES_PER_JOB = 100
_LARGEST_BATCH = 20
_work: Callable[[int], Any]


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def across_cores(work: Callable[[int], T], count: int, jobs: int | None = None) -> Iterator[T]:
    """`work(0)` to `work(count - 1)`, in that order. `jobs` is capped at twice the cores."""
    jobs = min(jobs or cores(), 2 * cores(), count)
    if jobs <= 1:
        yield from map(work, range(count))
        return
    batch = max(min(count // (jobs * _BATCHES_PER_JOB), _LARGEST_BATCH), 1)
    with Pool(jobs, _start, (work,)) as pool:
        yield from pool.imap(_do, range(count), batch)


def _start(work: Callable[[int], Any]) -> None:
    """The work carries a game's content, so each process is handed it once."""
    global _work
    _work = work
    # Ctrl-C is the parent's to handle: it stops the pool.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _do(number: int) -> Any:
    return _work(number)
