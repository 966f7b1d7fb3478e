"""The search answers as people ask."""

from pathlib import Path

import pytest
from hypothesis import given, settings, strategies

from rehearsal_engine.core.content import read_yaml

QUESTIONS = read_yaml(Path(__file__).with_name("questions.yaml"))


def found(reference, query):
    return [hit.id for hit in reference.search(query)]


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_question_finds_its_page_first(reference, question):
    assert found(reference, question)[0] in QUESTIONS[question]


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


@pytest.mark.parametrize(
    ("query", "order"),
    [
        ("when does Chopin leave", ["patience", "chopin"]),
        ("purple die", ["purple-die", "purple-die"]),
    ],
)
def test_a_rule_comes_before_a_card_that_is_only_its_example(reference, query, order):
    hits = reference.search(query)[:2]
    assert [(hit.kind, hit.id) for hit in hits] == list(zip(("rule", "card"), order, strict=True))


def test_cards_with_one_name_are_told_apart(reference):
    assert [hit.title for hit in reference.search("violin")][:2] == ["Violin", "Violin (violin-2)"]


@pytest.mark.parametrize(
    ("query", "page"), [("my patron is fed up", "patience"), ("★", "final-scoring")]
)
def test_a_phrase_or_a_sign_stands_for_a_word(reference, query, page):
    assert found(reference, query)[0] == page


def test_the_answer_leads_and_the_whole_page_follows(reference):
    hit = reference.search("do specialists cost money")[0]
    assert hit.text.startswith("A specialist costs nothing")
    assert hit.text.endswith(reference.page("specialists"))
    assert reference.search("storage")[0].text == reference.page("storage")


def test_a_question_that_only_shares_a_word_is_answered_with_a_doubt(reference):
    hit = reference.search("how do I fix my printer")[0]
    assert not hit.sure
    doubt = "The rules never mention “printer”, so this may not be your answer."
    assert hit.text.split("\n\n")[:2] == [hit.answer, doubt]


def test_table_talk_raises_no_doubt(reference):
    hit = reference.search("ok sorry guys, quick question, how does the salon work lol")[0]
    assert (hit.id, hit.sure) == ("salon", True)


def test_a_card_shows_each_value_with_its_source(reference):
    text = reference.search("caccini")[0].text
    assert "• Powers: +2 to each performance (printed)" in text
    assert "• Era: baroque (stand-in)" in text


@pytest.mark.parametrize(
    "query",
    ["", "  ", "?!", "banana", "how do I", "bake a cake", "trade sheep for brick", "zzzz " * 5000],
)
def test_nothing_is_found_when_nothing_fits(reference, query):
    assert reference.search(query) == []


def test_it_says_when_nothing_fits(reference):
    assert reference.nothing_fits(" banana\x1b ").startswith("No rule or card fits “banana ”. Try")


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(strategies.text())
def test_any_text_can_be_asked(reference, query):
    assert len(reference.search(query, limit=3)) <= 3
