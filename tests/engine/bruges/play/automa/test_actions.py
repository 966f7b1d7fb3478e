"""The Automa's reputation, six actions and final score."""

import pytest

from rehearsal_engine.bruges.model.vocabulary import AI, COLOURS
from rehearsal_engine.bruges.play.scoring import final_parts
from rehearsal_engine.core.state import Task
from tests.engine.bruges.positions import Position, spare, workers


def holding(*colours, **options):
    at = Position(**options)
    at.ai.hand = at.cards(*colours)
    return at


def skipped(at, action):
    """Whether the walk passes over `action`."""
    at.automa_does(action)
    return at.state.walk == (-101,)


@pytest.mark.parametrize(("price", "guilders", "step"), [(4, 9, 1), (5, 9, 0), (4, 3, 0)])
def test_it_buys_reputation_for_four_or_less(price, guilders, step):
    at = Position()
    at.ai.guilders = guilders
    at.run(Task("ai-reputation", AI, n=price))
    assert (at.ai.reputation, at.ai.guilders) == (step, guilders - price * step)


@pytest.mark.parametrize(("price", "left"), [(6, 1), (7, 5)])
def test_with_the_notary_it_pays_up_to_four_when_others_pay_six(price, left):
    at = Position()
    at.lodge(at.ai, "notary")
    at.run(Task("ai-reputation", AI, n=price))
    assert at.ai.guilders == left


def test_it_takes_threats_like_anyone():
    at = Position()
    at.roll(purple=5)
    assert at.ai.threats["purple"] == 1


def test_a_house_takes_the_least_valuable_card_and_a_worker_of_any_colour():
    at = holding("yellow", "red")
    at.ai.workers, least = workers(1), at.ai.hand[1]
    at.automa_does("house")
    assert ([house.card for house in at.ai.houses], at.ai.workers) == ([least], workers())
    assert at.ai.resting == ()


def test_no_house_beside_an_empty_one_or_with_only_resting_workers():
    at = holding("red", "red")
    at.build(at.ai, "red")
    assert skipped(at, "house")
    at.lodge(at.ai, "poet")
    at.ai.workers, at.ai.resting = workers(), (("poet", "red"),)
    assert skipped(at, "house")


@pytest.mark.parametrize(
    "best_first",
    [
        [("yellow", 3, "arrow"), ("blue", 0, "laurel"), ("blue", 6, "laurel")],
        [("yellow", 3, "laurel"), ("blue", 3, "infinity")],
        [("blue", 3, "laurel"), ("yellow", 3, "laurel")],
    ],
    ids=["points it can afford", "icon", "least valuable"],
)
def test_whom_it_recruits(best_first):
    at = Position()
    at.build(at.ai, "red")
    hand = [at.card(*values) for values in best_first]
    at.ai.hand = tuple(reversed(hand))
    at.automa_does("recruit")
    assert (at.ai.lodgers, at.ai.guilders) == ((hand[0],), 2)


@pytest.mark.parametrize(("icon", "resting"), [("arrow", 0), ("infinity", 0), ("worker", 1)])
def test_a_new_person_acts_at_once(icon, resting):
    at = Position()
    at.build(at.ai, "red")
    at.ai.hand = (at.card(icon=icon, effect="2 points"),)
    at.automa_does("recruit")
    assert (at.ai.points, len(at.ai.resting), spare(at.ai)) == (7, resting, 5 - resting)


def test_it_recruits_a_worker_person_even_with_no_worker_to_use_them():
    at = Position()
    at.build(at.ai, "red")
    at.ai.hand, at.ai.workers = (at.card(), "poet"), workers()
    at.automa_does("recruit")
    assert (at.ai.lodgers, at.ai.points) == (("poet",), 5)


def test_recruiting_is_skipped_without_a_house_or_the_money():
    assert skipped(holding("red"), "recruit")
    at = Position()
    at.build(at.ai, "red")
    at.ai.hand = ("queen",)
    assert skipped(at, "recruit")


def test_a_pet_needs_only_a_house_with_no_pet_and_takes_the_leftmost():
    at = Position(pets=True)
    at.lodge(at.ai, at.card(), at.card(), at.card(), "cat")
    at.ai.hand = (at.card(price=3), "hen")
    at.automa_does("can-recruit? yes 2, no 3", "recruit", "guilders")
    assert [house.pet for house in at.ai.houses] == ["cat", "hen", ""]


@pytest.mark.parametrize(
    ("before", "guilders", "after", "left"),
    [
        ((1, 3), 5, (1, 4), 1),
        ((1, 3), 3, (2, 3), 1),
        ((2, 2), 5, (3, 2), 2),
        ((5, 0), 5, (5, 1), 4),
    ],
)
def test_it_extends_the_longer_canal_or_else_the_other(before, guilders, after, left):
    at = holding("yellow", "red")
    at.ai.canals, at.ai.guilders, least = before, guilders, at.ai.hand[1]
    at.automa_does("canal")
    assert (at.ai.canals, at.ai.guilders, at.state.discards) == (after, left, (least,))


def test_a_canal_it_cannot_pay_for_is_skipped():
    at = holding("red")
    at.ai.canals, at.ai.guilders = (1, 2), 1
    assert skipped(at, "canal")


def test_any_card_returns_all_threats_of_the_commonest_colour():
    at = holding("yellow", "red")
    at.ai.threats |= {"blue": 1, "purple": 2}
    least = at.ai.hand[1]
    at.automa_does("threat")
    assert (at.ai.threats["blue"], at.ai.threats["purple"], at.ai.points) == (1, 0, 7)
    assert at.state.discards == (least,)


@pytest.mark.parametrize(
    ("finished", "order"),
    [((), "blue yellow red brown purple"), ((0,), "blue yellow brown purple red")],
)
def test_tied_threats_go_in_order_with_red_last_after_a_canal(finished, order):
    at = holding(*COLOURS)
    at.ai.threats, at.ai.finished = dict.fromkeys(COLOURS, 1), finished
    for colour in order.split():
        at.automa_does("threat")
        assert at.events("threat")[0][1] == colour


def test_with_no_threat_the_action_is_skipped():
    assert skipped(holding("red"), "threat")


def test_it_takes_two_workers_only_with_two_or_fewer():
    at = holding("red", "red")
    at.ai.workers = workers(2)
    at.automa_does("workers")
    assert spare(at.ai) == 4
    at.ai.workers = workers(3)
    assert skipped(at, "workers")


def test_resting_workers_do_not_stop_it_taking_more():
    at = holding("red")
    at.ai.workers, at.ai.resting = workers(2), (("poet", "red"),)
    at.automa_does("workers")
    assert spare(at.ai) == 4


def test_a_discount_counts_towards_what_it_can_afford():
    at = Position()
    at.lodge(at.ai, "chamberlain")
    at.build(at.ai, "red")
    at.ai.hand, at.ai.guilders = ("duke",), 6
    at.automa_does("too-dear? yes 2, no 3", "guilders", "recruit")
    assert (at.ai.lodgers, at.ai.guilders) == (("chamberlain", "duke"), 0)


def test_it_takes_the_cards_pips_in_guilders_only_below_seven():
    at = holding("brown", "red")
    at.ai.guilders = 6
    at.automa_does("guilders")
    assert at.ai.guilders == 10
    at.ai.guilders = 7
    assert skipped(at, "guilders")


def test_its_persons_lasting_bonuses_and_house_colours_apply():
    at = holding("red")
    at.build(at.ai, "yellow", "red")
    at.lodge(at.ai, "lawyer", "jeweller")
    at.ai.workers = workers()
    at.automa_does("workers")
    assert (spare(at.ai), final_parts(at.game, at.ai)["laurels"]) == (3, 2)


def test_it_competes_for_majorities_and_takes_its_turn_to_start():
    at = Position()
    at.ai.canals = (1, 0)
    at.run(Task("majorities"), Task("end-round"))
    assert (at.ai.majorities, at.state.order) == (("canals",), (AI, "bear"))


def test_its_score_adds_persons_guilders_and_workers():
    at = Position()
    for player in (at.bear, at.ai):
        at.lodge(player, at.card(price=6), at.card())
        player.guilders, player.workers = 11, workers(7)
    at.state.last_round = 1
    assert at.run(Task("end-round")).scores() == {"bear": 9, AI: 9 + 2 + 2 + 3}


def test_workers_on_cards_score_nothing():
    at = Position()
    at.ai.workers, at.ai.resting = workers(3), (("poet", "red"),)
    at.state.last_round = 1
    game = at.run(Task("end-round"))
    assert game.rules.breakdown(game)[AI]["workers"] == 1


def test_the_bishop_counts_workers_on_cards():
    at = Position()
    at.lodge(at.ai, "bishop", "poet")
    at.ai.workers, at.ai.resting = workers(3), (("poet", "red"),)
    assert final_parts(at.game, at.ai)["laurels"] == 2


def test_guests_of_the_inn_score_as_persons():
    at = Position(inn=True)
    at.ai.inn = ("mayor",)
    parts = final_parts(at.game, at.ai)
    assert (parts["persons"], parts["laurels"], parts["person bonus"]) == (3, 2, 1)
