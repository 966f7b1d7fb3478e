"""The tips of a first whole game, and how they fade."""

import random

import pytest

from rehearsal.controller.advice import Advice
from rehearsal.controller.commands import commands_for, enter
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.pages.course import course_page
from rehearsal.controller.sessions.opening import resume, start_lesson
from rehearsal.controller.sessions.starting import start_game
from rehearsal.lesson import Progress, find_lesson
from rehearsal.lesson.placeholders import fill, holds
from rehearsal.lesson.skills import skills, tip_scope, tips_now, to_learn
from rehearsal.storage.settings import remember
from rehearsal_engine import new_game

each_game = pytest.mark.parametrize("game", ["luthier", "bruges"])


def said(session, title, seat=None):
    return [each.text for each in session.frame(seat).passages if each.title == title]


def move_well(session):
    assert session.submit(str(session.game.rules.greedy(session.game))).kind == "done"


def at_a_tip(session):
    while not said(session, "Tip"):
        move_well(session)
    return session


def navigator(session):
    nav = Navigator("screen", session.game.name)
    nav.play(session)
    return nav


@each_game
def test_each_skill_is_praised_once_and_then_its_tips_stop(game):
    praise, tips = [], 0
    for seed in range(4):
        session = start_game(game, seed=seed).give_tips()
        while not session.finished and to_learn(game, Progress()):
            for skill, _ in tips_now(session.game, Progress()):
                assert skill.title.lower() not in " ".join(praise)
            tips += len(said(session, "Tip"))
            move_well(session)
            praise += said(session, "Well done")
    assert tips > 5
    assert {" ".join(praise).count(skill.title.lower()) for skill in skills(game)} == {1}
    later = start_game(game, seed=9).give_tips()
    for _ in range(30):
        assert not said(later, "Tip")
        move_well(later)


@each_game
def test_every_tip_comes_up_and_names_something(game):
    unseen = {tip for skill in skills(game) for tip in skill.tips}
    for seed in range(12):
        played, chance = new_game(game, 1, seed), random.Random(seed)
        while unseen and not played.over:
            scope = tip_scope(played)
            for tip in [tip for tip in unseen if holds(tip.when, scope)]:
                assert " nothing" not in fill(tip.say, scope)
                unseen.remove(tip)
            careless = chance.random() < 0.3
            moves = played.legal_moves() if careless else [played.rules.greedy(played)]
            played.play(chance.choice(moves))
    assert not unseen


def test_a_move_that_was_given_or_made_again_shows_nothing_new():
    session = at_a_tip(start_game("luthier", seed=1).give_tips())
    move = next(m for m in session.game.legal_moves() if m.endswith("roughing"))
    session.adviser = lambda game, cancelled: Advice(move, ("Think.", "Play it."))
    assert session.do().wait().move == move
    session.undo(force=True)
    assert [session.hint().wait().move for _ in range(2)] == ["", move]
    session.submit(move)
    assert Progress().times_shown("luthier", "placing") == 0
    session.undo(force=True)
    for _ in range(3):
        session.submit(move)
        session.undo(force=True)
    assert Progress().times_shown("luthier", "placing") == 1


def test_an_ordinary_game_has_no_tips_and_keeps_no_count():
    session = start_game("luthier", seed=1)
    for _ in range(40):
        assert not said(session, "Tip")
        move_well(session)
    assert not Progress().times_shown("luthier", "placing")
    assert "tips" not in [each.name for each in commands_for(navigator(session))]


def test_tips_reach_a_browser_outlast_a_save_and_can_be_turned_off():
    session = at_a_tip(start_game("luthier", seed=1).give_tips())
    tip = said(session, "Tip")
    assert said(session, "Tip", "blue") == tip
    session.close()
    session = resume(session.autosave.path)
    assert said(session, "Tip") == tip
    assert enter(navigator(session), "tips off").text == "Tips are off."
    assert not said(session, "Tip")
    assert not start_game("luthier").give_tips().tips.on


@each_game
def test_the_course_and_playing_on_lead_to_games_with_tips(game):
    nav = Navigator("screen", game)
    nav.open(course_page)
    nav.do(next(each for each in nav.page.items if each.label == "Your first whole game").action)
    assert nav.session.tips
    lesson = start_lesson(game, seed=1)
    lesson.jump("finale")
    assert lesson.submit("play on").session.tips


def test_a_rule_that_the_course_has_taught_is_not_called_new():
    def new_rules():
        remember("explained.luthier", [])
        session, titles = start_game("luthier", seed=2).give_tips(), set()
        while session.game.state.round < 2:
            titles |= {each.title for each in session.frame().passages if each.kind == "rule"}
            move_well(session)
        return titles

    before = new_rules()
    Progress().finish(find_lesson("luthier"))
    assert "Planning" in before and "Planning" not in new_rules()
