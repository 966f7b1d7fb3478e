"""Two positions that differ only in what a seat cannot see look the same to that seat."""

import json

import pytest

from rehearsal_engine import CONDUCTOR, ONLOOKER, new_game
from rehearsal_engine.luthier.facts import facts
from tests.engine.luthier.positions import at, play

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


def at_every_decision(choice):
    return [game.copy() for game in played_to_resolution(choice).replay()]


def test_nobody_else_does_at_any_point_on_the_way():
    for one, other in zip(at_every_decision(0), at_every_decision(-1), strict=True):
        for seat in OTHERS:
            assert one.view(seat) == other.view(seat)
            assert facts(one, seat) == facts(other, seat)


def test_resampling_forgets_the_difference():
    for one, other in zip(at_every_decision(0), at_every_decision(-1), strict=True):
        assert one.resampled("red", 1).state == other.resampled("red", 1).state


def test_only_its_owner_learns_which_instrument_a_search_found():
    def searched(*deck):
        game = at("guild", money=20)
        game.state.decks["guild"] = deck
        return play(game, "search strings")

    one, other = searched("viola", "cello"), searched("cello", "viola")
    assert one.view("blue")["log"] != other.view("blue")["log"]
    assert one.view("red") == other.view("red")
    assert one.resampled("red", 1).state == other.resampled("red", 1).state
