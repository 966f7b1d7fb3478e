"""Measure how well the coach, or another player, does: one row of a table in docs/figures.md.

To compare two versions game by game, run one with --save, and the other with --against that
file. PYTHONPATH=<another checkout>/engine runs the coach of that checkout.
"""

from argparse import ArgumentParser
from functools import partial
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Any

from msgspec.structs import replace

from rehearsal_engine import game_names, new_game
from rehearsal_engine.coach.simulation import PLAYERS, Z95, Series, across_cores, wilson

HELD_OUT = 1685
SHUFFLED: dict[str, dict[str, tuple[str, ...]]] = {
    "luthier": {
        "patrons": ("prestige", "gifts", "secondary"),
        "instruments": ("prestige", "rough", "finish"),
        "repairs": ("prestige", "cost"),
        "performances": ("middle", "top"),
        "pit": ("bonus",),
    },
    "bruges": {"persons": ("price",)},
}
"""The fields of each deck that --shuffled deals out again among its cards."""


def shuffled(name: str, content: Any, rng: Random) -> Any:
    for deck, fields in SHUFFLED[name].items():
        cards = dict(getattr(content, deck))
        for field in fields:
            values = rng.sample([getattr(card, field) for card in cards.values()], len(cards))
            for key, value in zip(cards, values, strict=True):
                cards[key] = replace(cards[key], **{field: value})
        content = replace(content, **{deck: cards})
    return content


def play(series: Series, player: str, seats: int, number: int) -> tuple[bool, float]:
    """Whether the player won, and its lead over the mean of the rest. Its seat moves round."""
    rng = Random(f"{series.seed}/{number}")
    game = new_game(
        series.name, seats, rng.getrandbits(48), pack=None, content=series.content, **series.options
    )
    seat = game.people[number % seats]
    while not game.over:
        if game.to_move != seat:
            game.play(game.rules.greedy(game))
        else:
            game.play(PLAYERS[player](game, rng))
    scores = game.scores()
    return seat in game.winners(), scores.pop(seat) - fmean(scores.values())


def mean_of(values: list[float]) -> str:
    error = Z95 * stdev(values) / sqrt(len(values)) if len(values) > 1 else 0
    return f"{fmean(values):+.1f} ± {error:.1f}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=game_names())
    parser.add_argument("--player", choices=PLAYERS, default="coach")
    parser.add_argument("--seats", type=int, default=1, help="greedy players take the others")
    parser.add_argument("--extra-goals", type=int, help="Luthier at hard, with this many")
    parser.add_argument("--shuffled", action="store_true", help="shuffle values among the cards")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=HELD_OUT)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--save", type=Path, help="a file for each game's lead")
    parser.add_argument("--against", type=Path, help="a file from --save")
    args = parser.parse_args()
    content = new_game(args.game).content
    if args.shuffled:
        content = shuffled(args.game, content, Random(args.seed))
    hard = {"difficulty": "hard", "extra_goals": args.extra_goals}
    series = Series(args.game, content, args.seed, {} if args.extra_goals is None else hard)
    wins, leads = 0, []
    for won, lead in across_cores(
        partial(play, series, args.player, args.seats), args.games, args.jobs
    ):
        wins += won
        leads.append(lead)
        if args.save:
            args.save.write_text("".join(f"{each}\n" for each in leads), encoding="utf-8")
    low, high = wilson(wins, len(leads))
    print(
        f"| {len(leads)} | {wins / len(leads):.0%} ({low:.0%} to {high:.0%}) | {mean_of(leads)} |"
    )
    if args.against:
        theirs = map(float, args.against.read_text(encoding="utf-8").split())
        gains = [one - other for one, other in zip(leads, theirs, strict=False)]
        print(f"In the same {len(gains)} deals, the lead differs by {mean_of(gains)}.")


if __name__ == "__main__":
    main()
