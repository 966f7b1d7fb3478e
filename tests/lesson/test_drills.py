import random
import re

import pytest

from rehearsal.lesson import DrillRun, Verdict, check_drill, drills, find_drill
from rehearsal.reference import Reference

DRILLS = drills("luthier")
PREDICTIONS = [name for name, drill in DRILLS.items() if drill.options]
PLAYED = [name for name in DRILLS if name not in PREDICTIONS]


def attempt(name, moves):
    run = DrillRun(find_drill("luthier", name))
    for move in moves.split("; "):
        assert run.play(move).right, move
    return run


def test_the_drills_cover_what_the_rehearsal_skips():
    taught = {rule for drill in DRILLS.values() for rule in (drill.rule, *drill.related)}
    skipped = "patience steal-chair tie storage goals specialists royals rare search final-scoring"
    assert taught >= set(skipped.split())
    assert taught <= set(
        Reference.load("luthier", attempt("tiers", "open guild").game.content).rules
    )
    assert len(PLAYED) >= 20
    assert len(PREDICTIONS) >= 5


@pytest.mark.parametrize("name", DRILLS)
def test_a_drill_starts_unsolved_and_its_solution_passes(name):
    assert check_drill(DRILLS[name]) == []
    run = DrillRun(DRILLS[name])
    assert (run.status, run.game.to_move) == ("open", run.seat)
    for _ in DRILLS[name].solution:
        assert not list(run.game.rules.faults(run.game))
        assert run.game.view(run.seat)["table"]
        run.do()
    assert run.status == "solved"
    assert not re.search("[{}]", repr(run.page()) + run.hint())


@pytest.mark.parametrize("name", PLAYED)
def test_careless_play_soon_ends_and_can_fail(name):
    run, chooser, endings = DrillRun(DRILLS[name]), random.Random(1), set()
    for _ in range(12):
        run.restart()
        for _ in range(40):
            if run.status == "open":
                run.play(chooser.choice(run.game.legal_moves()))
        endings.add(run.status)
    assert "failed" in endings
    assert "open" not in endings


@pytest.mark.parametrize("name", PREDICTIONS)
def test_a_prediction_has_one_right_option(name):
    run, endings = DrillRun(DRILLS[name]), []
    for option in run.page().options:
        run.restart()
        run.play(option)
        endings.append(run.status)
    assert sorted(endings) == ["failed"] * (len(endings) - 1) + ["solved"]


@pytest.mark.parametrize(
    "name", [name for name in PREDICTIONS if "Suppose" not in DRILLS[name].text]
)
def test_a_prediction_rests_only_on_what_the_learner_can_see(name):
    results = set()
    for seed in range(8):
        run = DrillRun(DRILLS[name])
        run._start = run.game.resampled(run.seat, seed)
        run.play("1")
        results.add(run.page().result)
    assert len(results) == 1


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("gather-first", "open roughing; open repair; instead"),
        ("tied-skill", "place 5 salon"),
        ("storage", "open perform; instead; discard metal"),
        ("steal-chair", "open repair; repair r6; chair oboe"),
        ("steal-chair", "open repair; repair r6; chair bassoon"),
        ("instrument-outranks", "open finishing; finish violin; chair violin-1"),
        ("last-chair", "open repair; repair r2; chair violin-1"),
        ("half-points", "open roughing; rough violin"),
        ("award-timing", "open balcony; claim a3 1"),
        ("tie-break", "pass"),
    ],
)
def test_the_tempting_mistake_fails(name, moves):
    assert attempt(name, moves).status == "failed"


def test_another_solution_counts():
    moves = "market; sell 1 metal; buy 1 animal; sell 1 metal; buy 2 animal; done; open finishing"
    assert attempt("market", f"{moves}; finish cello").status == "solved"


def test_a_refused_move_costs_nothing_and_an_ended_drill_takes_no_more():
    run = attempt("goals", "open repair")
    assert run.play("repair r12").verdict is Verdict.ILLEGAL
    assert run.play("banana").verdict is Verdict.NOT_UNDERSTOOD
    assert run.page().moves_left == 2
    run.play("repair r9")
    assert not run.play("chair harpsichord").right
    assert run.status == "solved"


def test_hints_end_with_the_next_move_and_do_starts_again_after_a_detour():
    run = DrillRun(DRILLS["tiers"])
    assert [run.hint(), run.hint()][1] == "Try this: Open the Balcony."
    run.play("open guild")
    assert "start the drill again" in run.hint()
    run.do()
    assert run.game.moves == ["open balcony"]


@pytest.mark.parametrize("typed", ["3", "paganini", " PAGANINI "])
def test_a_prediction_takes_a_name_or_a_number(typed):
    run = DrillRun(DRILLS["ai-salon"])
    assert run.play("4").verdict is Verdict.NOT_UNDERSTOOD
    assert run.play(typed).right
    assert run.game.state.rival.patrons[0].patron == "paganini"


def test_a_pack_cannot_spoil_a_built_in_drill(tmp_path):
    (tmp_path / "instruments.yaml").write_text("cello: {rough: 9 metal}")
    assert check_drill(DRILLS["gather-first"], tmp_path) == []
