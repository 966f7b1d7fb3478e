"""Rare positions, and what the app says about them."""

import pytest

from rehearsal_engine import new_game
from rehearsal_engine.bruges.model.vocabulary import AI
from rehearsal_engine.core.state import Task
from tests.engine.bruges.positions import Position, spare, workers


def told(game, seat="bear"):
    return [entry["text"] for entry in game.view(seat)["log"]]


def offered(game, move):
    return next(each for each in game.view(game.to_move)["moves"] if each["move"] == move)


@pytest.mark.parametrize("harm", ["assassin", "vandal"])
def test_a_worker_on_a_person_whom_the_automa_loses_goes_back_to_it(harm):
    at = Position()
    at.lodge(at.ai, "poet")
    at.ai.hand, at.ai.workers = at.cards("red"), workers(1)
    at.automa_opens("canal")
    game = at.effect(at.bear, harm)
    assert (game.view("bear")["table"]["players"][AI]["resting"], spare(at.ai)) == ([], 1)
    assert told(game)[-1] == "The Automa took back the worker that was on the Poet."


@pytest.mark.parametrize(
    ("colour", "text"),
    [
        ("blue", "Flood! You had no workers to lose."),
        ("brown", "Plague! You had no person to lose."),
        ("purple", "Intrigue! You had no points to lose."),
        ("red", "Fire! You had no house or canal token to lose."),
        ("yellow", "Raid! You had no guilders to lose."),
    ],
)
def test_a_strike_that_finds_nothing_says_so(colour, text):
    at = Position()
    at.bear.threats[colour] = 2
    at.bear.workers, at.bear.guilders, at.bear.points = workers(), 0, 0
    assert text in told(at.roll(**{colour: 5}))


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("troublemaker", "Troublemaker: The Automa had no canal token to lose."),
        ("vandal", "Vandal: The Automa had no house to lose."),
        ("slanderer", "Slanderer: The Automa lost 2 points."),
        ("spice-dealer", "Spice Dealer: You gained no guilders."),
        ("gilder", "Gilder: You paid 3 guilders."),
        ("engineer", "Engineer: You built space 1 of the left canal for nothing."),
    ],
)
def test_how_an_effect_is_told(card, text):
    at = Position()
    game = at.effect(at.bear, card)
    if not game.over:
        game.play(game.legal_moves()[0])
    assert told(game)[0] == text


def test_plague_and_fire_need_no_order_when_only_a_pet_that_is_safe_is_at_home():
    at = Position(pets=True)
    at.pets_follow_persons()
    at.lodge(at.bear, "hen")
    at.bear.threats |= {"red": 2, "brown": 2}
    game = at.roll(red=5, brown=5)
    assert (game.pending.kind, at.bear.houses) == ("turn", ())
    assert "Plague! You had no person to lose." in told(game)


def test_a_shield_is_named_and_silences_the_warning():
    at = Position()
    at.bear.hand, at.bear.threats["blue"] = ("queen",), 2
    assert "flood" in offered(at.turn(), "workers queen")["warning"]
    at.lodge(at.bear, "dyke-warden")
    assert offered(at.turn(), "workers queen")["warning"] == ""
    assert "You took no blue threat, thanks to the Dyke Warden." in told(at.roll(blue=5))


def test_a_moves_detail_names_the_persons_it_sets_off():
    at = Position()
    at.lodge(at.bear, "bargeman", "countess")
    at.bear.hand = ("poet",)
    detail = offered(at.turn(), "canal poet left")["detail"]
    assert detail.endswith("Guilders 5 → 4. Then the Bargeman: take 2 guilders.")
    assert offered(at.roll(blue=1), "advance")["detail"].endswith("Countess: take 3 guilders.")


def test_a_free_step_of_reputation_is_called_free():
    at = Position()
    at.lodge(at.bear, "notary")
    game = at.roll(blue=1)
    assert game.view("bear")["prompt"]["text"] == "Take a free step of reputation?"
    game.play("stay")
    assert "You chose not to take a free step of reputation." in told(game)


def test_the_actor_offers_only_persons_who_can_act():
    at = Position()
    at.bear.hand = at.cards("red", "red")
    at.lodge(at.bear, "actor", "jailer")
    at.turn()
    assert "no unused person" in at.why_not("use actor")
    at.lodge(at.bear, "poet", "coachman")
    game = at.run(Task("turn", "bear", n=4))
    game.play("use actor")
    assert game.legal_moves() == ["use poet", "use coachman"]
    assert "no threat" in at.why_not("use jailer")
    coachman = offered(game, "use coachman")
    assert (coachman["detail"], coachman["warning"]) == ("Play an extra card.", "")


def test_an_extra_card_warns_when_a_turn_would_go_without():
    at = Position()
    at.bear.hand = at.cards("red", "red")
    at.lodge(at.bear, "coachman")
    game = at.run(Task("turn", "bear", n=3), Task("turn", "bear", n=4))
    assert "run out of cards" in offered(game, "use coachman")["warning"]


def test_a_turn_lost_for_want_of_a_card_is_told():
    assert told(Position().turn()) == ["You had no card to play."]


def test_a_card_played_against_any_threat_does_not_head_the_question():
    at = Position()
    at.lodge(at.bear, "scholar")
    at.bear.hand = ("queen",)
    at.bear.threats |= {"red": 1, "blue": 1}
    assert at.turn("threat queen").view("bear")["prompt"]["text"] == "Choose a threat to return."


def test_a_tie_that_the_judge_wins_is_not_called_a_lead():
    at = Position()
    at.lodge(at.bear, "judge")
    at.lodge(at.ai, "poet")
    game = at.run(Task("majorities"))
    assert told(game) == ["You won the majority in persons with 1, worth 4 points at the end."]


def test_the_automas_variants_are_not_shown_without_it():
    game = new_game("bruges", 2, 1, inn=True, balanced_draws=True, pets=True)
    assert game.view("bear")["table"]["variants"] == ["pets"]


@pytest.mark.parametrize("first", ["recruit page", "guilders page"])
def test_a_first_helper_recruited_with_an_extra_card_can_be_used_that_turn(first):
    at = Position()
    if first == "guilders page":
        at.lodge(at.bear, at.card(icon="infinity", effect="when guilders, play a card"))
    at.build(at.bear, "red", "red")
    at.bear.hand, at.bear.guilders = ("page", "accountant"), 6
    game = at.turn(first, "recruit accountant")
    assert game.legal_moves() == ["use accountant", "end turn"]
