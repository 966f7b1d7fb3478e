"""Learn how the coach judges positions and ranks moves. Run it after changing cards.

It needs numpy: install the `fit` extra. Each pass starts from the weights as they are, lets the
quick player play a batch of solo games, and fits both files again to all the batches so far.

- Positions. Working back from the final scores, each round's weights are the ridge regression
  that best predicts how the next round's position is judged.
- Moves, for a game that ranks them. At some decisions every candidate is played out to the next
  round with the same luck. The ranking is the ridge regression that best predicts the differences.
"""

import json
from argparse import ArgumentParser
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from rehearsal_engine import game_names, new_game
from rehearsal_engine.coach.judging import (
    BASELINE,
    RATING,
    RIVAL,
    Candidates,
    Features,
    FittedCoaching,
    RankedCoaching,
)
from rehearsal_engine.coach.simulation import Series, across_cores
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.move import Move
from rehearsal_engine.games import coaching_of

WANDER = 0.03
"""How often a move is a random one of the coach's shortlist."""
TRIED = 0.035
"""The share of decisions whose candidates are played out."""
FADE = 0.95
"""What a batch counts for, against the one after it, whose player was better."""
RIDGE, RARE = 0.015, 120
"""Weights shrink towards the next round's by this share, and as if by this many positions."""
FOREIGN = 4
"""How hard a feature of one side is pulled to 0 in the score of the other."""
STEADY, SHIFTING = 60, 2000
"""The shrinking, in moves, of a trait's first weight and for its others."""

Matrix: TypeAlias = NDArray[np.float64]
Weights = dict[str, list[float]]


class Position(NamedTuple):
    left: int
    """Rounds after this one; -1 once the game is over."""
    lead: float
    """In banked points. The features should explain the rest."""
    features: Features
    rival: float = 0
    """The AI's banked points."""


class Trial(NamedTuple):
    candidates: Candidates
    ends: list[Position]
    """Where each candidate led."""


class History(NamedTuple):
    positions: list[Position]
    trials: list[Trial]


def history(series: Sequence[Series], number: int) -> History:
    coaching = coaching_of(series[0].name)
    assert isinstance(coaching, FittedCoaching)
    found = History([], [])
    last: AnyGame | None = None

    def player(game: AnyGame, rng: Random) -> Move:
        nonlocal last
        if last is None:
            last = game.copy()
        elif coaching.far_enough(last, game):
            found.positions.append(position_of(coaching, game))
            last = game.copy()
        if isinstance(coaching, RankedCoaching) and rng.random() < TRIED:
            candidates = coaching.candidates(game)
            if candidates and len(candidates.traits) > 1:
                ends = [play_out(coaching, game, move) for move in candidates.traits]
                found.trials.append(Trial(candidates, ends))
        if rng.random() < WANDER:
            return rng.choice(coaching.shortlist(game))
        return coaching.quick_move(game)

    end = series[number % len(series)].play(player, number)
    found.positions.append(position_of(coaching, end))
    return found


def play_out(coaching: FittedCoaching, start: AnyGame, move: Move) -> Position:
    game = start.copy()
    game.play(move)
    while not game.over and not coaching.far_enough(start, game):
        game.play(coaching.quick_move(game))
    return position_of(coaching, game)


def position_of(coaching: FittedCoaching, game: AnyGame) -> Position:
    seat, ai = game.seats
    own, rival = (sum(coaching.banked(game, each).values()) for each in game.seats)
    if game.over:
        return Position(-1, own - rival, {}, rival)
    features = coaching.features(game, seat) | coaching.features(game, ai)
    return Position(coaching.rounds_left(game), own - rival, features, rival)


def judged(by_round: Sequence[Features], position: Position) -> float:
    if position.left < 0:
        return position.lead
    weights = by_round[min(position.left, len(by_round) - 1)]
    rest = sum([weights.get(name, 0) * count for name, count in position.features.items()])
    return position.lead + weights[BASELINE] + rest


def matrix(rows: Sequence[Mapping[str, float]], names: Sequence[str]) -> Matrix:
    return np.array([[row.get(name, 0) for name in names] for row in rows], dtype=float)


def fit_positions(coaching: FittedCoaching, batches: list[list[History]]) -> list[Features]:
    """Each side's score is fitted apart, so that the luck of one blurs little of the other."""
    games = [game.positions for batch in batches for game in batch]
    names = sorted({name for game in games for each in game for name in each.features})
    topics = np.array([name.partition("/")[0] for name in names])
    assets = np.isin(topics, coaching.assets)
    apart = ~np.isin(topics, coaching.contested)
    foreign = np.array([apart & (topics == RIVAL), apart & (topics != RIVAL)])
    fitted: list[Matrix] = []
    """For each round and side: a weight for each name, then the baseline."""

    def sides(positions: Sequence[Position]) -> Matrix:
        return np.array([(each.lead + each.rival, -each.rival) for each in positions])

    def to_come(positions: Sequence[Position]) -> Matrix:
        rows = matrix([each.features for each in positions], names)
        rows, lefts = np.c_[rows, np.ones(len(rows))], np.array([p.left for p in positions])
        return sum(
            ((lefts == left)[:, None] * (rows @ each.T) for left, each in enumerate(fitted)),
            np.zeros((len(rows), 2)),
        )

    weights = np.zeros((2, len(names)))
    for left in range(max(game[0].left for game in games) + 1):
        gram, pulls = np.zeros((len(names), len(names))), np.zeros((2, len(names)))
        for batch in batches:
            if steps := [step for game in batch for step in steps_from(game.positions, left)]:
                now, later = zip(*steps, strict=True)
                rows = matrix([each.features for each in now], names)
                gains = sides(later) + to_come(later) - sides(now)
                # Centred batch by batch, so that a better player is not taken for a feature.
                means, usual = rows.mean(axis=0), gains.mean(axis=0)
                gram = FADE * gram + (rows - means).T @ (rows - means)
                pulls = FADE * pulls + gains.T @ (rows - means)
        shrink = RIDGE * gram.diagonal() + RARE
        for side in range(2):
            penalty = np.diag(shrink + FOREIGN * gram.diagonal() * foreign[side])
            weights[side] = solve(gram + penalty, pulls[side] + shrink * weights[side], assets)
        fitted.append(np.c_[weights, usual - weights @ means])
    return [dict(zip((*names, BASELINE), e.sum(axis=0).tolist(), strict=True)) for e in fitted]


def solve(gram: Matrix, pull: Matrix, positive: NDArray[np.bool_]) -> Matrix:
    """Least squares, leaving out any weight that should be `positive` and is not."""
    kept = np.ones(len(pull), dtype=bool)
    while True:
        weights = np.zeros(len(pull))
        weights[kept] = np.linalg.solve(gram[np.ix_(kept, kept)], pull[kept])
        if not (wrong := positive & (weights < 0)).any():
            return weights
        kept &= ~wrong


def steps_from(game: list[Position], left: int) -> Iterable[tuple[Position, Position]]:
    for at, position in enumerate(game):
        if position.left == left:
            yield position, next(later for later in game[at:] if later.left < left)


def fit_moves(batches: list[list[History]], by_round: list[Features]) -> Weights:
    trials = [
        (FADE**age, trial)
        for age, batch in enumerate(reversed(batches))
        for game in batch
        for trial in game.trials
    ]
    names = sorted({n for _, t in trials for each in t.candidates.traits.values() for n in each})
    size = len(trials[0][1].candidates.situation)
    places = {name: range(at * size, (at + 1) * size) for at, name in enumerate(names)}
    gram = np.diag(np.tile([STEADY] + [SHIFTING] * (size - 1), len(names)).astype(float))
    pull = np.zeros(len(gram))
    pull[::size] = [STEADY * name.endswith(RATING) for name in names]
    for share, ((situation, traits), ends) in trials:
        used = sorted({name for each in traits.values() for name, count in each.items() if count})
        rows = matrix(list(traits.values()), used)
        rows = np.kron(rows - rows.mean(axis=0), np.array(situation))
        columns = [column for name in used for column in places[name]]
        gram[np.ix_(columns, columns)] += share * rows.T @ rows
        pull[columns] += share * rows.T @ np.array([judged(by_round, end) for end in ends])
    return dict(zip(names, np.linalg.solve(gram, pull).reshape(-1, size).tolist(), strict=True))


def write(path: Path, weights: Weights) -> None:
    lines = [
        f"  {json.dumps(name)}: {[round(weight, 3) + 0.0 for weight in weights[name]]}"
        for name in sorted(weights)
    ]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def refit(coaching: FittedCoaching, batches: list[list[History]]) -> None:
    by_round = fit_positions(coaching, batches)
    coaching.weights = {name: [each[name] for each in by_round] for name in by_round[0]}
    write(coaching.weights_file, coaching.weights)
    if isinstance(coaching, RankedCoaching):
        coaching.ranking.weights = fit_moves(batches, by_round)
        write(coaching.ranking_file, coaching.ranking.weights)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=game_names())
    parser.add_argument("--games", type=int, default=1000, help="in each pass")
    parser.add_argument("--passes", type=int, default=8)
    parser.add_argument("--seed", type=int, default=1, help="keep it apart from balance.py's")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    coaching = coaching_of(args.game)
    if not isinstance(coaching, FittedCoaching):
        parser.error(f"The coaching of {args.game} has no weights to fit.")
    content, batches = new_game(args.game).content, []
    for done in range(args.passes):
        series = [Series(args.game, content, args.seed + done, o) for o in coaching.fitted_on]
        batches.append(list(across_cores(partial(history, series), args.games, args.jobs)))
        lead = fmean(game.positions[-1].lead for game in batches[-1])
        print(f"Pass {done + 1}: the quick player's mean lead was {lead:+.1f}.", flush=True)
        refit(coaching, batches)


if __name__ == "__main__":
    main()
