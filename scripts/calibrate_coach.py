"""Check the gains that hints claim against games played to the end.

The quick player plays solo games, and a hint is asked for at some of its decisions. Where one
claims a gain, both moves are played to the final score in fresh deals, which the hint never saw.
"""

from argparse import ArgumentParser
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

from rehearsal_engine import game_names, new_game
from rehearsal_engine.coach import hint
from rehearsal_engine.coach.hints import HARDLY_MATTERS, claim_of
from rehearsal_engine.coach.rollouts import Futures
from rehearsal_engine.coach.search import search
from rehearsal_engine.coach.simulation import Z95, Series, across_cores, wilson
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.move import Move

HELD_OUT = 1685
FIRST_DEAL = 10**9
BANDS = {"No figure": range(1), "1 to 3": range(1, 4), "4 or more": range(4, 1000)}


class Checked(NamedTuple):
    seconds: float
    early: bool
    """Too early for the coach's futures to reach the final score."""
    hardly_matters: bool
    claimed: int
    """0 if the hint gave no figure."""
    outcome: float | None
    """The mean gain at the end, if it was measured."""


class Method(NamedTuple):
    share: float
    deals: int
    least: int
    greedy: bool


def final_lead(deal: AnyGame, move: Move, greedy: bool) -> float:
    game, seat = deal.copy(), deal.pending.seat
    player = game.rules.greedy if greedy else game.rules.coaching().quick_move
    game.play(move)
    while not game.over:
        game.play(player(game))
    scores = game.scores()
    return scores.pop(seat) - max(scores.values())


def check(game: AnyGame, method: Method) -> Checked:
    started = process_time()
    given = hint(game)
    seconds, claimed, outcome = process_time() - started, 0, None
    figure = "It should beat" in given.steps[-1]
    if figure or "It is probably better" in given.steps[-1]:
        futures = Futures(game)
        claim = claim_of(futures, search(futures))
        assert claim is not None
        claimed = max(round(claim.verdict.points), 1) if figure else 0
        if claimed >= method.least:
            deals = (game.resampled(futures.seat, FIRST_DEAL + n) for n in range(method.deals))
            lead = partial(final_lead, greedy=method.greedy)
            outcome = fmean(lead(deal, given.move) - lead(deal, claim.rival) for deal in deals)
    early = game.rules.coaching().lead_error(game) > 0
    return Checked(seconds, early, given.steps[0] == HARDLY_MATTERS, claimed, outcome)


def check_game(series: Series, method: Method, number: int) -> list[Checked]:
    found = []

    def player(game: AnyGame, rng: Random) -> Move:
        if len(game.legal_moves()) > 1 and rng.random() < method.share:
            found.append(check(game, method))
        return game.rules.coaching().quick_move(game)

    series.play(player, number)
    return found


def row(band: str, hints: list[Checked]) -> str:
    outcomes = [each.outcome for each in hints if each.outcome is not None]
    count, wrong = len(outcomes), sum(outcome < 0 for outcome in outcomes)
    if count < 2:
        return f"| {band} | {count} | | | |"
    low, high = wilson(wrong, count)
    return (
        f"| {band} | {count} | {fmean(h.claimed for h in hints if h.outcome is not None):.1f} "
        f"| {fmean(outcomes):.1f} ± {Z95 * stdev(outcomes) / sqrt(count):.1f} "
        f"| {wrong}: {wrong / count:.1%} ({low:.1%} to {high:.1%}) |"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=game_names())
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--share", type=float, default=0.2, help="of decisions to ask about")
    parser.add_argument("--deals", type=int, default=60, help="to play each claim out in")
    parser.add_argument("--least", type=int, default=0, help="the smallest claim to play out")
    parser.add_argument("--greedy", action="store_true", help="the greedy player plays them out")
    parser.add_argument("--seed", type=int, default=HELD_OUT)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    series = Series(args.game, new_game(args.game).content, args.seed, {})
    work = partial(check_game, series, Method(args.share, args.deals, args.least, args.greedy))
    hints = [each for game in across_cores(work, args.games, args.jobs) for each in game]
    if not hints:
        parser.error("No hint was asked for. Raise --games or --share.")
    print("| Claim | Checked | Mean claim | Mean outcome | Wrong sign (95% interval) |")
    print("|---|--:|--:|--:|---|")
    for band, claims in BANDS.items():
        print(row(band, [each for each in hints if each.claimed in claims]))
    early = [each for each in hints if each.early and each.claimed in BANDS["4 or more"]]
    print(row("4 or more, before the last round", early))
    seconds = [each.seconds for each in hints]
    print(
        f"\nOf {len(hints)} hints, {sum(each.claimed > 0 for each in hints)} gave a figure and "
        f"{sum(each.hardly_matters for each in hints)} said that the choice hardly matters. "
        f"They took {fmean(seconds):.2f} s of processor time on average, and {max(seconds):.2f} s "
        "at most."
    )


if __name__ == "__main__":
    main()
