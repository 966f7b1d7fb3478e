"""A chapter marks each rule that we made up, and asks nothing that the rules would belie."""

import re

import pytest

from rehearsal.controller.sessions.opening import start_lesson
from rehearsal.lesson import course
from rehearsal.lesson.questions import question_of
from rehearsal_engine.core.content.stand_ins import MARK


@pytest.mark.parametrize(
    ("game", "chapter", "rule"),
    [
        ("luthier", "winning", "neither pays nor costs"),
        ("luthier", "winning", "missed goal costs nothing"),
        ("luthier", "later-rounds", "first card from the deck"),
        ("luthier", "later-rounds", "one more worker from the next round"),
        ("luthier", "later-rounds", "luthier who has royal access"),
        ("luthier", "later-rounds", "only rare instruments"),
        ("luthier", "later-rounds", "he walks out"),
        ("luthier", "the-ai", "level holds one token"),
        ("bruges", "automa", "recruited like a person"),
    ],
)
def test_a_made_up_rule_carries_the_mark(game, chapter, rule):
    passages = (each.text for step in course(game)[chapter].steps for each in step.passages)
    sentences = (each for text in passages for each in re.split(r"(?<=\.)\s", text))
    [sentence] = (each for each in sentences if rule in " ".join(each.split()))
    assert MARK in sentence


def test_the_question_on_a_patron_leaving_does_not_charge_prestige_that_green_lacks():
    session = start_lesson("luthier", "green")
    session.jump("green-gift")
    assert session.game.holdings("green")["prestige"] == 0
    asked = question_of(session.run.walk)
    assert ("What is the penalty" in asked.text, asked.answer) == (True, "9")
    assert "never goes negative" in asked.because
