"""How the Automa draws, ranks and discards cards."""

import pytest

from rehearsal_engine import new_game
from rehearsal_engine.bruges.model.vocabulary import AI
from rehearsal_engine.core.state import Task
from tests.engine.bruges.positions import PIPS, Position, workers

FILL = Task("ai-fill", AI)
LEAST_FIRST = {
    "pips": [("blue", 12, "laurel"), ("red", 0, "arrow")],
    "points": [("red", 0, "laurel"), ("red", 3, "arrow")],
    "arrow-pet": [("red", 3, "arrow"), ("red", 3, "paw")],
    "pet-worker": [("red", 3, "paw"), ("red", 3, "worker")],
    "worker-infinity": [("red", 3, "worker"), ("red", 3, "infinity")],
    "infinity-laurel": [("red", 3, "infinity"), ("red", 3, "laurel")],
}
pairs = pytest.mark.parametrize("pair", LEAST_FIRST.values(), ids=LEAST_FIRST)
orders = pytest.mark.parametrize("order", [1, -1])


@pairs
@orders
def test_the_least_valuable_card(pair, order):
    at = Position()
    least, most = (at.card(*values) for values in pair)
    at.ai.hand, at.ai.workers = (least, most)[::order], workers()
    at.automa_does("workers")
    assert at.state.discards == (least,)


@pairs
@orders
def test_the_most_valuable_card(pair, order):
    at = Position()
    least, most = (at.card(*values) for values in pair)
    at.ai.hand = (least, most)[::order]
    at.automa_does("guilders")
    assert at.state.discards == (most,)


def test_a_full_tie_goes_to_the_leftmost_card():
    at = Position()
    at.ai.hand = hand = at.cards("red", "red")
    at.automa_does("guilders")
    assert at.state.discards == hand[:1]


@pytest.mark.parametrize("person", ["queens-maid", "sealer"])
def test_a_person_who_costs_a_card_gets_the_least_valuable(person):
    at = Position()
    at.ai.hand = hand = at.cards("red", "blue", "yellow")
    at.effect(at.ai, person)
    assert at.state.discards == (hand[1],)


def test_it_draws_after_the_dice_and_reputation_and_not_in_phase_one():
    game = new_game("bruges", 1, 1)
    for colour, pips in PIPS.items():
        game.supply(colour, pips)
    for _ in range(5):
        game.play("draw left")
    assert (game.pending.kind, game.holdings(AI)["cards"]) == ("reputation", 0)
    game.play("stay")
    assert game.holdings(AI)["cards"] == 5
    assert [event[0] for event in game.log if event[1] == AI][:3] == [
        "threatened",
        "advance",
        "draw",
    ]


def test_it_draws_one_card_at_a_time_by_the_higher_pip_value():
    at = Position()
    left, right = at.stack(("red", "blue"), ("yellow", "purple", "brown", "brown"))
    at.run(FILL)
    assert at.ai.hand == (right[0], left[0], right[1], right[2], right[3])


def test_the_inventor_gives_it_a_hand_of_six():
    at = Position()
    at.lodge(at.ai, "inventor")
    at.run(FILL)
    assert len(at.ai.hand) == 6


def test_a_run_of_draws_is_one_entry_of_the_log():
    at = Position()
    at.ai.hand = at.cards("red", "red")
    at.stack(("red", "blue"), ("yellow", "red"))
    [entry] = at.run(FILL).view("bear")["log"]
    assert entry["text"] == "The Automa drew yellow (right), red (left) and red (right)."
    assert entry["why"].count("higher pip value") == entry["why"].count("equal pips") == 1


def test_equal_pips_go_to_the_pile_that_the_view_calls_left():
    at = Position(dice=PIPS | {"blue": 4})
    left, _ = at.stack(["blue"] * 5, ["red"] * 5)
    first = at.run().view("bear")["table"]["piles"][0]
    assert (first["side"], first["top"]["colour"]) == ("left", "blue")
    at.run(FILL)
    assert at.ai.hand == left


def test_a_card_effect_draws_by_pip_value_and_discards_the_least_valuable():
    at = Position()
    at.ai.hand = hand = at.cards("blue", "blue", "blue", "yellow")
    _, right = at.stack(["brown"], ("yellow", "purple", "red", "red"))
    at.effect(at.ai, "mathematician")
    assert at.ai.hand == (hand[3], right[0], *right[2:])


def test_emptying_a_pile_while_it_fills_its_hand_makes_this_the_last_round():
    at = Position()
    at.state.piles = [at.cards("yellow"), at.cards("blue", "blue")]
    at.roll(yellow=4)
    assert at.state.last_round == 1


def test_balanced_draws_alternate_on_ties_only():
    at = Position(balanced_draws=True)
    left, right = at.stack(["red"] * 5, ("red", "yellow", "red", "red"))
    at.run(FILL)
    assert at.ai.hand == (left[0], right[0], right[1], left[1], right[2])


def test_a_pets_back_counts_only_for_its_colour():
    at = Position(pets=True)
    pets = at.card("yellow", icon="paw"), at.card("blue", icon="paw")
    (person, *_), _ = at.stack(["red"] * 5)
    at.state.piles[1] = pets
    at.run(FILL)
    assert at.ai.hand[:2] == (pets[0], person)


@pytest.mark.parametrize("side", [0, 1])
def test_the_inn_takes_one_laurel_by_points_then_least_value_and_the_hand_is_refilled(side):
    at = Position(inn=True)
    laurels = [at.card(*values, "laurel") for values in (("blue", 3), ("red", 9), ("brown", 9))]
    at.ai.hand = (*laurels, at.card("blue", 12), at.card())
    at.stack(["blue"], ["blue"])
    at.state.piles[side] = (refill := at.card("yellow", 12, "laurel"), *at.state.piles[side])
    at.run(FILL)
    assert at.ai.inn == (laurels[2],)
    assert (len(at.ai.hand), at.ai.hand[-1], at.ai.guilders) == (5, refill, 5)


@pytest.mark.parametrize(("inn", "icon"), [(True, "infinity"), (False, "laurel")])
def test_the_inn_stays_empty_without_a_laurel_or_the_variant(inn, icon):
    at = Position(inn=inn)
    at.ai.hand = hand = tuple(at.card(icon=icon) for _ in range(5))
    at.run(FILL)
    assert (at.ai.inn, at.ai.hand) == ((), hand)
