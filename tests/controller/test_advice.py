"""The strength of empty seats, and hints that follow on from each other."""

from threading import Event

import pytest

from rehearsal.cli import main
from rehearsal.controller import advice
from rehearsal.controller.sessions.starting import start_game
from rehearsal.controller.sessions.table_opening import open_table
from rehearsal.table.seating import Seating
from rehearsal_engine import SetupError, new_game
from rehearsal_engine.coach import hints
from rehearsal_engine.coach.simulation import simulate


@pytest.mark.parametrize("strength", advice.STRENGTHS)
def test_an_empty_seat_plays_at_the_strength_chosen(strength):
    session = start_game("bruges", 1, bots=1, strength=strength, seed=2)
    game = session.game
    assert session.bots == {game.people[1]: strength}
    while game.to_move != game.people[1] or len(game.legal_moves()) < 5:
        game.play(game.rules.greedy(game))
    assert session.bot_job().run() == advice.ADVISERS[strength](game, Event())


def test_a_table_takes_a_strength_too():
    table = open_table("bruges", Seating(2, free=True, bots=1, strength="gentle"))
    assert list(table.bots.values()) == ["gentle"]


@pytest.mark.parametrize("name", ["luthier", "bruges"])
def test_gentle_is_weaker_than_steady_but_far_from_random(name):
    steady, gentle, random = (
        simulate(name, 8, 1, player, jobs=1).mean_score for player in ("greedy", "gentle", "random")
    )
    assert steady > gentle > 1.2 * random


def test_a_strength_that_cannot_be_used_is_named(capsys):
    with pytest.raises(SetupError, match=r"no strength 'brutal'\. Choose gentle, steady or coach"):
        start_game("bruges", 1, bots=1, strength="brutal")
    assert main(["solo", "bruges", "--strength", "gentle"]) == 1
    assert "Add --bots N" in capsys.readouterr().err


def test_each_game_has_its_own_memory_of_the_plan():
    game = new_game("bruges", 1, 4)
    adviser = advice.hint_adviser()
    while "The plan: " not in "".join((first := adviser(game, Event())).steps):
        game.play(first.move)
    assert "The plan holds: " in adviser(game, Event()).steps[1]
    assert advice.hint_adviser()(game, Event()) == first


def test_a_choice_that_hardly_matters_takes_one_step(monkeypatch):
    monkeypatch.setattr(hints, "hardly_matters", lambda *_: True)
    (step,) = advice.coach_advice(new_game("bruges", 1, 4), Event()).steps
    assert step.startswith("This choice hardly matters. Draw")
