"""The search answers as people ask."""

from pathlib import Path

import pytest
from hypothesis import given, settings, strategies

from rehearsal_engine.core.content import read_yaml

QUESTIONS = read_yaml(Path(__file__).with_name("questions.yaml"))
UNSEEN = read_yaml(Path(__file__).with_name("unseen_questions.yaml"))


def found(reference, query):
    return [hit.id for hit in reference.search(query)]


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_question_finds_its_page_first(reference, question):
    assert found(reference, question)[0] in QUESTIONS[question]


def test_most_questions_that_it_was_not_tuned_on_find_their_page(reference):
    def share(depth):
        right = [set(found(reference, q)[:depth]) & set(pages) for q, pages in UNSEEN.items()]
        return sum(map(bool, right)) / len(UNSEEN)

    assert share(1) >= 0.7
    assert share(3) >= 0.85


def test_every_page_is_found_by_its_title_and_each_way_of_asking(reference):
    for rule in reference.rules.values():
        for query in (rule.title, rule.id, *rule.asked):
            assert rule.id in found(reference, query)[:3], query


def test_every_card_is_found_by_its_name(reference, content):
    for key, card in content.cards.items():
        assert key in found(reference, card.name), card.name


@pytest.mark.parametrize(
    ("query", "card"),
    [
        ("ERARD", "erard"),
        ("what does Paganini do?", "paganini"),
        ("tchaikovski", "tchaikovsky"),
        ("r15", "r15"),
        ("open seam", "r18"),
        ("how much does a violin cost", "violin"),
    ],
)
def test_a_card_is_found_as_people_name_it(reference, query, card):
    first = reference.search(query)[0]
    assert (first.kind, first.id) == ("card", card)


def test_a_question_about_a_card_also_finds_the_rule(reference):
    assert {"cello", "roughing"} <= set(found(reference, "why can't I rough my cello"))


def test_a_card_shows_each_value_with_its_source(reference):
    text = reference.search("caccini")[0].text
    assert "• Powers: +2 to each performance (printed)" in text
    assert "• Era: baroque (stand-in)" in text


@pytest.mark.parametrize(
    "query", ["", "  ", "?!", "banana", "how do I", "how do I bake a cake", "zzzz " * 5000]
)
def test_nothing_is_found_when_nothing_fits(reference, query):
    assert reference.search(query) == []


def test_it_says_when_nothing_fits(reference):
    assert reference.nothing_fits(" banana\x1b ").startswith("No rule or card fits “banana ”. Try")


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(strategies.text())
def test_any_text_can_be_asked(reference, query):
    assert len(reference.search(query, limit=3)) <= 3
