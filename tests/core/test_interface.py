"""The public Python interface, for every game."""

import json
import os
import random
import subprocess
import sys

import pytest

from rehearsal_engine import IllegalMove, SetupError, game_names, load, new_game

each_game = pytest.mark.parametrize("name", game_names())
PLAY = """
import sys, random
from rehearsal_engine import new_game
game, rng = new_game(sys.argv[1], 1, 7), random.Random(7)
while not game.over:
    game.play(rng.choice(game.legal_moves()))
print(game.moves, game.log, game.scores())
"""


@each_game
@pytest.mark.parametrize("players", [1, 2, 4])
@pytest.mark.parametrize("pick", [0, -1])
def test_always_taking_the_first_or_last_move_ends_the_game(name, players, pick, tmp_path):
    game = new_game(name, players=players, seed=7)
    while not game.over and len(game.moves) < 2000:
        game.play(str(game.legal_moves()[pick]))
    assert (game.over, game.to_move, game.legal_moves()) == (True, None, [])
    assert set(game.scores()) == set(game.seats)
    assert json.loads(json.dumps(game.view(game.seats[0])))["scores"] == game.scores()
    game.save(tmp_path / "game.json")
    assert load(tmp_path / "game.json").scores() == game.copy().scores() == game.scores()
    with pytest.raises(IllegalMove, match="over"):
        game.play("pass")


@each_game
def test_two_games_in_one_process_do_not_disturb_each_other(name):
    one, other, bystander = (new_game(name, 1, seed) for seed in (7, 7, 8))
    rng = random.Random(1)
    while not one.over:
        move = one.play(rng.choice(one.legal_moves()))
        if not bystander.over:
            bystander.play(bystander.legal_moves()[0])
        other.play(move)
    assert (one.state, one.log) == (other.state, other.log)


@each_game
def test_the_hash_seed_changes_nothing(name):
    def played(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", PLAY, name], env=environment)

    assert played("1") == played("2")


def test_an_unknown_game_or_seat_is_named():
    with pytest.raises(SetupError, match="no game called 'chess'"):
        new_game("chess")
    with pytest.raises(SetupError, match="no seat 'red'"):
        new_game("luthier", 1, seed=1).view("red")
