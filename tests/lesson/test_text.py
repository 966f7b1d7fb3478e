"""The words of the Rehearsal."""

import re

import pytest

from rehearsal.lesson import script
from rehearsal.lesson.blocks import NEW_SETTINGS, SETTINGS
from rehearsal.lesson.placeholders import fill
from rehearsal.reference import Reference
from tests.lesson.walking import SEATS, each_step, rehearsal, start

NUMBER_WORDS = "two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
AMOUNT = rf"\d|\b({NUMBER_WORDS}) (animal|wood|metal|money|insp|apprent|prestige|round|skill)"


def prose():
    for step in rehearsal().steps:
        yield from (
            (step.id, p.text) for p in step.passages if p.label not in SETTINGS + NEW_SETTINGS
        )


def test_no_figure_is_written_into_the_text():
    for step, text in prose():
        assert not re.search(AMOUNT, re.sub(r"\{.*?\}", "", text), re.IGNORECASE), step


def test_a_stand_in_is_marked_alone_and_left_out_at_a_table():
    text = "Pay ${numbers.search_fee} for {viola.finish}. It is lost (stand-in). Take {p1}."
    alone, table = (start(table=table).walk.scope("blue") for table in (False, True))
    assert fill(text, alone) == (
        "Pay $8 (stand-in) for 2 animal and 2 wood. It is lost (stand-in). Take P1 Court Minuet."
    )
    assert fill(text, table) == "Pay (see your rulebook) for (see the card). Take P1."


def test_figures_follow_a_pack(tmp_path):
    (tmp_path / "patrons.yaml").write_text("caccini: {prestige: 7}\n")
    assert "here 7 prestige" in start(at="yellow-patron", pack=tmp_path).page().text


def test_pages_are_short_enough_for_a_small_screen_and_a_breath():
    run = start(table=True)
    for step in each_step(run, 1, 0):
        page = run.page()
        assert 0 < len(page.text) <= 350, step
        assert len(page.text + page.why + page.secret) <= 500, step


def test_each_step_points_to_a_rule_in_the_reference():
    rules = Reference.load("luthier", start().game.content).rules
    assert {step.rule for step in rehearsal().steps} <= set(rules)


def test_every_pronunciation_is_of_a_word_that_is_said():
    said = {word for page in script(rehearsal(), SEATS).pages for word, _ in page.say}
    assert said == set(rehearsal().say)


@pytest.mark.parametrize("seat", SEATS)
def test_each_seat_has_its_own_advice(seat):
    run = start(at="advice")
    others = {run.page(other).secret for other in SEATS if other != seat}
    assert run.page(seat).secret not in {"", *others}
