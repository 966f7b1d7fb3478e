"""Packs of cards in random words of the whole vocabulary, and games on them.

`python -m tests.engine.luthier.invented_cards 200` plays a larger sample than the tests do.
"""

import json
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from rehearsal_engine import new_game
from rehearsal_engine.core.checker import MAX_DECISIONS, play_out
from rehearsal_engine.luthier.model.abilities import MOMENTS, TURN, Ability, Perk, Powers
from rehearsal_engine.luthier.model.goods import Cost, Goods
from rehearsal_engine.luthier.model.vocabulary import Measure, Primary

PRICES = ("", "", "", "1 wood", "$2 or 1 inspiration", "any 2 materials", "1 apprentice", "1 pp")


def ability(rng):
    if rng.random() < 0.2:
        return rng.choice(Powers.phrases()[:-1])
    moment = rng.choice([*MOMENTS, TURN, TURN, TURN])
    only = rng.choice(("", "", *MOMENTS[moment].narrowed_by[: rng.randrange(8)]))
    limit = rng.choice(("round", "game", *[""] * 4 * (moment != TURN)))
    gain, price = Goods.from_text(rng.choice(Goods.phrases())), Goods.from_text(rng.choice(PRICES))
    return str(Ability(moment, gain, price, only, limit))


def write_pack(folder, seed):
    rng, content = Random(seed), new_game("luthier").content

    def any_of(kind):
        return rng.choice(kind.phrases())

    def powers():
        return "; ".join(ability(rng) for _ in range(3)) + "; by hand, Sing" * (rng.random() < 0.1)

    def target():
        most = f"most {rng.choice(Measure.phrases()[:-2])}"
        return {"measure": most, "needs": [1, 2], "prestige": [2, 5]}

    decks = {
        "families": lambda: {"powers": powers(), "perk": any_of(Perk)},
        "patrons": lambda: {
            "powers": powers(),
            "primary": any_of(Primary),
            "gifts": [any_of(Goods) for _ in range(3)],
            "end_measure": any_of(Measure),
        },
        "instruments": lambda: {"rough": any_of(Cost), "finish": any_of(Cost)},
        "repairs": lambda: {"cost": any_of(Cost)},
        "performances": lambda: {"low": any_of(Goods), "top": any_of(Goods)},
        "pit": lambda: {"bonus": any_of(Goods)},
        "goals": target,
        "awards": target,
        **dict.fromkeys(("specialists", "tracks", "unlocks"), lambda: {"powers": powers()}),
    }
    (folder / "pack.yaml").write_text("game: luthier\nname: Invented\n")
    for deck, invent in decks.items():
        cards = {key: invent() for key in getattr(content, deck) if rng.random() < 0.8}
        (folder / f"{deck}.yaml").write_text(json.dumps(cards))
    return folder


def play_games(folder, seed, *, thorough=False):
    """A random game through the checker, and a greedy one in which people also adjust by hand."""
    write_pack(folder, seed)
    players, rng = seed % 4 + 1, Random(seed)
    checked = new_game("luthier", players, seed, pack=folder)
    game = checked.copy()
    with TemporaryDirectory() as scratch:
        play_out(checked, seed, scratch=Path(scratch) if thorough else None)
    while not game.over:
        assert len(game.moves) < MAX_DECISIONS
        aside = rng.random() < 0.1 and game.side_moves()
        game.play(rng.choice(aside) if aside else game.rules.greedy(game))
        assert not list(game.rules.faults(game))
    *_, replayed = game.replay()
    assert replayed.state == game.state
    return checked, game


if __name__ == "__main__":
    for number in range(int(sys.argv[1])):
        with TemporaryDirectory() as name:
            play_games(Path(name), number, thorough=number % 25 < 2)
        print(number, end=" ", flush=True)
