from itertools import product

import pytest

from rehearsal.lesson import auto_play, check_lesson
from rehearsal_engine import SetupError
from tests.lesson.walking import LEDGER, SEATS, each_step, finished, rehearsal, start

ENTRY_ENDS_AFTER = """
    blue-patron red-shops green-family yellow-family blue-gift red-gift green-gift yellow-gift
    blue-plan-1 red-plan-1 green-plan-1 yellow-plan-1 blue-plan-2 red-plan-2 green-plan-2
    yellow-plan-2 blue-plan-3 red-plan-3 green-plan-3 yellow-plan-3 green-plan-4
    blue-salon-bonus green-gives red-repair green-repair-2 green-rough yellow-market blue-rough
    red-guild green-guild green-market yellow-patron blue-chair yellow-chair red-rough green-pass
    yellow-unlock blue-market red-market yellow-pass
"""


def expected_end(blue, yellow):
    end = {seat: dict(holds) for seat, holds in LEDGER["end"].items()}
    end["blue"] |= LEDGER["end_by_notes"]["blue"][str(blue)]
    end["yellow"] |= LEDGER["end_by_notes"]["yellow"][str(yellow)]
    return end


def holdings(game):
    return {seat: game.holdings(seat) for seat in SEATS}


def test_every_seat_matches_the_ledger_after_each_of_its_forty_entries():
    run, after, previous = start(), {}, None
    for step in each_step(run):
        after[previous], previous = holdings(run.game), step
    assert len(LEDGER["steps"]) == 40
    so_far = {}
    for step, entry in zip(ENTRY_ENDS_AFTER.split(), LEDGER["steps"], strict=True):
        so_far[entry["seat"]] = entry["holds"]
        assert {seat: after[step][seat] for seat in so_far} == so_far, entry["step"]


def test_all_forty_nine_pairs_of_rolls_end_as_the_ledger_says():
    for rolls in product(range(7), repeat=2):
        game = auto_play(rehearsal(), rolls)
        assert holdings(game) == expected_end(*rolls), rolls
        assert not any(move.startswith("reroll") for move in game.moves)
        assert not list(game.rules.faults(game))


def test_playing_itself_with_no_rolls_given_follows_the_ledger():
    assert holdings(auto_play(rehearsal())) == LEDGER["end"]


@pytest.mark.parametrize(
    ("rolls", "cause"),
    [((7, 5), "Blue cannot roll 7"), ((3, -1), "Yellow cannot roll -1"), ((3,), "2 rolls")],
)
def test_impossible_rolls_are_refused(rolls, cause):
    with pytest.raises(SetupError, match=cause):
        auto_play(rehearsal(), rolls)


@pytest.mark.parametrize("people", [1, 2, 3, 4])
@pytest.mark.parametrize("table", [False, True])
def test_any_number_of_people_reach_the_same_end(people, table):
    run = finished(rehearsal().seats_for(people), blue=1, yellow=0, table=table)
    assert run.finished
    assert holdings(run.game) == expected_end(1, 0)


@pytest.mark.parametrize(
    ("blue", "yellow", "branches"),
    [
        (0, 0, "blue-reroll blue-middle yellow-inspire-middle yellow-middle"),
        (1, 2, "blue-reroll blue-inspire blue-top yellow-middle"),
        (2, 3, "blue-reroll blue-inspire blue-top yellow-inspire-top yellow-top"),
        (6, 5, "blue-top yellow-top"),
    ],
)
def test_each_roll_is_taught_by_its_own_branch(blue, yellow, branches):
    conditional = {step.id for step in rehearsal().steps if step.when}
    met = [step for step in each_step(start(), blue, yellow) if step in conditional]
    assert met == branches.split()


def test_the_lesson_passes_its_own_check():
    assert check_lesson(rehearsal()) == []
