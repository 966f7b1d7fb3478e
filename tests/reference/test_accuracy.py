"""How often each game's search is right, on sets of model-labelled questions."""

from functools import cache
from pathlib import Path

import pytest

from rehearsal.reference import Reference
from rehearsal_engine import rules_of
from rehearsal_engine.core.content import load_content, read_yaml

GAMES = ("luthier", "bruges")


@cache
def reference_of(game):
    return Reference.load(game, load_content(rules_of(game)))


@cache
def searched(file, game):
    """Each question's label and its hits."""
    labels = read_yaml(Path(__file__).with_name(f"{file}.yaml"))[game]
    return [(label, reference_of(game).search(question)) for question, label in labels.items()]


def share(results):
    return sum(results) / len(results)


@pytest.mark.parametrize(
    ("file", "game", "first", "in_three"),
    [
        ("held_out_questions", "luthier", 0.89, 0.92),
        ("held_out_questions", "bruges", 0.86, 0.95),
        ("further_questions", "luthier", 0.94, 0.97),
        ("further_questions", "bruges", 0.94, 0.97),
    ],
)
def test_most_questions_find_their_page(file, game, first, in_three):
    marks = [[hit.id in pages for hit in hits] for pages, hits in searched(file, game) if pages]
    assert share([any(right[:1]) for right in marks]) >= first
    assert share([any(right[:3]) for right in marks]) >= in_three


@pytest.mark.parametrize("game", GAMES)
def test_an_off_topic_question_seldom_gets_a_sure_answer(game):
    asked = searched("further_questions", game) + searched("held_out_questions", game)
    sure = [(bool(pages), bool(hits) and hits[0].sure) for pages, hits in asked]
    assert share([is_sure for on_topic, is_sure in sure if not on_topic]) <= 0.15
    assert share([is_sure for on_topic, is_sure in sure if on_topic]) >= 0.9


@pytest.mark.parametrize("game", GAMES)
def test_most_answers_lead_with_the_right_passage(game):
    assert share([words in hits[0].answer for words, hits in searched("answers", game)]) >= 0.8
