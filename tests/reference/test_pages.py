"""The pages of the reference, their figures and the orientation."""

import random
import re

import pytest
from msgspec.structs import replace

from rehearsal.reference import Reference
from rehearsal_engine import new_game
from rehearsal_engine.core.content import Problems

PLACES = """salon guild perform repair balcony roughing finishing market pit patrons hand storage
    tracks awards goals workers specialists ai"""
PAGE = """---
title: Tea break
summary: Stop after {numbers.rounds} rounds.
sources:
  house rule: Ours.
related: [pass]
---

Put the **kettle**
on.

- Milk
- Sugar
"""


def with_page(content, folder, text, name="tea.md", encoding="utf-8"):
    (folder / "rules").mkdir()
    (folder / "rules" / name).write_bytes(text.encode(encoding))
    return Reference.load("luthier", content, folder)


def test_every_page_is_whole(reference):
    assert len(reference.rules) >= 69
    for rule in reference.rules.values():
        assert all((rule.text, rule.sources, rule.related, rule.asked)), rule.id
        assert rule.summary.endswith(".") and ". " not in rule.summary, rule.id
        assert not re.search(r"[{}*\\]", reference.page(rule.id)), rule.id


def test_every_place_has_a_page_and_its_own_comes_first(reference):
    assert {rule.place for rule in reference.rules.values()} == set(PLACES.split())
    assert [rule.id for rule in reference.for_place("roughing")][:2] == ["roughing", "bench"]
    assert reference.for_place("attic") == []
    assert reference.rule("attic") is None


@pytest.mark.parametrize(("players", "seed"), [(1, 1), (1, 2), (1, 3), (2, 4), (4, 5)])
def test_every_rule_that_a_game_names_has_a_page(reference, players, seed):
    game, chance, said = new_game("luthier", players, seed), random.Random(seed), []
    while not game.over:
        view = game.view(game.to_move, since=len(game.log))
        said += [view["prompt"], *view["moves"]]
        careful = chance.random() < 0.5
        game.play(game.rules.greedy(game) if careful else chance.choice(game.legal_moves()))
    said += game.view(game.seats[0])["log"]
    named = {each["rule"] for each in said} - {""}
    assert len(named) > 25
    assert named <= reference.rules.keys()


def test_a_page_shows_its_sources_and_neighbours(reference):
    page = reference.page("storage")
    assert page.startswith("Your storage holds 9 materials")
    assert "• Printed: " in page and "• Stand-in: " in page
    assert page.endswith("See also: The market; Inspiration.")


def test_a_stand_in_figure_says_so_until_an_owner_gives_it(reference, content):
    fee = content.numbers.tier_fees[2]
    assert f"$4 in tier II and ${fee} (stand-in) in tier III" in reference.rule("tiers").summary
    numbers = replace(content.numbers, tier_fees=(0, 5, 11), owner=("tier_fees",))
    theirs = Reference.load("luthier", replace(content, numbers=numbers))
    assert "$5 in tier II and $11 in tier III" in theirs.rule("tiers").summary


def test_lists_tables_and_decks_are_filled_in(reference, content):
    assert "$6 or 2 apprentices" in reference.rule("balcony").summary
    assert "6 → 13, 7 → 18, 8+ → 24" in reference.rule("first-chair").text
    tracks = reference.rule("tracks").text
    assert tracks.count("• ") == len(content.tracks)
    assert "• Craft 1: rough 1 more instrument in one action\n" in tracks


def test_a_name_from_a_pack_stays_text(content):
    name = "*[b]* {numbers.rounds} <i>"
    unlocks = {"purple-die": replace(content.unlocks["purple-die"], name=name)}
    theirs = Reference.load("luthier", replace(content, unlocks=unlocks))
    assert f"• {name}: " in theirs.rule("unlocks").text


@pytest.mark.parametrize(("ending", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-16")])
def test_a_pack_adds_a_page(content, tmp_path, ending, encoding):
    theirs = with_page(content, tmp_path, PAGE.replace("\n", ending), encoding=encoding)
    assert theirs.rule("tea").summary == "Stop after 6 rounds."
    assert theirs.rule("tea").text == "Put the kettle on.\n\n• Milk\n• Sugar"
    assert theirs.search("tea break")[0].id == "tea"


def test_a_pack_replaces_a_page(content, tmp_path):
    assert with_page(content, tmp_path, PAGE, "Storage.md").rule("storage").title == "Tea break"


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("---\ntitle", "title", 1, "no front matter"),
        ("related", "relatd", 6, "relatd"),
        ("[pass]", "[pas]", 0, "no page called “pas”"),
        ("house rule", "rumour", 4, "“rumour” is not a source"),
        ("numbers.rounds", "numbers.round", 3, "no value called “numbers.round”"),
        ("Sugar", "{numbers.tier_fees.4}", 13, "no value called"),
        ("Sugar", "{numbers.tier_fees.0}", 13, "no value called"),
        ("Sugar", "{numbers.rounds.1}", 13, "no value called"),
        ("Sugar", "{patrons.nobody.name}", 13, "no value called"),
        ("Sugar", "{numbers.__class__}", 13, "no value called"),
    ],
)
def test_a_bad_page_is_refused_with_its_cause(content, tmp_path, old, new, line, cause):
    with pytest.raises(Problems) as refused:
        with_page(content, tmp_path, PAGE.replace(old, new))
    [problem] = refused.value.problems
    assert (problem.file.name, problem.line) == ("tea.md", line)
    assert cause in problem.cause


def test_the_orientation_reads_in_about_two_minutes(reference):
    stops = reference.orientation()
    assert stops[0].title == "The goal" and "After 6 rounds" in stops[0].text
    assert {stop.place for stop in stops} <= set(PLACES.split())
    assert not any("place:" in stop.text for stop in stops)
    assert 250 < sum(len(stop.text.split()) for stop in stops) < 450


def test_orientation_text_needs_a_heading(content, tmp_path):
    with pytest.raises(Problems, match="on no page"):
        with_page(content, tmp_path, "Hello.\n\n## One\n", "orientation.md")


def test_a_game_without_pages_has_an_empty_reference(content):
    empty = Reference.load("unwritten", content)
    assert (empty.rules, empty.orientation(), empty.search("tie")) == ({}, [], [])
