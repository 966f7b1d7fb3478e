"""Each drill starts unsolved, can be solved, and can be got wrong."""

import pytest

from rehearsal.lesson import DrillRun, check_drill, drills

DRILLS = drills("bruges")
PREDICTIONS = {
    "automa-path": "House",
    "automa-reputation": "Advance",
    "automa-recruit": "Sculptor",
    "automa-threat": "Brown",
    "automa-loss": "Princess",
}
TRAPS = {
    "fire": ["lose canal left"],
    "plague-and-fire": ["face plague"],
    "nothing-to-lose": ["recruit cook", "end turn", "workers dyer", "end turn"],
    "statue": ["guilders painter", "guilders sculptor"],
    "third-token": ["canal baron left"],
    "majority": ["recruit dowager"],
    "reputation": ["stay", "guilders duke", "recruit town-crier"],
    "recruit": ["guilders dyer", "workers nun", "workers poet"],
    "helpers": ["use accountant", "guilders nun"],
    "extra-card": ["house pedlar"],
    "last-round": ["draw left", "draw left", "draw left", "draw right"],
    "last-card": ["recruit king"],
    "tie": ["guilders pedlar"],
}


def test_there_are_enough_and_all_are_covered_here():
    assert len(DRILLS) >= 10
    assert DRILLS.keys() == PREDICTIONS.keys() | TRAPS.keys()


@pytest.mark.parametrize("name", DRILLS)
def test_it_starts_unsolved_and_its_solution_solves_it(name):
    assert check_drill(DRILLS[name]) == []


@pytest.mark.parametrize("name", TRAPS)
def test_the_tempting_way_fails(name):
    run = DrillRun(DRILLS[name])
    for move in TRAPS[name]:
        assert run.play(move).right, move
    assert run.status == "failed"


@pytest.mark.parametrize(("name", "answer"), PREDICTIONS.items())
def test_a_prediction_has_the_answer_that_its_text_explains(name, answer):
    for option in DrillRun(DRILLS[name]).page().options:
        run = DrillRun(DRILLS[name])
        run.play(option)
        assert run.status == ("solved" if option == answer else "failed")


def test_another_order_of_moves_counts():
    run = DrillRun(DRILLS["recruit"])
    for move in ("guilders nun", "house dyer", "recruit queen"):
        run.play(move)
    assert run.status == "solved"
