import json
import re

import pytest

from rehearsal_engine import ONLOOKER, IllegalMove, new_game
from rehearsal_engine.core.state import Task
from tests.engine.bruges.positions import PIPS, Position


def mentions(game, seat, card):
    name = game.content.cards[card].name
    return bool(re.search(rf'"{card}"|\b{name}\b', json.dumps(game.view(seat))))


def test_drawn_cards_stay_face_down_until_the_hand_is_full():
    game = new_game("bruges", 2, 1, scenario="first-round")
    first = game.state.piles[0][0]
    for _ in range(4):
        game.play("draw left")
        assert not mentions(game, "bear", first)
    game.play("draw left")
    assert [mentions(game, seat, first) for seat in ("bear", "swan", ONLOOKER)] == [1, 0, 0]


def test_a_house_stays_secret_even_when_it_burns():
    at = Position(2)
    at.bear.hand = ("alchemist",)
    game = at.turn("house alchemist")
    log = list(game.log)
    at.effect(at.rival, "vandal")
    game.log[:0] = log
    assert at.bear.houses == ()
    assert [mentions(game, seat, "alchemist") for seat in ("bear", "swan", ONLOOKER)] == [1, 0, 0]


@pytest.mark.parametrize("action", ["house", "guilders"])
def test_the_automas_reasons_tell_nothing_of_the_rest_of_its_hand(action):
    views = []
    for price in (0, 3):
        at = Position()
        played = at.card("red", 0 if action == "house" else 3)
        at.ai.hand = (played, at.card("red", price))
        views.append(at.automa_does(action).view("bear"))
    assert views[0] == views[1]


def test_trying_a_card_you_do_not_hold_tells_nothing_of_where_it_is():
    answers = set()
    for rivals_hand in (("queen",), ("king",)):
        at = Position(2)
        at.bear.hand, at.rival.hand = ("alchemist",), rivals_hand
        with pytest.raises(IllegalMove) as refusal:
            at.turn("recruit queen")
        answers.add(str(refusal.value))
    assert len(answers) == 1


def test_resampling_keeps_the_backs_and_deals_new_faces():
    game = new_game("bruges", 1, 1)
    while game.pending.kind != "turn":
        game.play(game.legal_moves()[0])
    twins = [game.resampled("bear", seed) for seed in range(5)]
    assert all(twin.view("bear")["table"] == game.view("bear")["table"] for twin in twins)
    assert len({twin.state.players["ai"].hand for twin in twins}) == 5


def test_a_draw_is_a_reveal_and_a_lone_persons_own_play_is_not():
    game = new_game("bruges", 1, 1)
    before = game.reveals
    game.play("draw left")
    assert game.reveals > before
    for players, revealed in ((1, 0), (2, 1)):
        at = Position(players)
        at.bear.hand = ("queen",)
        assert at.turn("guilders queen").reveals == revealed


def test_a_house_does_not_tell_which_of_two_alike_backs_it_was():
    views = []
    for built in (0, 2):
        at = Position(2)
        at.bear.hand = hand = at.cards("red", "blue", "red")
        at.bear.known = hand[2:]
        views.append(at.turn(f"house {hand[built]}").view("swan"))
    assert views[0] == views[1]


def test_playing_a_card_that_everyone_has_seen_is_no_reveal():
    at = Position(2)
    at.bear.hand = at.bear.known = ("queen",)
    assert at.turn("guilders queen").reveals == 0


@pytest.mark.parametrize(
    ("colours", "steps", "revealed"),
    [
        (("red", "blue"), ["house"], False),
        (("brown", "blue"), ["house"], True),
        (("red", "blue"), ["too-dear? yes 2, no 2", "house"], True),
        (("red", "blue"), ["canal"], True),
    ],
    ids=["the backs decide", "the faces decide", "a question about its hand", "a discard"],
)
def test_the_automas_turn_is_a_reveal_only_if_its_hand_shows(colours, steps, revealed):
    at = Position(dice=PIPS | {"brown": PIPS["blue"]})
    at.ai.hand = at.cards(*colours)
    assert bool(at.automa_does(*steps).reveals) == revealed


def test_an_inn_left_empty_is_a_reveal():
    at = Position(inn=True)
    at.ai.hand = at.cards(*["red"] * 5)
    assert at.run(Task("ai-fill", "ai")).reveals > 0


def test_a_card_drawn_as_a_house_is_told_to_its_owner_alone():
    at = Position(2)
    card = at.state.piles[0][0]
    game = at.effect(at.bear, "bricklayer")
    game.play("draw left")
    assert [mentions(game, seat, card) for seat in ("bear", "swan", ONLOOKER)] == [1, 0, 0]


def test_resampling_forgets_the_order_of_a_rivals_hand():
    states = []
    for order in (1, -1):
        at = Position(2)
        at.bear.hand, at.rival.hand = ("poet",), ("queen", "king")[::order]
        states.append(at.turn().resampled("bear", 1).state.players["swan"].hand)
    assert states[0] == states[1]
