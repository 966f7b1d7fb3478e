"""Engine speed, beside catanatron's, in CPU time."""

import random
from collections.abc import Callable
from statistics import median
from time import process_time
from typing import Any, NamedTuple

from rehearsal_engine import Game, new_game

Playout = Callable[[int], list[int]]
"""Plays the game with this seed at random. Returns how many moves each decision offered."""
CATAN_TURN_LIMIT = 1000


class Pace(NamedTuple):
    decisions: float
    """A second, setup included."""
    choices: float
    """The same, counting only decisions with more than one legal move."""
    games: float


def ours(name: str, players: int) -> Playout:
    def playout(seed: int) -> list[int]:
        game, choose, offered = new_game(name, players, seed), random.Random(seed).choice, []
        while not game.over:
            moves = game.legal_moves()
            offered.append(len(moves))
            game.play(choose(moves))
        return offered

    return playout


def _catan(seed: int) -> Any:
    from catanatron import Color, RandomPlayer
    from catanatron import Game as Catan

    return Catan([RandomPlayer(colour) for colour in Color], seed=seed + 1)


def catanatron(seed: int) -> list[int]:
    game, choose, offered = _catan(seed), random.Random(seed).choice, []
    while game.winning_color() is None and game.state.num_turns < CATAN_TURN_LIMIT:
        moves = game.state.playable_actions
        offered.append(len(moves))
        game.execute(choose(moves))
    return offered


def paces(playouts: dict[str, Playout], rounds: int, seconds: float) -> dict[str, Pace]:
    """The median of several rounds, in which the contenders take turns."""
    samples: dict[str, list[Pace]] = {name: [] for name in playouts}
    for playout in playouts.values():
        playout(0)
    for round_ in range(rounds):
        for name, playout in playouts.items():
            samples[name].append(_pace(playout, 10_000 * round_, seconds))
    return {name: Pace(*map(median, zip(*runs, strict=True))) for name, runs in samples.items()}


def _pace(playout: Playout, seed: int, seconds: float) -> Pace:
    games: list[list[int]] = []
    start = process_time()
    while (spent := process_time() - start) < seconds:
        games.append(playout(seed + len(games)))
    decisions, forced = sum(map(len, games)), sum(game.count(1) for game in games)
    return Pace(decisions / spent, (decisions - forced) / spent, len(games) / spent)


def halfway(name: str, players: int, seed: int = 1) -> Game[Any, Any]:
    game, choose = new_game(name, players, seed), random.Random(seed).choice
    for _ in range(len(ours(name, players)(seed)) // 2):
        game.play(choose(game.legal_moves()))
    return game


def catan_halfway(seed: int = 1) -> Any:
    length = len(catanatron(seed))
    game, choose = _catan(seed), random.Random(seed).choice
    for _ in range(length // 2):
        game.execute(choose(game.state.playable_actions))
    return game


def copy_microseconds(games: dict[str, Any], rounds: int, copies: int = 1000) -> dict[str, float]:
    samples: dict[str, list[float]] = {name: [] for name in games}
    for _ in range(rounds):
        for name, game in games.items():
            start = process_time()
            for _ in range(copies):
                game.copy()
            samples[name].append(1e6 * (process_time() - start) / copies)
    return {name: median(times) for name, times in samples.items()}
