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


@pytest.mark.parametrize("group", [*GAMES, "plain", "loose"])
def test_the_first_sentence_answers_as_many_held_out_questions_as_when_judged(group):
    items = read_yaml(Path(__file__).with_name("held_out_questions.yaml"))
    items = [item for item in items if group in (item["game"], item["style"])]
    answered = [
        hit.text.startswith(item["opening"])
        for item in items
        for hit in reference_of(item["game"]).search(item["ask"], limit=1)
    ]
    assert sum(answered) >= sum(item["verdict"] == "right" for item in items) > 0


@pytest.mark.parametrize("game", GAMES)
def test_most_questions_find_their_page(game):
    asked = searched("further_questions", game)
    marks = [[hit.id in pages for hit in hits] for pages, hits in asked if pages]
    assert share([any(right[:1]) for right in marks]) >= 0.94
    assert share([any(right[:3]) for right in marks]) >= 0.97


@pytest.mark.parametrize("game", GAMES)
def test_an_off_topic_question_seldom_gets_a_sure_answer(game):
    asked = searched("further_questions", game)
    sure = [(bool(pages), bool(hits) and hits[0].sure) for pages, hits in asked]
    assert share([is_sure for on_topic, is_sure in sure if not on_topic]) <= 0.15
    assert share([is_sure for on_topic, is_sure in sure if on_topic]) >= 0.9


@pytest.mark.parametrize("game", GAMES)
def test_most_answers_lead_with_the_right_passage(game):
    assert share([words in hits[0].answer for words, hits in searched("answers", game)]) >= 0.8
