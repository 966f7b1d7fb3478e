"""Setting up a drill's position, and the facts that its text can name."""

import pytest

from rehearsal_engine import ONLOOKER, RehearsalError, load, new_game, rules_of
from rehearsal_engine.bruges.facts import amount, facts
from rehearsal_engine.bruges.staging import stage
from rehearsal_engine.core.content import load_content

CONTENT = load_content(rules_of("bruges"))
HAND = {"hand": ["Town Crier", "duke", "nun", "cook"]}


def test_a_position_is_set_as_written():
    you = HAND | {"persons": ["notary"], "empty_houses": 2, "left_canal": 5, "guilders": 4}
    game = stage(CONTENT, 1, {"turn": 2, "dice": {"red": 6}, "scenario": 4, "you": you})
    player = game.state.players["bear"]
    assert player.hand == ("town-crier", "duke", "nun", "cook")
    assert (len(player.houses), player.statues, player.guilders) == (3, (7,), 4)
    assert "cheap-reputation" in player.powers
    assert (game.state.dice["red"], game.state.dice["blue"]) == (6, 3)
    assert game.view("bear")["prompt"]["text"].startswith("Turn 2 of 4")


@pytest.mark.parametrize("phase", ["draw", "dice", "play"])
@pytest.mark.parametrize("first", ["you", "ai"])
def test_a_staged_game_saves_and_plays_to_the_end(phase, first, tmp_path):
    stage(CONTENT, 2, {"phase": phase, "first": first, "you": HAND}).save(tmp_path / "game.json")
    game = load(tmp_path / "game.json")
    while not game.over:
        game.play(game.rules.greedy(game))
    assert game.state.phase == "over" and list(game.rules.faults(game)) == []


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"you": {"hand": ["quen"]}}, "queen"),
        ({"you": HAND, "ai": {"persons": ["duke"]}}, "Duke is in two places"),
        ({"you": HAND | {"threats": {"red": 3}}}, "impossible threat count"),
        ({"you": HAND | {"left_canal": 6}}, "impossible canal"),
        ({"you": HAND | {"workers": {"green": 1}}}, "green"),
        ({"you": HAND | {"empty_houses": 99}}, "more cards than the deck has"),
        ({"you": HAND, "turn": 5}, "A round has 4 turns"),
        ({"you": HAND, "turn": 2, "step": 20}, "has no step 20"),
        ({"last_round": True}, "nothing to decide"),
        ({"yuo": {}}, "yuo"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(position, cause):
    with pytest.raises(RehearsalError, match=cause):
        stage(CONTENT, 1, position)


def test_facts_hold_only_the_viewers_own_hand():
    game = new_game("bruges", 2, 3, automa=True)
    while game.pending.kind != "turn":
        game.play(game.legal_moves()[0])
    seen = facts(game, "bear")
    assert seen["bear"]["hand"] == game.state.players["bear"].hand
    assert seen["swan"]["hand"] == seen["ai"]["hand"] == facts(game, ONLOOKER)["bear"]["hand"] == ()


def test_amounts_read_as_english():
    assert amount("guilders", 1) == "1 guilder"
    assert amount("yellow workers", 2) == "2 yellow workers"
    assert amount("reputation", 2) == "2 reputation steps"
