"""Bruges's greedy player."""

import random

from rehearsal_engine import new_game


def wins(choose, games):
    won = 0
    for seed in range(games):
        game = new_game("bruges", 1, seed)
        while not game.over:
            game.play(choose(game))
        won += game.winners() == ["bear"]
    return won / games


def test_the_automa_beats_random_play_and_is_a_match_for_greedy_play():
    rng = random.Random(0)
    assert wins(lambda game: rng.choice(game.legal_moves()), 200) < 0.1
    assert 0.3 < wins(lambda game: game.rules.greedy(game), 100) < 0.8
