"""Two positions that differ only in what a seat cannot see look the same to that seat."""

import json

import pytest

from rehearsal_engine import CONDUCTOR, ONLOOKER, new_game

OTHERS = ("red", CONDUCTOR, ONLOOKER)


def played_to_resolution(secret_choice):
    """Blue takes the first or last instrument, goal and worker; all else is the same."""
    game = new_game("luthier", 2, seed=4)
    while game.state.phase != "resolution":
        moves = game.legal_moves()
        if game.pending.kind == "place":
            moves = [move for move in moves if move.endswith(" guild") and "+" not in move]
        elif game.pending.kind == "bench":
            moves = ["done"]
        secret = game.to_move == "blue" and game.pending.kind in ("instrument", "goal", "place")
        game.play(moves[secret_choice if secret else -1])
    return game


@pytest.fixture(scope="module")
def twins():
    return played_to_resolution(0), played_to_resolution(-1)


def test_the_owner_sees_the_difference(twins):
    one, other = (game.view("blue")["table"] for game in twins)
    for secret in ("hand", "goals"):
        assert one["players"]["blue"][secret] != other["players"]["blue"][secret]
    assert one["workers"] != other["workers"]


@pytest.mark.parametrize("seat", OTHERS)
def test_nobody_else_does_in_the_view_or_the_log(twins, seat):
    assert twins[0].view(seat) == twins[1].view(seat)


@pytest.mark.parametrize("seat", OTHERS)
def test_no_hidden_card_is_named(twins, seat):
    blue, seen = twins[0].state.players["blue"], json.dumps(twins[0].view(seat))
    for card in (*blue.goals, *blue.declined, *twins[0].state.decks["salon"]):
        assert f'"{card}"' not in seen


def test_opening_a_location_shows_its_workers_to_all(twins):
    game = twins[0].copy()
    reveals = game.reveals
    game.play("open guild")
    assert all(worker["number"] for worker in game.view(ONLOOKER)["table"]["opened"])
    assert game.reveals > reveals
