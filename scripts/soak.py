"""Plays seeded random games at every seat count, checking each invariant after each move."""

import argparse
import random
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from rehearsal.packs.samples import some_options
from rehearsal_engine import SetupError, game_names, new_game, rules_of
from rehearsal_engine.core.checker import play_out


def _play(name: str, players: int, deep_every: int, seed: int) -> int:
    options = some_options(rules_of(name).options, random.Random(seed))
    try:
        game = new_game(name, players, seed, pack=None, content=None, **options)
    except SetupError:
        game = new_game(name, players, seed)
    try:
        with tempfile.TemporaryDirectory() as folder:
            scratch = None if seed % deep_every else Path(folder)
            return len(play_out(game, seed, scratch=scratch).moves)
    except Exception as error:
        error.add_note(f"{name}, {players} seats, seed {seed}")
        raise


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=game_names(), help="default: each in turn")
    parser.add_argument("--games", type=int, default=2000, help="for each seat count")
    parser.add_argument(
        "--deep-every",
        type=int,
        default=200,
        metavar="N",
        help="in every Nth game, also check secrecy, copies and saves at each decision",
    )
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for name in [args.game] if args.game else game_names():
            for players in range(1, rules_of(name).max_players + 1):
                play = partial(_play, name, players, args.deep_every)
                moves = sum(pool.map(play, range(args.games), chunksize=25))
                print(f"{name}, {players} seats: {args.games} games, {moves} moves, no fault")


if __name__ == "__main__":
    main()
