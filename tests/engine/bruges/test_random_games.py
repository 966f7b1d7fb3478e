import random
from itertools import product

import pytest

from rehearsal_engine import new_game
from rehearsal_engine.core.checker import play_out

TABLES = [(1, False), (2, False), (2, True), (3, False), (3, True), (4, False)]
VARIANTS = [
    dict(zip(("inn", "balanced_draws", "pets"), switches, strict=True))
    for switches in product((False, True), repeat=3)
]


@pytest.mark.parametrize(("players", "automa"), TABLES)
def test_random_games_end_with_every_card_accounted_for(players, automa):
    for seed, variants in enumerate(VARIANTS):
        game = play_out(new_game("bruges", players, seed, automa=automa, **variants), seed)
        state = game.state
        held = sum(
            len(player.hand) + len(player.houses) + len(player.lodgers) + len(player.inn)
            for player in state.players.values()
        )
        stacked = sum(map(len, (*state.piles, state.extra, state.discards, state.ruins)))
        assert held + stacked == 165 + 17 * variants["pets"]
        assert all(entry["text"] and entry["rule"] for entry in game.view("bear")["log"])


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_notation_secrecy_copies_and_saves_at_every_decision(players, tmp_path):
    game = new_game("bruges", players, players, automa=players == 2, **VARIANTS[8 - players])
    rng = random.Random(players)
    while players > 1 and game.state.round < 6 and not game.over:
        game.play(rng.choice(game.legal_moves()))
    assert play_out(game, players, scratch=tmp_path).over


def test_the_checker_notices_a_lost_card():
    game = new_game("bruges", 2, 1)
    lost, *game.state.extra = game.state.extra
    assert [f"cards are lost or doubled: {{'{lost}': 0}}"] == list(game.rules.faults(game))
