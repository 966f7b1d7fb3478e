from dataclasses import replace

import pytest

from rehearsal.lesson import explain, script, speech
from rehearsal_engine import CONDUCTOR, ONLOOKER, SetupError
from tests.lesson.walking import SEATS, each_step, finished, rehearsal, start


def test_the_box_is_set_up_only_at_a_table():
    assert "box-rows" not in list(each_step(start()))
    page = start(at="box-rows", table=True).page(CONDUCTOR)
    assert "Guild: Baroque Guitar, Bassoon, Double Bass and Harpsichord." in page.checklist
    assert not start(at="blue-family").page().pieces


def test_three_people_get_the_smaller_box_and_play_on_without_red():
    run = start(rehearsal().seats_for(3), table=True)
    pages = {step: run.page(CONDUCTOR) for step in each_step(run)}
    assert "four royal patrons and four specialists" in pages["box-three"].checklist[2]
    assert "just 3 awards" in pages["box-three"].checklist[1]
    assert pages["red-plan-1"].piloted
    assert "red-leaves" in pages
    game = run.play_on()
    assert game.seats == ("blue", "green", "yellow")
    assert "a4" in game.state.awards
    assert not {"box-three", "red-leaves"} & set(each_step(start(table=True)))


@pytest.mark.parametrize("name", ["Ann", "[/b]", "<b>", "=1+1", "{red}", "*x*", "cello", r"\1"])
def test_a_name_replaces_the_colour_and_is_shown_as_typed(name):
    page = start(at="blue-family", names={"blue": name}).page(ONLOOKER)
    assert page.title == f"{name} is Broadwood"
    assert page.text.startswith(f"{name} plays")
    assert speech(page).startswith(f"{name} plays")


def test_speech_uses_the_pronunciations_and_leaves_out_asides_that_are_off():
    run = start(at="blue-patron")
    assert ("Pachelbel", "PAH-kel-bel") in run.page().say
    assert "Johann pah-kel-bel" in speech(run.page())
    run.asides = False
    assert "Johann" not in speech(run.page())
    assert "5 money" in speech(start(at="blue-family").page())


def test_speech_says_tiers_as_numbers_and_names_a_sign_once():
    text = "Tier I is free, tier II costs $4 (I think). A star (★) is points, in tier III."
    page = replace(start().page(), text=text, why="", aside="")
    assert speech(page) == (
        "Tier 1 is free, tier 2 costs 4 money (I think). A star is points, in tier 3."
    )


def test_the_changes_of_all_steps_add_up_to_the_holdings():
    run = finished(blue=1, yellow=3)
    held = {seat: dict.fromkeys(run.game.holdings(seat), 0) for seat in SEATS}
    for change in run.changes():
        assert held[change.seat][change.holding] == change.before
        held[change.seat][change.holding] = change.after
    assert held == {seat: run.game.holdings(seat) for seat in SEATS}


@pytest.mark.parametrize(
    ("seat", "off", "step", "said"),
    [
        ("green", {"money": 4}, "green-repair-2", "missed: give up $4"),
        ("green", {"money": -2, "animal": -1}, "green-chair", "missed: gain $2 and gain 1 animal"),
        ("red", {"wood": 2}, "red-repair", "done twice: gain 2 wood"),
        ("green", {"wood": -1, "animal": -1, "inspiration": 2}, "green-rough", "already done"),
    ],
)
def test_a_table_check_points_first_to_the_step_that_explains_it(seat, off, step, said):
    run = start(at="green-rough", table=True)
    counted = {name: count + off.get(name, 0) for name, count in run.game.holdings(seat).items()}
    clue = explain(run, seat, counted)[0]
    assert clue.step == step
    assert said in clue.text


def test_a_clue_that_falls_short_says_so_and_each_step_is_named_once():
    clues = explain(start(at="green-rough", table=True), "green", {"money": 999, "animal": 9})
    assert clues
    assert all(clue.text.startswith("This would explain only part of it.") for clue in clues)
    assert len({clue.step for clue in clues}) == len(clues)


def test_a_table_check_that_agrees_needs_no_explaining():
    run = start(at="green-rough")
    assert explain(run, "red", run.game.holdings("red")) == []
    with pytest.raises(SetupError, match="Nobody holds “gold”"):
        explain(run, "red", {"gold": 1})


def test_the_printed_script_has_every_branch_and_assumes_no_roll():
    printed = script(rehearsal(), SEATS, {"blue": "Ann"})
    assert [p.id for p in printed.pages] == [s.id for s in rehearsal().steps if s.suits(True, 4)]
    pages = {page.id: page for page in printed.pages}
    assert pages["blue-inspire"].callout == "Only if the total is from 7 to 8."
    assert pages["yellow-inspire-top"].callout == "Only if the total is from 9 to 10."
    assert not any("The dice add" in page.text for page in printed.pages)
    workers = [page.secret[: len("Use worker 5")] for page in printed.sheets["green"][:-1]]
    assert workers == [f"Use worker {number}" for number in (5, 1, 2, 3)]
