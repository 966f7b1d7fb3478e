"""Seeded games, as digests of their moves, events and views, and the keys of those views.

`python -m tests.released.games 'luthier 1 random' 24` prints all that one digest covers. Run it
with the release's Python too, and compare.
"""

import json
import sys
from functools import cache
from hashlib import sha256
from random import Random

from rehearsal_engine import CONDUCTOR, ONLOOKER, new_game

GAMES = {
    **{
        f"{name} {players} {player}": (name, players, player, {})
        for name in ("luthier", "bruges")
        for players in (1, 2, 3, 4)
        for player in ("random", "greedy")
    },
    "luthier 1 greedy hard": ("luthier", 1, "greedy", {"difficulty": "hard", "extra_goals": 1}),
    "bruges 2 random extras": ("bruges", 2, "random", {"automa": True, "inn": True, "pets": True}),
}
STRIDE = 12
"""Decisions from one look at the views to the next, for each person in the game."""


def stretches(label):
    """The number of decisions so far, the moves and events since the last look, and each view."""
    name, players, player, options = GAMES[label]
    seed = int(_digest(label), 16)
    game, rng, moves, events = new_game(name, players, seed, **options), Random(seed), 0, 0
    while True:
        if game.over or len(game.moves) % (STRIDE * players) == 0:
            views = {seat: game.view(seat, events) for seat in (*game.seats, CONDUCTOR, ONLOOKER)}
            parts = {"moves": game.moves[moves:], "events": game.log[events:], "views": views}
            moves, events = len(game.moves), len(game.log)
            yield moves, parts
        if game.over:
            return
        game.play(rng.choice(game.legal_moves()) if player == "random" else game.rules.greedy(game))


@cache
def played(label):
    """A line of digests for each stretch of the game, and the keys that its views had."""
    digests, keys = [], set()
    for at, parts in stretches(label):
        digests.append(f"{label}:{at} " + " ".join(f"{k}={_digest(v)}" for k, v in parts.items()))
        for view in parts["views"].values():
            keys.update(key_paths(view, seats=view["seats"]))
    return digests, keys


def lines():
    return [line for label in GAMES for line in played(label)[0]]


def key_paths(data, above="", seats=()):
    """Such as `table.players.SEAT.hand[].name`."""
    if isinstance(data, dict):
        for key, value in data.items():
            card = above.endswith(".cards")
            path = f"{above}.{'SEAT' if key in seats else 'ID' if card else key}"
            yield path[1:]
            yield from key_paths(value, path, seats)
    elif isinstance(data, list | tuple):
        for each in data:
            if isinstance(each, dict | list | tuple):
                yield from key_paths(each, f"{above}[]", seats)


def _digest(data):
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:8]


if __name__ == "__main__":
    wanted = next(parts for at, parts in stretches(sys.argv[1]) if at == int(sys.argv[2]))
    print(json.dumps(wanted, indent=1, sort_keys=True))
