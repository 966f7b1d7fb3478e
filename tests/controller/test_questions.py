from functools import partial

import pytest

from rehearsal.controller.commands import command_in, enter
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import Item
from rehearsal.controller.pages.companion import open_companion
from rehearsal.controller.sessions.companion import CompanionGame
from rehearsal.controller.sessions.drill import start_drill
from tests.controller.positions import lesson, placing, planning, solo
from tests.tui.driving import drive, sync

QUESTION = "how does the market work"


def at(session):
    nav = Navigator("lines")
    nav.play(session)
    return nav


def answer(nav, text):
    nav.do(lambda: enter(nav, text))
    assert nav.page.title == "Rules" and nav.page.one_line == ""
    title = nav.page.items[0].label
    nav.back()
    return title


def finished_drill():
    session = start_drill("luthier", "salon-bonus", None)
    while not session.finished:
        session.do()
    return session


@pytest.mark.parametrize("start", [lambda: solo(planning), lesson, finished_drill])
def test_a_question_is_answered_in_every_session_and_changes_nothing(start):
    session = start()
    nav, version = at(session), session.version
    assert answer(nav, QUESTION) == "The market"
    for text in ("can I place 5 salon", "place 5 salon?", "what is next?", "do I go again"):
        assert command_in(nav, text) == ("rules", text)
    assert (nav.session, session.version) == (session, version)


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("why", "why"),
        ("why can't I place 2", "why"),
        ("why place 2", "why"),
        ("why not worker 2", "why"),
        ("why does worker 2 come later", "rules"),
        ("why can't I see the patience of the AI", "rules"),
        ("why does the AI go first", "rules"),
        ("what if place 3 guild", "try"),
        ("what if I run out of money", "rules"),
        ("rules how does the market work", "rules"),
        ("?", "explain"),
    ],
)
def test_a_command_that_begins_like_a_question_keeps_those_that_it_can_answer(text, command):
    assert command_in(at(lesson(placing)), text)[0] == command


def test_a_page_that_waits_for_a_choice_answers_too():
    nav = at(solo(planning))
    nav.ask("Sure?", [Item("Yes", lambda: None)])
    assert answer(nav, QUESTION) == "The market"
    assert nav.page.title == "Sure?"


def test_the_companion_answers_at_each_kind_of_prompt_and_keeps_its_place():
    nav, game = Navigator("lines"), CompanionGame.start("luthier", seed=3)
    open_companion(nav, game)
    kinds = set()
    for _ in range(12):
        question = game.talk.question
        kinds.add(question.kind)
        assert answer(nav, QUESTION) == "The market"
        assert game.talk.question is question
        typed = "" if question.kind == "continue" else "".join(question.choices[:1]) or "1"
        nav.do(partial(enter, nav, typed))
    assert len(kinds) > 1


@sync
async def test_enter_does_not_play_the_move_that_a_question_names():
    session = solo(planning)
    moves = list(session.game.moves)
    async with drive(session) as table:
        await table.type("place 5 salon")
        assert table.app.screen.panel.chooser.selected.move["move"] == "place 5 salon"
        await table.say("?")
        assert table.shows("Rules") and table.app.nav.page.style == "search"
    assert session.game.moves == moves
