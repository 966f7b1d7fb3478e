"""A rule that one sentence of the reference calls ours is not told as fact by another."""

from functools import cache

import pytest

from rehearsal.reference import Reference
from rehearsal.reference.pages import MADE_UP
from rehearsal_engine import rules_of
from rehearsal_engine.core.content import load_content


@cache
def pages(game, real_box):
    return Reference.load(game, load_content(rules_of(game)), real_box=real_box).rules


def told(page):
    return " ".join((page.summary, page.text, *(answer.text for answer in page.answers)))


@pytest.mark.parametrize(
    ("page", "ruling"),
    [
        ("steal-chair", "both have instruments"),
        ("steal-chair", "does not pay"),
        ("tie", "holder keeps"),
        ("turn-order", "nothing changes"),
        ("patience", "on the last gift"),
        ("market", "never trade"),
        ("market", "materials can be sold"),
        ("roughing", "is wasted"),
        ("roughing-bonus", "only the first"),
        ("finishing", "One worker finishes one"),
        ("finishing-bonus", "only the first is cheaper"),
        ("balcony", "only the first"),
        ("patron-space", "cannot send"),
        ("goals", "You draw them"),
        ("rare", "like any other"),
    ],
)
def test_a_ruling_of_ours_is_kept_from_a_real_table(page, ruling):
    assert ruling in told(pages("luthier", False)[page])
    assert ruling not in told(pages("luthier", True)[page])


def test_a_real_table_hears_of_inspiration_in_no_cost_but_a_repairs():
    said = told(pages("luthier", True)["inspiration"])
    assert "for a repair" in said
    assert "a cost" not in said


@pytest.mark.parametrize("game", ["luthier", "bruges"])
def test_a_page_with_a_ruling_of_ours_owns_to_it_in_its_sources(game):
    silent = [
        page.id
        for page in pages(game, False).values()
        if any(answer.source in MADE_UP for answer in page.answers)
        and not any(source in MADE_UP for source, _ in page.sources)
    ]
    assert silent == []
