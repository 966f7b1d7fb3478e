"""Measure the principles of Luthier's chapter “First strategy”, for docs/figures.md.

Each deal is played by the greedy player, who follows them all, and again by one who breaks just
one. Every game is fixed by --seed and its number.
"""

from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev

from rehearsal_engine import new_game
from rehearsal_engine.coach.simulation import Z95, Series, across_cores
from rehearsal_engine.core.move import Move
from rehearsal_engine.luthier.model.state import AI, Luthier
from rehearsal_engine.luthier.play.plan import plan_of
from rehearsal_engine.luthier.tactics.ratings import ratings

HELD_OUT = 1732
"""Nothing was tuned on this seed."""
Habit = Callable[[Luthier, Move, Random], list[Move]]
"""From the greedy move, the moves that someone with a bad habit chooses among instead, if any."""


def _moves(game: Luthier, verb: str) -> list[Move]:
    return [move for move in game.legal_moves() if move.verb == verb]


def benches_first(game: Luthier, best: Move, rng: Random) -> list[Move]:
    opening = _moves(game, "open")
    roughing = [move for move in opening if move.args[0] == "roughing"]
    return roughing or [move for move in opening if move.args[0] == "finishing"]


def any_instrument(game: Luthier, best: Move, rng: Random) -> list[Move]:
    """The free instrument at the Guild, whatever the patrons want."""
    taking = game.pending.kind == "guild" and best.verb in ("take", "search")
    return _moves(game, "take")[:1] if taking else []


def any_work(game: Luthier, best: Move, rng: Random) -> list[Move]:
    """A repair or performance that no patron wants, where there is a choice."""
    if best.verb not in ("repair", "perform"):
        return []
    patrons = plan_of(game, game.pending.seat).patrons
    wanted = {card for each in patrons for lack in each.lacks for card in lack.cards}
    return [move for move in _moves(game, best.verb) if move.args[0] not in wanted]


def any_chair(game: Luthier, best: Move, rng: Random) -> list[Move]:
    return [rng.choice(_moves(game, "chair"))] if best.verb == "chair" else []


def no_apprentices(game: Luthier, best: Move, rng: Random) -> list[Move]:
    return [move for move in _moves(game, "place") if not move.args[2]]


def claim_late(game: Luthier, best: Move, rng: Random) -> list[Move]:
    """No award is claimed before the last two rounds."""
    early = game.state.round < game.content.numbers.rounds - 1
    return _moves(game, "instead") if early and best.verb == "claim" else []


def stock_up(game: Luthier, best: Move, rng: Random) -> list[Move]:
    """Money left after the needed shopping goes on materials."""
    buying = _moves(game, "buy")
    return [rng.choice(buying)] if buying and best.verb == "done" else []


PRINCIPLES: dict[str, Habit] = {
    "Gather before you build": benches_first,
    "Build what a patron wants": any_instrument,
    "Repair and perform for a patron": any_work,
    "Take chairs that you will hold": any_chair,
    "Spend your apprentices": no_apprentices,
    "Claim awards in good time": claim_late,
    "Buy only what you need": stock_up,
}


def choose(habit: Habit | None, game: Luthier, rng: Random) -> Move:
    rated = ratings(game)
    best = max(rated, key=rated.__getitem__)
    return max((habit and habit(game, best, rng)) or [best], key=rated.__getitem__)


def lead(series: Series, habit: Habit | None, number: int) -> int:
    game = series.play(partial(choose, habit), number)
    return game.scores()[game.people[0]] - game.scores()[AI]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=HELD_OUT)
    parser.add_argument("--games", type=int, default=300, help="deals, at least 2")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    if args.games < 2:
        parser.error("an interval needs at least 2 games")
    series = Series("luthier", new_game("luthier").content, args.seed, {})

    def leads(habit: Habit | None) -> list[int]:
        return list(across_cores(partial(lead, series, habit), args.games, args.jobs))

    sound = leads(None)
    print("| Principle | Gain in lead (95% interval) | Holds |\n|---|--:|---|")
    for principle, habit in PRINCIPLES.items():
        gains = [kept - broken for kept, broken in zip(sound, leads(habit), strict=True)]
        mean, error = fmean(gains), Z95 * stdev(gains) / sqrt(len(gains))
        holds = "yes" if mean > error else "no"
        print(f"| {principle} | {mean:+.1f} ± {error:.1f} | {holds} |", flush=True)


if __name__ == "__main__":
    main()
