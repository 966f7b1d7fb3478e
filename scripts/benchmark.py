"""Measures every speed and memory goal in one run. Needs the `benchmark` extra."""

import argparse
import compileall
import multiprocessing
import os
import platform
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter

import bench_engine
import bench_memory
import bench_phones
import bench_screen
import markdown_it
import rich
import textual

import rehearsal
import rehearsal_engine
from rehearsal_engine import game_names, new_game
from rehearsal_engine.coach import hint

TABLES = [(name, players) for name in game_names() for players in (1, 4)]


def _line(label: str, figures: str, met: bool | None = None) -> None:
    verdict = "" if met is None else "  met" if met else "  MISSED"
    print(f"  {label:<32}{figures}{verdict}", flush=True)


def _table(name: str, players: int) -> str:
    return f"{name}, {'solo' if players == 1 else f'{players} seats'}"


def playouts() -> None:
    """Random playouts. Goal: 2x catanatron's decisions a second."""
    contenders = {_table(*table): bench_engine.ours(*table) for table in TABLES}
    paces = bench_engine.paces({"catanatron": bench_engine.catanatron, **contenders}, 7, 1.0)
    for name, pace in paces.items():
        ratio = pace.decisions / paces["catanatron"].decisions
        figures = (
            f"{pace.decisions:>8,.0f} decisions/s ({ratio:.1f}x), "
            f"{1 - pace.choices / pace.decisions:.0%} of them forced, {pace.games:.0f} games/s"
        )
        _line(name, figures, None if name == "catanatron" else ratio >= 2)


def copies() -> None:
    """Copying a game halfway through. Goal: faster than catanatron."""
    games = {_table(*table): bench_engine.halfway(*table) for table in TABLES}
    times = bench_engine.copy_microseconds({"catanatron": bench_engine.catan_halfway(), **games}, 7)
    for name, took in times.items():
        _line(name, f"{took:.1f} µs", None if name == "catanatron" else took < times["catanatron"])


def start() -> None:
    """First frame. Goal: within 1.3x of a bare Textual app."""
    bare, ours = bench_screen.first_frames(15)
    _line("bare Textual app", f"{bare:.0f} ms")
    _line("the menu", f"{ours:.0f} ms ({ours / bare:.2f}x)", ours <= 1.3 * bare)


def keys() -> None:
    """Key to paint, 95th percentile. Goal: within 2x of a bare Textual app, in any round."""
    for size in ((80, 24), (200, 55)):
        cases = bench_screen.key_paints(size, 5)
        bare = cases[bench_screen.BARE_NAME].every_key
        for name, paints in cases.items():
            figures = (
                f"{paints.every_key:.1f} ms ({paints.every_key / bare:.1f}x); "
                f"arrows {paints.cursor:.1f} ms, Enter {paints.enter:.1f} ms"
            )
            met = None if name == bench_screen.BARE_NAME else paints.every_key <= 2 * bare
            _line(f"{name}, {size[0]}x{size[1]}", figures, met)


def hints() -> None:
    """A hint at every decision of two solo games. Goal: under 1 s."""
    for name in game_names():
        times = []
        for seed in (1, 2):
            game = new_game(name, 1, seed)
            while not game.over:
                began = perf_counter()
                move = hint(game).move
                times.append(perf_counter() - began)
                game.play(move)
        _line(name, f"median {median(times):.2f} s, worst {max(times):.2f} s", max(times) < 1)


def memory() -> None:
    """Resident memory after 10, 50 and 100 games in a fresh process. Goal: flat, under 150 MB."""
    for name in game_names():
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            sizes = pool.apply(bench_memory.megabytes, (name, (10, 50, 100)))
        flat = sizes[-1] <= 1.05 * sizes[-2]
        _line(name, ", ".join(f"{size:.1f} MB" for size in sizes), flat and sizes[-1] < 150)


def phones() -> None:
    """From a move to every phone and 50 onlookers, on loopback. Goal: under 50 ms at p95."""
    for name in game_names():
        result = bench_phones.measure(game=name)
        _line(
            name, f"median {result.p50_ms:.0f} ms, p95 {result.p95_ms:.0f} ms", result.p95_ms < 50
        )


PARTS: dict[str, Callable[[], None]] = {
    part.__name__: part for part in (playouts, copies, start, keys, hints, memory, phones)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(PARTS), default=list(PARTS))
    chosen = parser.parse_args().only
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for package in (rehearsal, rehearsal_engine, textual, rich, markdown_it):
        # Where Python is told to write no bytecode, a start would time the compiler.
        compileall.compile_dir(Path(package.__path__[0]), quiet=1)
    for name in chosen:
        print(f"\n{PARTS[name].__doc__}")
        PARTS[name]()


if __name__ == "__main__":
    main()
