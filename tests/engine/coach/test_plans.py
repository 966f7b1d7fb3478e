"""The plan in a hint."""

import pytest

from rehearsal_engine import new_game
from rehearsal_engine.coach import hint, hints, plans
from rehearsal_engine.coach.plans import Plan
from rehearsal_engine.coach.rollouts import Comparison, Futures, Gap
from rehearsal_engine.coach.verdicts import Verdict
from rehearsal_engine.core.coaching import Deed
from tests.engine.coach.positions import about_to_finish_for_a_patron, play_until

TAKE = Deed("take Stadler", "", 2, 2)
REPAIR = Deed("repair R5", "for Stadler", 2, 2, serves="Stadler")
FINISH = Deed("finish the Oboe", "to complete Stadler", 3, 5)


@pytest.fixture
def placing():
    game = new_game("luthier", 1, 3)
    return play_until(game, lambda g: g.state.round == 2 and g.pending.kind == "place")


@pytest.mark.parametrize(
    ("earlier", "steps", "words"),
    [
        ([], [TAKE], ""),
        ([], [TAKE, REPAIR], "The plan: take Stadler and repair R5 for Stadler."),
        (
            [REPAIR, FINISH],
            [REPAIR, FINISH],
            "The plan holds: repair R5 for Stadler; "
            "next round, finish the Oboe to complete Stadler.",
        ),
        ([TAKE, REPAIR], [TAKE], "Change of plan: no longer aim to repair R5. Now: take Stadler."),
        ([TAKE], [TAKE._replace(round=3)], "Change of plan: take Stadler a round later."),
        (
            [REPAIR],
            [REPAIR._replace(serves="Liszt")],
            "Change of plan: repair R5 for Liszt instead.",
        ),
    ],
)
def test_a_plan_in_words(placing, earlier, steps, words):
    assert plans.in_words(placing, earlier, steps) == words


def test_a_step_that_was_promised_stays_on_less_evidence_than_a_new_one_needs():
    found = {TAKE: 1.0, REPAIR: 0.5, FINISH: 0.5}
    assert plans.steps_of([], found, "") == [TAKE]
    assert plans.steps_of([FINISH], found, "") == [TAKE, FINISH]


def test_a_plan_names_the_patron_and_is_ticked_off_as_it_is_played():
    game, instrument, patron = about_to_finish_for_a_patron()
    before, told = game.copy(), {}
    found = plans.prospects(Futures(game), game.rules.greedy(game))
    step = next(iter(found))
    assert step[:2] == (f"finish the {instrument}", f"to complete {patron}")
    told["blue"] = Plan.made(game, [step, FINISH._replace(what="finish the Kazoo")])
    assert len(told["blue"].still_to_do(game, "blue")) == 2

    play_until(game, lambda g: g.pending.kind == "give")

    assert [each.what for each in told["blue"].still_to_do(game, "blue")] == ["finish the Kazoo"]
    assert Plan.made(game, [FINISH]).still_to_do(before, "blue") == [], "undone since"


def test_a_hint_says_that_a_card_of_its_plan_has_gone(placing):
    card = placing.state.decks["repair"][-1]
    name = placing.content.name(card)
    told = {"blue": Plan.made(placing, [Deed(f"repair {name}", "", 2, 2, card)])}
    assert f"Change of plan: {name} is no longer on offer." in hint(placing, told=told).steps[1]
    assert "Change of plan" not in hint(placing, told=told).steps[1]


@pytest.mark.parametrize(("lead", "keeps"), [(0.4, True), (5, False)])
def test_a_hint_keeps_to_its_plan_unless_that_costs_points(placing, monkeypatch, lead, keeps):
    best, rival = placing.parse("place 5 salon"), placing.parse("place 5 repair")
    monkeypatch.setattr(hints, "search", lambda futures: {best: [0], rival: [0]})
    found = Verdict(Comparison(Gap(lead, 1), {"awards": lead}), "")
    monkeypatch.setattr(hints, "verdict", lambda *_: found)
    monkeypatch.setattr(plans, "prospects", lambda _, move: {REPAIR if move == rival else TAKE: 1})

    given = hint(placing, told={"blue": Plan.made(placing, [REPAIR])})

    assert given.move == (rival if keeps else best)
    assert ("Change of plan" in given.steps[1]) != keeps
