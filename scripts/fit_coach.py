"""Fit the weights with which the coach judges a game's positions. Run it after changing cards.

Greedy games, with some second choices mixed in, give a position at the start of each round.
Working back from the final scores, each round's weights are the ridge regression that best
predicts how the next round's position is judged.
"""

import json
from argparse import ArgumentParser
from functools import partial
from operator import mul
from random import Random
from statistics import fmean
from typing import NamedTuple

from rehearsal_engine import game_names, new_game
from rehearsal_engine.coach.coaching import coaching_of
from rehearsal_engine.coach.judging import BASELINE, Features, FittedCoaching
from rehearsal_engine.coach.simulation import Series, across_cores
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.move import Move

WANDER = 0.1
"""How often a move is a random one of the coach's shortlist."""
RIDGE, RARE = 0.004, 15
"""Weights shrink by this share, and as if this many more positions had shown no effect."""
SWEEPS = 1500


class Position(NamedTuple):
    left: int
    """Rounds after this one; -1 once the game is over."""
    lead: float
    """In banked points. The features should explain the rest."""
    features: Features


def history(series: Series, number: int) -> list[Position]:
    coaching = coaching_of(series.name)
    assert isinstance(coaching, FittedCoaching)
    positions: list[Position] = []
    last: AnyGame | None = None

    def player(game: AnyGame, rng: Random) -> Move:
        nonlocal last
        if last is None:
            last = game.copy()
        elif coaching.far_enough(last, game):
            positions.append(position_of(coaching, game))
            last = game.copy()
        if rng.random() < WANDER:
            return rng.choice(coaching.shortlist(game))
        return game.rules.greedy(game)

    end = series.play(player, number)
    return [*positions, position_of(coaching, end)]


def position_of(coaching: FittedCoaching, game: AnyGame) -> Position:
    seat, ai = game.seats
    lead = sum(coaching.banked(game, seat).values()) - sum(coaching.banked(game, ai).values())
    if game.over:
        return Position(-1, lead, {})
    features = coaching.features(game, seat) | coaching.features(game, ai)
    return Position(coaching.rounds_left(game), lead, features)


def regress(rows: list[Features], targets: list[float]) -> dict[str, float]:
    """Ridge regression, by coordinate descent on centred columns."""
    names = sorted({name for row in rows for name in row})
    means = [fmean([row.get(name, 0) for row in rows]) for name in names]
    columns = [[row.get(n, 0) - mean for row in rows] for n, mean in zip(names, means, strict=True)]
    gram = [[sum(map(mul, one, other)) for other in columns] for one in columns]
    pulls = [sum(map(mul, column, targets)) for column in columns]
    fitted = [0.0] * len(names)
    for _ in range(SWEEPS):
        for at, row in enumerate(gram):
            pull = pulls[at] - sum(map(mul, row, fitted)) + row[at] * fitted[at]
            fitted[at] = pull / (row[at] * (1 + RIDGE) + RARE)
    baseline = fmean(targets) - sum(map(mul, means, fitted))
    return dict(zip(names, fitted, strict=True)) | {BASELINE: baseline}


def fit(games: list[list[Position]]) -> list[dict[str, float]]:
    by_round: list[dict[str, float]] = []

    def judged(position: Position) -> float:
        if position.left < 0:
            return position.lead
        weights = by_round[position.left]
        rest = sum(weights.get(name, 0) * count for name, count in position.features.items())
        return position.lead + weights[BASELINE] + rest

    for left in range(max(game[0].left for game in games) + 1):
        rows, targets = [], []
        for game in games:
            for at, position in enumerate(game):
                if position.left == left:
                    following = next(later for later in game[at:] if later.left < left)
                    rows.append(position.features)
                    targets.append(judged(following) - position.lead)
        by_round.append(regress(rows, targets))
    return by_round


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=game_names())
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1, help="keep it apart from balance.py's")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    coaching = coaching_of(args.game)
    if not isinstance(coaching, FittedCoaching):
        parser.error(f"The coaching of {args.game} has no weights to fit.")
    series = Series(args.game, new_game(args.game).content, args.seed, {})
    by_round = fit(list(across_cores(partial(history, series), args.games, args.jobs)))
    lines = [
        f"  {json.dumps(name)}: {[round(weights.get(name, 0.0), 3) for weights in by_round]}"
        for name in sorted({name for weights in by_round for name in weights})
    ]
    coaching.weights_file.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
