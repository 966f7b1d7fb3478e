"""The real app in a pseudo-terminal, beside a bare Textual app: first frame and key to paint."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import tempfile
import termios
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple

from rehearsal_engine import game_names, new_game
from rehearsal_engine.core.game import AnyGame

BARE = """
from textual.app import App
from textual.widgets import Static

class Bare(App):
    keys = 0

    def compose(self):
        yield Static("Ready")

    def on_key(self):
        self.keys += 1
        self.query_one(Static).update(str(self.keys))

Bare().run()
"""
BARE_NAME = "bare Textual app"
DOWN, ENTER = b"\x1b[B", b"\r"
PRESSES = 20
QUIET = 0.08
"""Seconds of silence that end a paint."""
PATIENCE = 30.0


class Terminal(NamedTuple):
    handle: int
    started: float

    def read(self, wait: float) -> bytes:
        return (
            os.read(self.handle, 1 << 16) if select.select([self.handle], [], [], wait)[0] else b""
        )

    def until(self, text: str) -> float:
        """Milliseconds from the start of the process until `text` is drawn."""
        seen = b""
        while text.encode() not in seen:
            if not (more := self.read(PATIENCE)):
                raise TimeoutError(f"{text!r} was never drawn")
            seen += more
        return 1000 * (perf_counter() - self.started)

    def press(self, key: bytes) -> float | None:
        """Milliseconds from `key` to the last byte of its paint; None if it changed nothing."""
        start, end = perf_counter(), None
        os.write(self.handle, key)
        while self.read(QUIET if end else 5 * QUIET):
            end = perf_counter()
        return end and 1000 * (end - start)


@contextmanager
def _running(arguments: list[str], home: Path, size: tuple[int, int]) -> Iterator[Terminal]:
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
    environment = {
        key: value for key, value in os.environ.items() if key not in ("COLUMNS", "LINES")
    }
    environment |= {"REHEARSAL_HOME": str(home), "TERM": "xterm-256color", "COLORTERM": "truecolor"}
    terminal = Terminal(ours, perf_counter())
    process = subprocess.Popen(
        [sys.executable, *arguments], stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    )
    try:
        yield terminal
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


def first_frames(rounds: int) -> tuple[float, float]:
    """The median milliseconds to the bare app's first frame, and to the menu's."""
    bare, ours = [], []
    with tempfile.TemporaryDirectory() as home:
        for _ in range(rounds):
            with _running(["-c", BARE], Path(home), (80, 24)) as terminal:
                bare.append(terminal.until("Ready"))
            with _running(["-m", "rehearsal"], Path(home), (80, 24)) as terminal:
                ours.append(terminal.until("Unofficial"))
    return median(bare), median(ours)


class Paints(NamedTuple):
    """The 95th percentile, in milliseconds."""

    every_key: float
    cursor: float
    enter: float


def _paints(arguments: list[str], ready: str, home: Path, size: tuple[int, int]) -> Paints:
    """Down and Enter in turn. In a game, Enter opens a menu or plays a move."""
    times: dict[bytes, list[float]] = {DOWN: [], ENTER: []}
    with _running(arguments, home, size) as terminal:
        terminal.until(ready)
        while terminal.read(1.0):
            pass
        for key in [DOWN, ENTER] * PRESSES:
            if (took := terminal.press(key)) is not None:
                times[key].append(took)
    groups = (times[DOWN] + times[ENTER], times[DOWN], times[ENTER])
    return Paints(*(quantiles(group, n=20, method="inclusive")[-1] for group in groups))


def _round_starts(name: str, seed: int) -> list[AnyGame]:
    game, starts = new_game(name, 1, seed), list[AnyGame]()
    while not game.over:
        if game.state.round > len(starts):
            starts.append(game.copy())
        game.play(game.rules.greedy(game))
    return starts


def key_paints(size: tuple[int, int], rounds: int) -> dict[str, Paints]:
    """The bare app and each game's first and last round take turns; the median of `rounds`."""
    runs: dict[str, list[Paints]] = defaultdict(list)
    for seed in range(rounds):
        with tempfile.TemporaryDirectory() as folder:
            runs[BARE_NAME].append(_paints(["-c", BARE], "Ready", Path(folder), size))
        for name in game_names():
            first, *_, last = _round_starts(name, seed)
            for round_, game in (("first", first), ("last", last)):
                with tempfile.TemporaryDirectory() as folder:
                    game.save(save := Path(folder) / "game.json")
                    resume = ["-m", "rehearsal", "resume", str(save)]
                    runs[f"{name}, {round_} round"].append(
                        _paints(resume, "Round", save.parent, size)
                    )
    return {name: Paints(*map(median, zip(*each, strict=True))) for name, each in runs.items()}
