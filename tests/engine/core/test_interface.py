"""The public Python interface, for every game."""

import copy
import json
import os
import random
import subprocess
import sys

import pytest

from rehearsal_engine import IllegalMove, RehearsalError, SetupError, game_names, load, new_game
from rehearsal_engine.core.content.sources import find_card
from rehearsal_engine.core.replay_check import positions_of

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


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda game: game.play(None), "A move is text, not None"),
        (lambda game: game.play(1), "A move is text, not 1"),
        (lambda game: game.parse(None), "A move is text"),
        (lambda game: game.holdings("red"), "no seat 'red'"),
        (lambda game: game.resampled("red", 1), "no seat 'red'"),
        (lambda game: game.supply("white", 1.0), "A roll must be a whole number"),
        (lambda game: game.save(None), "None is not a path"),
        (lambda game: load(""), "'' is not a path"),
        (lambda game: new_game("luthier", 0), "seats 1 to 4, not 0"),
        (lambda game: new_game("luthier", "2"), "players must be a whole number, not '2'"),
        (lambda game: new_game("luthier", seed="7"), "seed must be a whole number, not '7'"),
        (lambda game: new_game("luthier", seed=True), "seed must be a whole number"),
        (lambda game: new_game("luthier", seed=10**5000), "seed is too long"),
        (lambda game: new_game("luthier", pack=3), "3 is not a path"),
        (lambda game: new_game("bruges", content=game.content), "not loaded content of Bruges"),
    ],
)
def test_a_mistaken_argument_is_named_and_changes_nothing(mistake, cause):
    game = new_game("luthier", 1, 7)
    with pytest.raises(RehearsalError, match=cause):
        mistake(game)
    assert game.state == new_game("luthier", 1, 7).state


@pytest.mark.parametrize("seed", [0, -7, 10**30])
def test_any_whole_seed_saves_and_a_tilde_is_the_home_folder(seed, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    new_game("bruges", 1, seed).save("~/mes parties/été.json")
    assert (tmp_path / "mes parties" / "été.json").is_file()
    assert load("~/mes parties/été.json").state.chance.seed == seed


@pytest.mark.parametrize("copier", [copy.copy, copy.deepcopy])
def test_a_copy_made_by_the_standard_library_plays_apart(copier):
    game = new_game("luthier", 1, 7)
    twin = copier(game)
    for _ in range(20):
        twin.play(twin.legal_moves()[0])
    assert (game.moves, game.state) == ([], new_game("luthier", 1, 7).state)
    assert twin.state == positions_of(twin)[-1].state


@each_game
def test_the_log_shows_no_change_where_nothing_changed(name):
    shown = []
    for seed in range(5):
        game, rng = new_game(name, seed=seed), random.Random(seed)
        while not game.over:
            game.play(rng.choice(game.legal_moves()))
        for entry in game.view(game.seats[0])["log"]:
            shown += filter(None, (entry["change"], *entry["changes"]))
    assert shown and [each for each in shown if each[1] == each[2]] == []


@each_game
def test_a_refused_move_is_labelled_with_names_and_not_with_ids(name):
    game, rng, seen = new_game(name, seed=3), random.Random(3), 0
    while not game.over:
        for entry in game.view(game.to_move)["refused"]:
            cards = filter(None, (find_card(game.content, word) for word in entry["move"].split()))
            names = [card.name for _, card in cards]
            seen += len(names)
            assert "+" not in entry["label"]
            assert entry["move"].startswith("chair") or all(n in entry["label"] for n in names)
        game.play(rng.choice(game.legal_moves()))
    assert seen
