"""The guided first round says what really happens."""

import json

import pytest

from rehearsal.cli import main
from rehearsal.lesson import LessonRun, Verdict, auto_play, check_lesson, find_lesson
from rehearsal_engine import CONDUCTOR
from rehearsal_engine.bruges.model.vocabulary import ACTIONS

LESSON = find_lesson("bruges")


def at(step, **options):
    run = LessonRun.start(LESSON, seats=("bear",), **options)
    run.jump(step)
    return run


def actions(game, seat):
    return [event[0] for event in game.log if event[1] == seat and event[0] in ACTIONS]


def test_it_passes_the_checker():
    assert check_lesson(LESSON) == []


@pytest.mark.parametrize("seed", range(3))
def test_the_round_shows_all_six_actions_and_ends_as_the_text_says(seed):
    game = at("finale", seed=seed).game
    assert actions(game, "bear") == ["guilders", "house", "recruit", "threat", "workers"]
    assert actions(game, "ai") == ["house", "recruit", "guilders", "canal"]
    players = game.state.players
    assert (players["bear"].majorities, players["ai"].majorities) == (("reputation",), ("canals",))
    assert game.holdings("bear")["persons"] == game.holdings("ai")["persons"]
    assert players["bear"].guilders == 0


def test_the_dice_bring_the_threats_and_the_price_that_the_text_names():
    run = at("reputation")
    state = run.game.state
    assert [c for c, count in state.players["bear"].threats.items() if count] == ["brown", "red"]
    assert max(state.dice, key=state.dice.get) == "red"
    assert "one reputation step: 5 guilders" in run.page("bear").text


def test_each_kind_of_input_gets_its_answer():
    run = at("guilders")
    assert run.play("fly away").verdict is Verdict.NOT_UNDERSTOOD
    refused = run.play("recruit duke")
    assert refused.verdict is Verdict.ILLEGAL and "empty house" in refused.text
    assert run.play("workers queen").verdict is Verdict.OFF_SCRIPT
    assert run.play("guilders duke").verdict is Verdict.RIGHT
    assert run.page("bear").id == "automa-tree"


def test_a_conductor_leaves_the_box_closed_and_is_never_asked_for_the_fixed_dice():
    run = LessonRun.start(LESSON, seats=("bear",), table=True, real_dice=True)
    pages = [run.page(CONDUCTOR)]
    while not pages[-1].last:
        run.do()
        pages.append(run.page(CONDUCTOR))
    assert "box" in [page.id for page in pages]
    assert not any(page.checklist for page in pages)
    assert not any(page.dice for page in pages)
    assert run.game.holdings("ai") == auto_play(LESSON).holdings("ai")


def test_playing_on_keeps_everything_and_reaches_a_final_score():
    run = at("finale", seed=4)
    game = run.play_on()
    assert game.holdings("bear") == run.game.holdings("bear")
    assert game.state.order[0] == "ai"
    while not game.over:
        game.play(game.rules.greedy(game))
    assert game.state.round > 2 and list(game.rules.faults(game)) == []


def test_it_plays_itself_from_the_command_line(capsys):
    assert main(["learn", "--game", "bruges", "--auto", "--json"]) == 0
    end = json.loads(capsys.readouterr().out)["end"]
    assert (end["bear"]["points"], end["bear"]["yellow workers"]) == (6, 2)
    assert end["ai"]["canal tokens"] == 1
