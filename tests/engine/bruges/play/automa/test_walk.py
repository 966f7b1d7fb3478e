"""The scenario trees and the marker's way through them."""

from itertools import product

import pytest
from msgspec.structs import replace

from rehearsal_engine import ContentError, new_game
from rehearsal_engine.bruges.model.trees import QUESTIONS, Step
from rehearsal_engine.bruges.model.vocabulary import ACTIONS, AI
from rehearsal_engine.bruges.play.automa.priorities import automa_view
from rehearsal_engine.bruges.play.automa.walk import ANSWERS, POSSIBLE_IF, walk
from rehearsal_engine.core.state import Task
from tests.engine.bruges.positions import Position, workers
from tests.engine.core.content.packs import write


def situation(empty=False, spare=5, guilders=5, price=0, threats=0, canals=(0, 0)):
    at = Position()
    at.ai.hand = (at.card("red", price), at.card("yellow", 12))
    at.ai.workers, at.ai.guilders, at.ai.canals = workers(spare), guilders, canals
    at.ai.threats["red"] = threats
    at.lodge(at.ai, at.card())
    if empty:
        at.build(at.ai, "red")
    return at


@pytest.mark.parametrize(
    ("question", "yes", "no"),
    [
        ("can-house", {"spare": 1}, {"spare": 0}),
        ("can-house", {}, {"empty": True}),
        ("can-recruit", {"empty": True, "price": 6, "guilders": 6}, {"empty": True, "price": 6}),
        ("can-recruit", {"empty": True}, {}),
        ("empty-house", {"empty": True}, {}),
        ("few-workers", {"spare": 2}, {"spare": 3}),
        ("too-dear", {"price": 6}, {"price": 6, "guilders": 6}),
        ("can-canal", {"canals": (4, 1), "guilders": 2}, {"canals": (4, 1), "guilders": 1}),
        ("any-threats", {"threats": 1}, {}),
        ("few-guilders", {"guilders": 6}, {"guilders": 7}),
    ],
)
def test_each_question_picks_its_branch(question, yes, no):
    for facts, path in ((yes, (101, 102)), (no, (-101, 103))):
        at = situation(**facts)
        at.automa_does(f"{question}? yes 2, no 3", "scenario 2", "scenario 3")
        assert at.state.walk[:2] == path


@pytest.mark.parametrize("roll", range(1, 7))
def test_the_die_picks_the_scenario_on_the_first_turn_only(roll):
    at = situation()
    at.game.supply("automa", roll)
    at.run(Task("ai-turn", AI, n=1), Task("ai-turn", AI, n=2))
    assert at.events("automa-die") == [(roll,)]
    assert abs(at.events("walk")[0][0]) == roll * 100 + 1


def test_each_round_starts_with_a_new_roll_at_the_top_of_a_tree():
    game = new_game("bruges", 1, 4)
    while not game.over:
        game.play(game.legal_moves()[0])
    events = [event for event in game.log if event[0] in ("automa-die", "walk")]
    rolls = [at for at, event in enumerate(events) if event[0] == "automa-die"]
    assert len(rolls) == game.state.round
    assert all(abs(events[at + 1][2]) == events[at][2] * 100 + 1 for at in rolls)


@pytest.mark.parametrize("players", [1, 2, 3])
def test_it_takes_four_turns_a_round_beside_one_two_or_three_people(players):
    game = new_game("bruges", players, 2, automa=players > 1)
    while game.state.round == 1:
        game.play(game.legal_moves()[0])
    turns = [event[1] for event in game.log if event[0] in ACTIONS]
    assert turns == [*game.people, AI] * 4


def test_a_turn_is_one_action_and_the_next_goes_on_from_there():
    at = situation()
    at.automa_does("threat", "canal", "house")
    assert (at.state.walk, at.ai.canals, len(at.ai.houses)) == ((-101, 102), (1, 0), 1)
    at.run(Task("ai-turn", AI, n=3))
    assert (at.state.walk, at.ai.canals, len(at.ai.houses)) == ((103,), (1, 0), 2)


def test_a_jump_leads_to_the_start_of_another_tree():
    at = situation()
    at.tree("canal", "house", roll=4)
    at.automa_does("threat", "scenario 4")
    assert (at.state.walk, at.state.marker) == ((-101, 102, 401), 402)


def test_with_no_action_possible_it_takes_guilders_anyway():
    at = situation(empty=True, guilders=8, price=9, canals=(5, 5))
    at.state.marker = 101
    game = at.run(Task("ai-turn", AI, n=2))
    assert at.ai.guilders == 14
    assert "full circle" in game.view("bear")["log"][-1]["why"]


def test_with_no_card_it_loses_the_turn():
    at = Position()
    at.automa_does("guilders")
    assert (at.events("no-card"), at.ai.guilders) == ([()], 5)


def test_our_trees_find_an_action_from_every_step_whenever_one_is_possible():
    ranges = (False, True), (0, 2, 3), (0, 5, 8), (0, 9), (0, 1), ((0, 0), (5, 5))
    for facts in product(*ranges):
        game = situation(*facts).game
        table, nodes = automa_view(game), game.content.nodes
        possible = any(ANSWERS[question](table) for question in POSSIBLE_IF.values())
        assert {bool(walk(table, nodes, at).action) for at in nodes} == {possible}, facts


def test_our_trees_are_stand_ins_that_use_every_question_and_action():
    trees = new_game("bruges").content.trees.values()
    assert {tree.source_of("steps") for tree in trees} == {"stand-in"}
    assert {step.name for tree in trees for step in tree.steps} >= {*QUESTIONS, *POSSIBLE_IF}


def test_the_view_and_the_log_give_the_answer_at_each_branch():
    at = situation()
    view = at.automa_does("any-threats? yes 2, no 3", "threat", "workers", "canal").view("bear")
    walked = [(step["step"], step["answer"]) for step in view["table"]["automa"]["walk"]]
    assert walked == [(1, "no"), (3, "skipped"), (4, "done")]
    path, action = view["log"]
    assert "Has it any threats? No → Take workers: skipped → Build a canal" in path["text"]
    assert "lowest pip value" in action["why"]


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        (["scenario 1"], "circle for ever"),
        (
            ["too-dear? yes 2, no 3", "any-threats? yes 1, no 3", "house"],
            "step 1 → scenario 1 step",
        ),
        (["house, then 9"], "step 9, which does not exist"),
    ],
)
def test_a_tree_that_might_not_end_is_refused_at_load(steps, cause):
    at = Position()
    at.tree(*steps)
    [(part, tree, found)] = at.game.rules.content_faults(at.game.content)
    assert (part, tree) == ("trees", "scenario-1")
    assert cause in found


def test_every_face_of_the_die_needs_one_tree():
    game = new_game("bruges")
    trees = {key: tree for key, tree in game.content.trees.items() if tree.roll != 4}
    [fault] = game.rules.content_faults(replace(game.content, trees=trees))
    assert "a roll of 4 needs one tree" in fault[2]


@pytest.mark.parametrize(
    ("text", "name", "targets"),
    [
        ("Can house? Yes 2, No 3", "can-house", (2, 3)),
        ("few workers? yes 4 no 5", "few-workers", (4, 5)),
        ("Has it any threats? yes 2, no 3", "any-threats", (2, 3)),
        ("Build a house", "house", ()),
        ("Build house", "house", ()),
        ("Fewer than 3 workers? y→2 n→4", "few-workers", (2, 4)),
        ("take workers, then 1", "workers", (1,)),
        ("Go to scenario 3", "3", ()),
    ],
)
def test_a_step_may_be_typed_with_spaces_or_as_the_screen_words_it(text, name, targets):
    step = Step(text)
    assert (step.name, step.targets) == (name, targets)


@pytest.mark.parametrize("text", ["dance", "rich? yes 1, no 2", "scenario 7", "house then", ""])
def test_a_step_that_cannot_be_read_says_how_to_write_one(text):
    with pytest.raises(ValueError, match=r"Write|Use"):
        Step(text)


def test_a_question_typed_with_a_figure_must_agree_with_the_automas(tmp_path):
    def pack(figure):
        steps = f'["Fewer than {figure} workers? yes 2, no 3", take workers, take guilders]'
        return write(tmp_path, {"trees.yaml": f"{tree.id}:\n  steps: {steps}\n"})

    built_in = new_game("bruges").content
    tree, limit = built_in.tree(1), built_in.automa.enough_workers
    assert new_game("bruges", pack=pack(limit)).content.tree(1).steps[0].name == "few-workers"
    with pytest.raises(ContentError, match=f"says 9, but enough_workers in automa.yaml is {limit}"):
        new_game("bruges", pack=pack(9))
