"""Measure the balance figures that docs/coach.md reports.

Every game is fixed by --seed and its number, so a run gives the same figures on any machine.
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from rehearsal.games.levels import levels_of
from rehearsal_engine import game_names, new_game
from rehearsal_engine.coach.simulation import PLAYERS, Z95, Player, Series, across_cores, wilson
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.options import OptionValue
from rehearsal_engine.luthier.model.state import Luthier
from rehearsal_engine.luthier.tactics.ratings import ratings

HELD_OUT = 1685
"""Nothing was tuned on this seed."""
PLANS = {
    "Always perform": ("perform",),
    "Always repair": ("repair",),
    "Perform and repair only": ("perform", "repair"),
    "Instruments only": ("guild", "roughing", "finishing", "balcony"),
    "Instruments and patrons only": ("salon", "guild", "roughing", "finishing"),
    "Never build": ("salon", "perform", "repair", "balcony"),
}
"""The only locations that each plan sends workers to."""
SECTIONS = ("players", "difficulties", "families", "plans")


class Result(NamedTuple):
    won: bool
    score: int
    lead: int


class LuthierResult(NamedTuple):
    result: Result
    family: str
    guild: str
    patrons: int
    instruments: int


def result_of(game: AnyGame) -> Result:
    scores, seat = game.scores(), game.people[0]
    return Result(seat in game.winners(), scores[seat], scores[seat] - scores["ai"])


def play(series: Series, player: str, number: int) -> Result:
    return result_of(series.play(PLAYERS[player], number))


def play_luthier(series: Series, how: str, number: int) -> LuthierResult:
    """`how` names a player or a plan."""
    player: Player = PLAYERS.get(how) or partial(keeping_to, PLANS[how])
    game: Luthier = series.play(partial(with_first_family, player), number)
    own, content = game.state.players[game.people[0]], game.content
    assert game.state.rival is not None
    names = content.name(own.family), content.name(game.state.rival.guild)
    built = sum(card in content.instruments for card in own.done)
    return LuthierResult(result_of(game), *names, len(own.completed), built)


def with_first_family(player: Player, game: Luthier, rng: Random) -> Move:
    """Keep the first family dealt, so that each is played equally often."""
    return game.legal_moves()[0] if game.pending.kind == "family" else player(game, rng)


def keeping_to(locations: tuple[str, ...], game: Luthier, rng: Random) -> Move:
    rated = ratings(game)
    allowed = [move for move in rated if move.verb != "place" or move.args[0] in locations]
    return max(allowed, key=rated.__getitem__)


def row(label: str, results: list[Result]) -> str:
    count, wins = len(results), sum(each.won for each in results)
    low, high = wilson(wins, count)
    leads = [each.lead for each in results]
    error = Z95 * stdev(leads) / sqrt(count) if count > 1 else 0
    return (
        f"| {label} | {count:,} | {wins / count:.1%} ({low:.1%} to {high:.1%}) "
        f"| {fmean(each.score for each in results):.0f} | {fmean(leads):+.1f} ± {error:.1f} |"
    )


class Report:
    def __init__(self, seed: int, games: int, coach_games: int, jobs: int | None) -> None:
        self.seed, self.games, self.coach_games, self.jobs = seed, games, coach_games, jobs

    def series(self, name: str, **options: OptionValue) -> Series:
        return Series(name, new_game(name).content, self.seed, options)

    def results(self, series: Series, player: str) -> list[Result]:
        count = self.coach_games if player == "coach" else self.games
        return list(across_cores(partial(play, series, player), count, self.jobs))

    def luthier(self, how: str, count: int) -> list[LuthierResult]:
        work = partial(play_luthier, self.series("luthier"), how)
        return list(across_cores(work, count, self.jobs))

    def players(self, names: list[str]) -> Iterator[str]:
        for name in names:
            for player in PLAYERS:
                yield row(f"{name.title()}, {player}", self.results(self.series(name), player))

    def difficulties(self, names: list[str]) -> Iterator[str]:
        for name in names:
            for label, options in levels_of(name):
                results = self.results(self.series(name, **options), "greedy")
                yield row(f"{name.title()}, {label}", results)

    def families(self) -> Iterator[str]:
        groups = defaultdict(list)
        played = self.luthier("greedy", 3 * self.games)
        for each in played:
            groups[f"Family: {each.family}"].append(each.result)
            groups[f"Guild: {each.guild}"].append(each.result)
        yield from (row(label, groups[label]) for label in sorted(groups))
        patrons = fmean(each.patrons for each in played)
        instruments = fmean(each.instruments for each in played)
        yield f"\nA game completes {patrons:.1f} patrons and {instruments:.1f} instruments."

    def plans(self) -> Iterator[str]:
        for plan in ("greedy", *PLANS):
            yield row(
                plan.capitalize(),
                [each.result for each in self.luthier(plan, self.games // 5 or 1)],
            )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=SECTIONS, action="append", help="default: all")
    parser.add_argument("--game", choices=game_names(), action="append", help="default: all")
    parser.add_argument("--seed", type=int, default=HELD_OUT)
    parser.add_argument("--games", type=int, default=1000, help="for each random or greedy row")
    parser.add_argument("--coach-games", type=int, default=150)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    report = Report(args.seed, args.games, args.coach_games, args.jobs)
    names = args.game or list(game_names())
    sections = {
        "players": report.players(names),
        "difficulties": report.difficulties(names),
        "families": report.families(),
        "plans": report.plans(),
    }
    for section in args.only or SECTIONS:
        print(f"\n| {section.title()} | Games | Won (95% interval) | Score | Lead |")
        print("|---|--:|---|--:|--:|")
        for line in sections[section]:
            print(line, flush=True)


if __name__ == "__main__":
    main()
