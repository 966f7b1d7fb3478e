"""Fit the weights with which the coach judges a Luthier position. Run it after changing cards.

Greedy games, with some second choices mixed in, give a position at the start of each round.
Working back from the final scores, each round's weights are the ridge regression that best
predicts how the next round's position is judged.
"""

import json
from argparse import ArgumentParser
from functools import partial
from operator import mul
from random import Random
from statistics import fmean, pstdev

from rehearsal_engine import new_game
from rehearsal_engine.coach.cores import across_cores
from rehearsal_engine.coach.simulation import Series
from rehearsal_engine.core.move import Move
from rehearsal_engine.luthier.coaching.features import Features, player_features, rival_features
from rehearsal_engine.luthier.coaching.shortlist import shortlist
from rehearsal_engine.luthier.coaching.standing import WEIGHTS_FILE
from rehearsal_engine.luthier.state import AI, Luthier

WANDER = 0.12
"""How often a choice of card or place is a random one of the shortlist."""
RIDGE = 0.004
SWEEPS = 3000

Position = tuple[int, Features]
"""The open lead, and the features that should explain the rest."""


def history(series: Series, number: int) -> list[Position]:
    """A game's positions, last first, beginning with its end."""
    positions: dict[int, Position] = {}

    def player(game: Luthier, rng: Random) -> Move:
        state = game.state
        if state.phase == "planning" and state.round > 1 and state.round not in positions:
            assert state.rival is not None
            features = player_features(game, game.people[0]) | rival_features(game, state.rival)
            positions[state.round] = open_lead(game), features
        if game.pending.kind not in ("turn", "market") and rng.random() < WANDER:
            return rng.choice(shortlist(game))
        return game.rules.greedy(game)

    end = series.play(player, number)
    return [(open_lead(end), {}), *reversed(positions.values())]


def open_lead(game: Luthier) -> int:
    scores = game.scores()
    return scores[game.people[0]] - scores[AI]


def regress(rows: list[Features], targets: list[float]) -> dict[str, float]:
    """Ridge regression, by coordinate descent on standardised columns. Leaves out the intercept."""
    columns, spreads = {}, {}
    for name in sorted({name for row in rows for name in row}):
        column = [row.get(name, 0) for row in rows]
        mean, spread = fmean(column), pstdev(column)
        if spread:
            columns[name], spreads[name] = [(x - mean) / spread for x in column], spread
    values = list(columns.values())
    gram = [[sum(map(mul, one, other)) / len(rows) for other in values] for one in values]
    pulls = [sum(map(mul, column, targets)) / len(rows) for column in values]
    fitted = [0.0] * len(values)
    for _ in range(SWEEPS):
        for at, row in enumerate(gram):
            fitted[at] = (pulls[at] - sum(map(mul, row, fitted)) + fitted[at]) / (1 + RIDGE)
    return {name: weight / spreads[name] for name, weight in zip(columns, fitted, strict=True)}


def fit(games: list[list[Position]]) -> list[dict[str, float]]:
    by_round = []
    judged: list[float] = [game[0][0] for game in games]
    for left in range(1, len(games[0])):
        leads, rows = zip(*(game[left] for game in games), strict=True)
        weights = regress(list(rows), [end - lead for end, lead in zip(judged, leads, strict=True)])
        judged = [
            lead + sum(weights.get(name, 0) * count for name, count in row.items())
            for lead, row in zip(leads, rows, strict=True)
        ]
        by_round.append(weights)
    return by_round


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=8000)
    parser.add_argument("--seed", type=int, default=1, help="keep it apart from balance.py's")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    series = Series("luthier", new_game("luthier").content, args.seed, {})
    by_round = fit(list(across_cores(partial(history, series), args.games, args.jobs)))
    lines = [
        f"  {json.dumps(name)}: {[round(weights.get(name, 0.0), 3) for weights in by_round]}"
        for name in sorted({name for weights in by_round for name in weights})
    ]
    WEIGHTS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
