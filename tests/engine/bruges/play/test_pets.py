from pathlib import Path

import pytest
from msgspec.structs import replace

from rehearsal_engine import load, new_game
from rehearsal_engine.bruges.play.scoring import final_parts
from rehearsal_engine.core.replay_check import positions_of
from rehearsal_engine.core.state import Task
from tests.engine.bruges.positions import Position


def test_there_are_seventeen_with_no_effect_to_use():
    pets = new_game("bruges").content.pets
    assert len(pets) == 17
    at = Position(2, pets=True)
    at.lodge(at.bear, *pets)
    assert at.bear.helpers == ()


def test_a_pet_that_a_pack_gives_an_effect_helps_once_a_round():
    at = Position(2, pets=True)
    (pet,) = at.lodge(at.bear, at.card(icon="paw", effect="1 guilder"))
    at.turn(f"use {pet}")
    assert at.bear.guilders == 6


@pytest.mark.parametrize(("rivals", "won"), [((), ["persons", "pets"]), (("dog",), ["persons"])])
def test_their_majority_is_checked_last_and_needs_a_lead(rivals, won):
    at = Position(2, pets=True)
    at.lodge(at.bear, "cat", at.card())
    at.lodge(at.rival, *rivals)
    at.run(Task("majorities"))
    assert [name for name, _ in at.events("majority", "bear")] == won
    numbers = replace(at.game.content.numbers, pet_majority_points=9)
    at.game.content = replace(at.game.content, numbers=numbers)
    assert final_parts(at.game, at.bear)["majorities"] == 4 + 9 * ("pets" in won)


@pytest.mark.parametrize(("lost", "left"), [("cat", "poet"), ("poet", "cat")])
def test_a_plague_takes_the_person_or_the_pet(lost, left):
    at = Position(2, pets=True)
    at.lodge(at.bear, "poet", "cat")
    game = at.run(Task("loss", "bear", "plague"))
    assert game.rules.prompt(game).text == "Plague! Choose a person or a pet to lose."
    labels = [game.rules.choice(game, each).label for each in game.legal_moves()]
    assert labels == ["Lose the Poet (house 1)", "Lose the Cat (house 1)"]
    game.play(f"lose {lost}")
    assert at.bear.lodgers == at.bear.houses[0].lodgers == (left,)
    assert at.state.discards == (lost,)


def test_the_assassin_takes_no_pet():
    at = Position(2, pets=True)
    at.lodge(at.bear, "poet", "cat")
    at.effect(at.rival, "assassin")
    assert at.bear.lodgers == ("cat",)


def test_a_fire_returns_both_to_hand():
    at = Position(2, pets=True)
    at.lodge(at.bear, "poet", "cat")
    at.run(Task("loss", "bear", "fire"))
    assert (at.bear.houses, at.bear.hand) == ((), ("poet", "cat"))


@pytest.mark.parametrize(("icon", "pet_stays"), [("arrow", True), ("worker", False)])
def test_in_a_plague_the_automa_ranks_a_pet_between_arrow_and_worker(icon, pet_stays):
    at = Position(pets=True)
    person, pet = at.lodge(at.ai, at.card(icon=icon), "cat")
    at.run(Task("loss", "ai", "plague"))
    assert at.ai.lodgers == (pet if pet_stays else person,)


def test_a_game_saved_by_release_0_1_0_keeps_its_rules():
    """Its pets have effects and leave with their person, and its pack has bare worker icons."""
    game = load(Path(__file__).with_name("pets-release-0.1.0.json"))
    last = positions_of(game)[-1]
    assert (last.log, last.scores()) == (game.log, {"bear": 28, "ai": 77})
    assert any(event[0] == "lost-person" and all(event[3:5]) for event in last.log)
    assert "pet_majority" not in game.view("bear")["table"]
