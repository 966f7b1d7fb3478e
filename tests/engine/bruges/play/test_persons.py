"""Each card is tried in one rich position, beside a twin that does nothing."""

import pytest
from msgspec.structs import replace

from rehearsal_engine import new_game
from rehearsal_engine.bruges.model.effect import Effect
from rehearsal_engine.bruges.model.vocabulary import AI, COLOURS
from rehearsal_engine.bruges.play import scoring
from rehearsal_engine.core.state import Task
from tests.engine.bruges.play.person_results import RESULTS
from tests.engine.bruges.positions import Position

CONTENT = new_game("bruges").content
CARDS = CONTENT.persons
HIGH = {"blue": 6, "brown": 5, "purple": 5, "red": 6, "yellow": 5}
PROBES = {
    "workers": "workers c1",
    "guilders": "guilders c1",
    "threat": "threat c1",
    "house": "house c1",
    "canal": "canal c2 left",
    "recruit": "recruit c3",
    "odd-canal": "canal c1 left",
    "odd-threat": "threat c3",
    "odd-house": "house c3",
}


def rich_position(card, low):
    at = Position(2, dict.fromkeys(COLOURS, 1) if low else HIGH, pets=True)
    bear, rival = at.bear, at.rival
    bear.hand = (at.card("blue"), at.card("brown"), at.card("purple", 6))
    bear.guilders, bear.points, bear.reputation, bear.canals = 20, 10, 3, (3, 1)
    bear.workers = dict.fromkeys(COLOURS, 2)
    bear.threats = {"blue": 1, "brown": 2, "purple": 0, "red": 1, "yellow": 1}
    bear.statues, bear.majorities = (7,), ("persons",)
    at.build(bear, *COLOURS, "yellow", "yellow")
    at.lodge(bear, at.card("blue", group="noble"), at.card("red", group="artist"))
    at.lodge(bear, at.card("brown", 0, "worker", "3 guilders", "merchant"))
    rival.reputation, rival.canals = 3, (5, 0)
    at.lodge(rival, at.card())
    at.add(card)
    return at


def exercise(at, card, probe):
    game = at.game
    if card.icon == "arrow":
        at.bear.hand += (card.id,)
        at.bear.guilders += card.price
        return at.turn(f"recruit {card.id}")
    at.lodge(at.bear, card.id)
    if probe in PROBES:
        at.bear.workers["purple"] = 0
        at.turn()
        return PROBES[probe] in game.legal_moves() and game.play(PROBES[probe])
    if probe in COLOURS:
        threat = at.card(effect=f"rivals take a {probe} threat")
        return at.effect(at.rival, threat)
    if probe == "reputation":
        return at.run(Task("reputation", "bear", n=4))
    if probe == "refill":
        at.state.order = ("swan", "bear")
        at.run(Task("round"))
        while game.to_move == "bear":
            game.play("draw left")
        return at.run()
    if probe == "majorities":
        return at.run(Task("majorities"))
    if probe == "joined":
        at.lodge(at.bear, "mayor", "painter", "duke")
    if probe == "purple-guest":
        at.lodge(at.bear, at.card("purple"))
    if card.icon == "laurel":
        return at.run()
    return at.turn(f"use {card.id}", *(["swap blue red", "done"] if probe == "swap" else []))


def outcome(card, probe):
    at = rich_position(card, low=probe == "low")
    game = at.game
    exercise(at, card, "" if probe == "swap" and card.effect.verb != "swap" else probe)
    while not game.over and game.pending.kind not in ("turn", "after"):
        game.play(game.legal_moves()[-1 if game.pending.kind == "donate" else 0])
    seen = game.holdings("bear") | {f"rival {k}": n for k, n in game.holdings("swan").items()}
    seen |= {"laurels": scoring.laurel_points(game, at.bear), "discards": len(at.state.discards)}
    return {name.replace(" ", "-"): n for name, n in seen.items()}


def test_every_card_has_an_expected_result():
    assert RESULTS.keys() == CARDS.keys()


@pytest.mark.parametrize("key", CARDS)
def test_the_effect_changes_exactly_what_it_should(key):
    probe, expected = RESULTS[key]
    real = outcome(CARDS[key], probe)
    idle = outcome(replace(CARDS[key], effect=Effect("nothing")), probe)
    watched = [name for name in real if name in expected or not set(name.split("-")) & set(COLOURS)]
    assert {
        name: real[name] - idle[name] for name in watched if real[name] != idle[name]
    } == expected


@pytest.mark.parametrize("key", [key for key, card in CARDS.items() if card.effect.die])
def test_a_die_condition_that_fails_is_refused(key):
    at = rich_position(CARDS[key], low=CARDS[key].effect.high)
    at.lodge(at.bear, key)
    at.turn()
    assert f"The {CARDS[key].effect.die} die shows" in at.why_not(f"use {key}")


@pytest.mark.parametrize("key", CONTENT.cards)
def test_the_automa_can_recruit_it_and_never_needs_a_person_to_decide(key):
    at = Position(dice=HIGH, pets=True)
    at.build(at.ai, "red")
    at.ai.hand, at.ai.guilders = (key,), 12
    game = at.automa_does("recruit")
    assert at.ai.lodgers == (key,)
    assert game.to_move != AI
    assert all(entry["text"] for entry in game.view("bear")["log"])
