"""Measure the balance figures that docs/figures.md reports.

Every game is fixed by --seed and its number, so a run gives the same figures on any machine.
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from rehearsal.games.levels import levels_of
from rehearsal_engine import game_names, new_game
from rehearsal_engine.coach.rollouts import Futures
from rehearsal_engine.coach.search import search
from rehearsal_engine.coach.simulation import PLAYERS, Z95, Player, Series, across_cores, wilson
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.options import OptionValue
from rehearsal_engine.luthier.coaching import LuthierCoaching
from rehearsal_engine.luthier.model.state import AI, Luthier
from rehearsal_engine.luthier.model.vocabulary import LOCATIONS
from rehearsal_engine.luthier.play import pit, scoring
from rehearsal_engine.luthier.play.solo import scoring as solo_scoring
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
EARLY = 4
"""The last round in which an award counts as early."""
EARLY_AWARDS = "early awards"
BANS = (*LOCATIONS, "hire", EARLY_AWARDS)
_RESULTS = ("Games", "Won (95% interval)", "Score", "Lead")
SECTIONS = {
    **dict.fromkeys(("players", "difficulties", "families", "plans"), _RESULTS),
    "parts": ("Games", "Mean"),
    "bans": ("Games", "Change in lead"),
    "tables": ("Games", "Score", "First Chairs", "At the cap, %", "Steals", "Blue won, %"),
}
"""The columns of each table."""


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


def is_banned(ban: str, game: Luthier, move: Move) -> bool:
    if ban == EARLY_AWARDS:
        return move.verb == "claim" and game.state.round <= EARLY
    return ban == (move.args[0] if move.verb == "place" else move.verb)


class Avoiding(LuthierCoaching):
    """A coach who knows of a ban, so that its futures keep to it too."""

    def __init__(self, ban: str) -> None:
        self.ban = ban

    def allowed(self, game: Luthier, rated: dict[Move, float]) -> dict[Move, float]:
        return {move: n for move, n in rated.items() if not is_banned(self.ban, game, move)}

    def ranked(self, game: Luthier) -> dict[Move, float]:
        return self.allowed(game, super().ranked(game)) or self.allowed(game, ratings(game))

    def move(self, player: str, game: Luthier, rng: Random) -> Move:
        if player == "greedy":
            rated = self.allowed(game, ratings(game))
            return max(rated, key=rated.__getitem__)
        if player == "quick":
            return self.quick_move(game)
        return next(iter(search(Futures(game, coaching=self))))


def lead_without(series: Series, player: str, ban: str, number: int) -> int:
    return result_of(series.play(partial(Avoiding(ban).move, player), number)).lead


def at_cap(game: Luthier, seat: str) -> bool:
    return pit.first_chair_prestige(game, seat) == max(pit.chair_table(game))


def steals(game: Luthier, seat: str) -> int:
    return sum(1 for e in game.log if e[0] == "token" and e[1] == seat and e[4] and e[5])


def parts_of(series: Series, player: str, number: int) -> dict[str, float]:
    """How far one solo game used the pit, awards, hiring and goals. A share is 0 or 100."""
    moves: list[tuple[str, int]] = []

    def watched(game: Luthier, rng: Random) -> Move:
        chosen = PLAYERS[player](game, rng)
        moves.append((chosen.verb, game.state.round))
        return chosen

    game: Luthier = series.play(watched, number)
    seat, ends = game.people[0], scoring.end_points(game)
    own, rival = (pit.chairs_held(game.state, side) for side in (seat, AI))
    points = partial(pit.chair_points, game.content.numbers, game.state.size)
    claims = [when for verb, when in moves if verb == "claim"]
    return {
        "lead": result_of(game).lead,
        "won, %": 100 * result_of(game).won,
        "both sides at the First Chair cap, %": 100 * (at_cap(game, seat) and at_cap(game, AI)),
        "either side at the cap, %": 100 * (at_cap(game, seat) or at_cap(game, AI)),
        "steals by the player": steals(game, seat),
        "steals by the AI": steals(game, AI),
        "lead from one more steal": points(own + 1)
        - points(own)
        + points(rival)
        - points(max(rival - 1, 0)),
        "awards claimed": len(claims),
        f"awards claimed by round {EARLY}": sum(when <= EARLY for when in claims),
        "apprentices hired": sum(verb == "hire" for verb, _ in moves),
        "points for goals": ends[seat][scoring.GOALS],
        "the AI's Goals Track": ends[AI][solo_scoring.GOALS],
    }


def table_of(seed: int, players: int, number: int) -> tuple[float, ...]:
    """One game among greedy players, as the columns of `tables`: the first four by the seat."""
    game: Luthier = new_game("luthier", players, Random(f"{seed}/{number}").getrandbits(48))
    while not game.over:
        game.play(game.rules.greedy(game))
    seats, winners = game.people, game.winners()
    return (
        fmean(game.scores().values()),
        len(game.state.first_chairs) / players,
        100 * fmean(at_cap(game, seat) for seat in seats),
        fmean(steals(game, seat) for seat in seats),
        100 * (seats[0] in winners) / len(winners),
    )


def mean_of(values: Sequence[float], sign: str = "") -> str:
    """With its 95% interval."""
    error = Z95 * stdev(values) / sqrt(len(values)) if len(values) > 1 else 0
    return f"{fmean(values):{sign}.1f} ± {error:.1f}"


def row(label: str, results: list[Result]) -> str:
    count, wins = len(results), sum(each.won for each in results)
    low, high = wilson(wins, count)
    leads = [each.lead for each in results]
    return (
        f"| {label} | {count:,} | {wins / count:.1%} ({low:.1%} to {high:.1%}) "
        f"| {fmean(each.score for each in results):.0f} | {mean_of(leads, '+')} |"
    )


class Report:
    def __init__(self, seed: int, games: int, coach_games: int, jobs: int | None) -> None:
        self.seed, self.games, self.coach_games, self.jobs = seed, games, coach_games, jobs

    def series(self, name: str, **options: OptionValue) -> Series:
        return Series(name, new_game(name).content, self.seed, options)

    def results(self, series: Series, player: str) -> list[Result]:
        return list(across_cores(partial(play, series, player), self.count(player), self.jobs))

    def count(self, player: str) -> int:
        return self.coach_games if player == "coach" else self.games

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

    def parts(self, player: str) -> Iterator[str]:
        work = partial(parts_of, self.series("luthier"), player)
        games = list(across_cores(work, self.count(player), self.jobs))
        for part in games[0]:
            mean = mean_of([game[part] for game in games])
            yield f"| {player.capitalize()}: {part} | {len(games):,} | {mean} |"

    def bans(self, player: str, bans: Sequence[str]) -> Iterator[str]:
        """Each game is compared with the same deal played freely."""
        series = self.series("luthier")
        free = self.results(series, player)
        lead = mean_of([each.lead for each in free], "+")
        yield f"| {player.capitalize()}, the lead with no ban | {len(free):,} | {lead} |"
        for ban in bans:
            leads = across_cores(partial(lead_without, series, player, ban), len(free), self.jobs)
            changes = [lead - each.lead for lead, each in zip(leads, free, strict=True)]
            yield f"| {player.capitalize()}, no {ban} | {len(free):,} | {mean_of(changes, '+')} |"

    def tables(self) -> Iterator[str]:
        count = self.games // 5 or 1
        for players in (2, 3, 4):
            games = across_cores(partial(table_of, self.seed, players), count, self.jobs)
            cells = " | ".join(map(mean_of, zip(*games, strict=True)))
            yield f"| {players} players | {count:,} | {cells} |"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=SECTIONS, action="append", help="default: all")
    parser.add_argument("--game", choices=game_names(), action="append", help="default: all")
    parser.add_argument("--seed", type=int, default=HELD_OUT)
    parser.add_argument("--games", type=int, default=1000, help="for each random or greedy row")
    parser.add_argument("--coach-games", type=int, default=150)
    parser.add_argument("--jobs", type=int)
    parser.add_argument(
        "--player",
        choices=("greedy", "quick", "coach"),
        default="greedy",
        help="who plays for parts and bans",
    )
    parser.add_argument("--ban", choices=BANS, action="append", help="default: each in turn")
    args = parser.parse_args()
    report = Report(args.seed, args.games, args.coach_games, args.jobs)
    names = args.game or list(game_names())
    sections = {
        "players": report.players(names),
        "difficulties": report.difficulties(names),
        "families": report.families(),
        "plans": report.plans(),
        "parts": report.parts(args.player),
        "bans": report.bans(args.player, args.ban or BANS),
        "tables": report.tables(),
    }
    for section in args.only or SECTIONS:
        print(f"\n| {section.title()} | {' | '.join(SECTIONS[section])} |")
        print("|---|" + "--:|" * len(SECTIONS[section]))
        for line in sections[section]:
            print(line, flush=True)


if __name__ == "__main__":
    main()
