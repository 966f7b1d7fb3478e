"""Bruges's rules reference: its pages, its search and the orientation."""

import random
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from rehearsal.controller.frame import build_scene
from rehearsal.controller.lookup import Lookup
from rehearsal.lesson import drills, find_lesson
from rehearsal.reference import Reference
from rehearsal_engine import new_game, rules_of
from rehearsal_engine.bruges.text.automa import REASONS
from rehearsal_engine.core.content import load_content, read_yaml

QUESTIONS = read_yaml(Path(__file__).with_name("bruges_questions.yaml"))
CONTENT = load_content(rules_of("bruges"))
REFERENCE = Reference.load("bruges", CONTENT)


def found(query):
    return [hit.id for hit in REFERENCE.search(query)]


def test_every_page_is_whole():
    assert {"setup", "tie", "ai-scoring", "inn", "balanced-draws", "pets"} <= REFERENCE.rules.keys()
    for rule in REFERENCE.rules.values():
        assert all((rule.text, rule.sources, rule.related, rule.asked)), rule.id
        assert rule.summary.endswith(".") and ". " not in rule.summary, rule.id
        assert not re.search(r"[{}*\\]", REFERENCE.page(rule.id)), rule.id


def test_every_rule_that_the_engine_names_has_a_page():
    named = {rule for rule, _ in REASONS.values()}
    for seed in range(6):
        game = new_game("bruges", 1 + seed % 2, seed, automa=True, inn=True, pets=True)
        chance = random.Random(seed)
        while not game.over:
            view = game.view(game.to_move, since=len(game.log))
            named |= {each["rule"] for each in (view["prompt"], *view["moves"])}
            game.play(chance.choice([game.rules.greedy(game), *game.legal_moves()[:1]]))
        named |= {each["rule"] for each in game.view("bear")["log"]}
    assert len(named) >= 28
    assert named - {""} <= REFERENCE.rules.keys()


def test_the_board_the_lesson_and_the_drills_point_at_real_pages_and_places():
    scene = build_scene(new_game("bruges", 1, 0).view("bear"))
    taught = [*find_lesson("bruges").steps, *drills("bruges").values()]
    assert {each.rule for each in (*scene.panels, *taught)} <= REFERENCE.rules.keys()
    assert {r for d in drills("bruges").values() for r in d.related} <= REFERENCE.rules.keys()
    for each in (*taught, *REFERENCE.rules.values(), *REFERENCE.orientation()):
        assert scene.panel_at(each.place), each.place


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_question_finds_its_page_first(question):
    assert found(question)[0] in QUESTIONS[question]


def test_every_page_is_found_by_its_title_and_each_way_of_asking():
    for rule in REFERENCE.rules.values():
        for query in (rule.title, *rule.asked):
            assert rule.id in found(query)[:3], query


def test_every_card_is_found_by_its_name():
    assert [key for key, card in CONTENT.cards.items() if key not in found(card.name)] == []


def test_figures_follow_the_content_and_stand_ins_say_so():
    assert "brown and red (stand-in)" in REFERENCE.rule("canals").text
    dearer = replace(CONTENT, numbers=replace(CONTENT.numbers, majority_points=9))
    assert "9 points" in Reference.load("bruges", dearer).rule("majorities").summary


def test_the_orientation_reads_in_about_two_minutes():
    assert 250 < sum(len(stop.text.split()) for stop in REFERENCE.orientation()) < 450


def test_a_card_that_is_looked_up_says_what_it_does_in_plain_words():
    sheet = Lookup(rules_of("bruges"), CONTENT).card("bell-ringer")
    assert "if the red die shows 5 or 6, score 1 point" in [each.value for each in sheet.details]
    assert "whenever you play a card as a house, " in REFERENCE.search("roofer")[0].text
