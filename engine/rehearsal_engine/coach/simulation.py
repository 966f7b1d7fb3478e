"""Many unattended games against a game's AI, shared among the machine's cores."""

import os
import signal
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from math import sqrt
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from rehearsal_engine.coach.search import best_move, gentle_move
from rehearsal_engine.core.errors import SetupError
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.options import OptionValue
from rehearsal_engine.core.words import listed
from rehearsal_engine.games import new_game

T = TypeVar("T")
Player = Callable[[AnyGame, Random], Move]

PLAYERS: dict[str, Player] = {
    "random": lambda game, rng: rng.choice(game.legal_moves()),
    "gentle": lambda game, rng: gentle_move(game),
    "greedy": lambda game, rng: game.rules.greedy(game),
    "quick": lambda game, rng: game.rules.coaching().quick_move(game),
    "coach": lambda game, rng: best_move(game),
}
Z95 = 1.96
_BATCHES_PER_JOB = 100
_LARGEST_BATCH = 20
_work: Callable[[int], Any]


@dataclass(frozen=True)
class Summary:
    game: str
    player: str
    seed: int
    options: dict[str, OptionValue]
    games: int
    wins: int
    win_rate: float
    interval: tuple[float, float]
    """Wilson's 95% interval for the win rate."""
    mean_score: float
    mean_ai_score: float
    decisions: int
    seconds: float


@dataclass(frozen=True)
class Series:
    """Games that differ only in their number, which with `seed` fixes all chance in them."""

    name: str
    content: Any
    seed: int
    options: Mapping[str, OptionValue]

    def play(self, player: Player, number: int) -> AnyGame:
        rng = Random(f"{self.seed}/{number}")
        game = new_game(
            self.name, 1, rng.getrandbits(48), pack=None, content=self.content, **self.options
        )
        while not game.over:
            game.play(player(game, rng))
        return game


def simulate(
    name: str,
    games: int,
    seed: int,
    player: str = "greedy",
    options: Mapping[str, OptionValue] | None = None,
    pack: Path | None = None,
    jobs: int | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Summary:
    """All but `seconds` is the same for a seed, however many `jobs` share the games."""
    if player not in PLAYERS:
        raise SetupError(f"There is no player {player!r}. Try {listed(PLAYERS, 'or')}.")
    if games < 1:
        raise SetupError(f"Simulate at least 1 game, not {games}.")
    started = time.perf_counter()
    sample = new_game(name, 1, seed, pack=pack, content=None, **(options or {}))
    series = Series(name, sample.content, seed, sample.record.options)
    totals = (0, 0, 0, 0)
    for done, result in enumerate(across_cores(partial(_result, series, player), games, jobs), 1):
        wins, score, ai_score, decisions = map(sum, zip(totals, result, strict=True))
        totals = wins, score, ai_score, decisions
        if progress is not None:
            progress(done, games)
    return Summary(
        game=name,
        player=player,
        seed=seed,
        options=dict(series.options),
        games=games,
        wins=wins,
        win_rate=wins / games,
        interval=wilson(wins, games),
        mean_score=score / games,
        mean_ai_score=ai_score / games,
        decisions=decisions,
        seconds=time.perf_counter() - started,
    )


def _result(series: Series, player: str, number: int) -> tuple[int, int, int, int]:
    game = series.play(PLAYERS[player], number)
    scores, seat = game.scores(), game.people[0]
    score = scores.pop(seat)
    return int(seat in game.winners()), score, max(scores.values()), len(game.moves)


def wilson(wins: int, games: int) -> tuple[float, float]:
    middle = (wins + Z95**2 / 2) / (games + Z95**2)
    half = Z95 * sqrt(wins * (games - wins) / games + Z95**2 / 4) / (games + Z95**2)
    return max(middle - half, 0.0), min(middle + half, 1.0)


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
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _do(number: int) -> Any:
    return _work(number)
