import pytest

from rehearsal_engine import IllegalMove, SetupError, new_game
from rehearsal_engine.bruges.play.scoring import final_parts
from rehearsal_engine.core.state import Task
from tests.engine.bruges.positions import Position, spare


@pytest.mark.parametrize(
    ("players", "automa", "seats", "drawn"),
    [(1, False, 2, 66), (2, False, 2, 66), (2, True, 3, 99), (3, True, 4, 132), (4, False, 4, 132)],
)
def test_each_seat_adds_a_fifth_of_the_deck(players, automa, seats, drawn):
    game = new_game("bruges", players, 1, automa=automa)
    left, right = map(len, game.state.piles)
    assert (len(game.seats), len(game.people)) == (seats, players)
    assert (left + right, len(game.state.extra)) == (drawn, 165 - drawn)
    assert abs(left - right) <= 1
    for seat in game.seats:
        has = game.holdings(seat)
        assert (has["points"], has["guilders"], has["workers"], has["red workers"]) == (5, 5, 5, 1)


def test_four_people_leave_no_seat_for_the_automa():
    with pytest.raises(SetupError, match="one, two or three"):
        new_game("bruges", 4, automa=True)


def test_the_start_player_draws_five_and_then_the_next():
    game = new_game("bruges", 2, 1)
    expected = (*game.state.piles[0][:2], *game.state.piles[1][:3])
    for side in ("left", "left", "right", "right", "right"):
        assert game.to_move == "bear"
        game.play(f"draw {side}")
    assert (game.state.players["bear"].hand, game.to_move) == (expected, "swan")


@pytest.mark.parametrize(("phase", "last"), [("draw", 1), ("dice", 1), ("play", 2)])
def test_an_empty_pile_brings_in_the_extra_pile_and_fixes_the_last_round(phase, last):
    at = Position(2)
    at.state.phase, extra = phase, at.state.extra
    at.state.piles[0] = at.state.piles[0][:1]
    game = at.run(Task("draw", "bear"))
    assert "last" in game.view("bear")["moves"][0]["warning"]
    game.play("draw left")
    assert (at.state.piles[0], at.state.extra, at.state.last_round) == (extra, (), last)


def test_a_second_empty_pile_is_refilled_with_half_of_the_other():
    at = Position(2)
    at.state.last_round = 1
    at.state.piles = [at.cards("red"), at.cards(*["blue"] * 6)]
    at.run(Task("draw", "bear")).play("draw left")
    assert list(map(len, at.state.piles)) == [3, 3]


def test_the_game_goes_on_with_no_card_left_to_draw():
    at = Position()
    at.state.piles, at.state.extra = [at.cards("red"), ()], ()
    game = at.run(Task("round"))
    while not game.over:
        game.play(game.legal_moves()[0])
    assert (at.state.phase, len(at.state.discards)) == ("over", 1)


def test_fives_and_sixes_threaten_everyone():
    at = Position(2)
    at.roll(red=5, yellow=6, blue=4)
    for player in (at.bear, at.rival):
        assert player.threats == {"blue": 0, "brown": 0, "purple": 0, "red": 1, "yellow": 1}


@pytest.mark.parametrize(
    ("colour", "points", "holding", "left"),
    [
        ("blue", 5, "workers", 0),
        ("yellow", 5, "guilders", 0),
        ("purple", 5, "points", 2),
        ("purple", 2, "points", 0),
    ],
)
def test_a_third_threat_strikes_and_scores_nothing(colour, points, holding, left):
    at = Position(2)
    at.bear.threats[colour], at.bear.points = 2, points
    game = at.roll(**{colour: 6})
    assert game.holdings("bear")[holding] == left
    assert (at.bear.threats[colour], at.bear.points <= points) == (0, True)
    assert game.holdings("swan")[holding] == 5


def test_plague_takes_a_person_of_the_victims_choice_and_their_power():
    at = Position(2)
    at.lodge(at.bear, "lawyer", "queen")
    at.bear.threats["brown"] = 2
    game = at.roll(brown=5)
    assert game.legal_moves() == ["lose lawyer", "lose queen"]
    game.play("lose lawyer")
    assert (at.bear.lodgers, at.bear.powers, len(at.bear.houses)) == (("queen",), {}, 2)


def test_fire_takes_a_house_or_an_outermost_token_and_the_person_returns_to_hand():
    at = Position(2)
    at.lodge(at.bear, "queen")
    at.bear.threats["red"], at.bear.canals = 2, (2, 0)
    game = at.roll(red=5)
    assert game.legal_moves() == ["lose house 1", "lose canal left"]
    twin = game.copy()
    twin.play("lose canal left")
    assert twin.state.players["bear"].canals == (1, 0)
    game.play("lose house 1")
    assert (at.bear.houses, at.bear.helpers, at.bear.hand[-1]) == ((), (), "queen")


@pytest.mark.parametrize(("first", "saved"), [("fire", True), ("plague", False)])
def test_the_victim_orders_plague_and_fire(first, saved):
    at = Position(2)
    at.lodge(at.bear, "queen")
    at.bear.threats |= {"red": 2, "brown": 2}
    at.roll(red=5, brown=5).play(f"face {first}")
    assert (at.bear.houses, "queen" in at.bear.hand) == ((), saved)


def test_one_reputation_step_costs_the_sum_of_ones_and_twos():
    at = Position(2)
    at.rival.guilders = 2
    game = at.roll(purple=1, blue=2)
    game.play("advance")
    assert (at.bear.reputation, at.bear.guilders, at.rival.reputation) == (1, 2, 0)
    assert game.pending.kind == "turn"


def test_nobody_advances_without_a_one_or_two_or_past_the_top():
    assert Position(2).roll().pending.kind == "turn"
    at = Position(2)
    at.bear.reputation = 8
    assert at.roll(blue=1).to_move == "swan"


@pytest.mark.parametrize(
    ("move", "changes"),
    [
        ("workers c1", {"red workers": 3, "workers": 7}),
        ("guilders c1", {"guilders": 9}),
        ("threat c1", {"red threats": 1, "threats": 1, "points": 6}),
        ("canal c1 right", {"canal tokens": 1, "guilders": 4}),
        ("house c1", {"houses": 2, "red workers": 0, "workers": 4}),
        ("recruit c1", {"persons": 1, "guilders": 2}),
    ],
)
def test_each_action(move, changes):
    at = Position(2)
    at.bear.hand = (at.card("red", 3),)
    at.bear.threats["red"] = 2
    at.build(at.bear, "blue")
    before = at.game.holdings("bear")
    assert at.turn(move).holdings("bear") == before | changes | {"cards": 0}


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("threat queen", "no purple threat"),
        ("canal queen left", "next left canal space is blue"),
        ("canal queen right", "costs 5 guilders and you have 4"),
        ("house queen", "no purple worker"),
        ("recruit queen", "needs an empty house"),
        ("use coachman", "takes a yellow worker"),
        ("end turn", "must play a card"),
    ],
)
def test_a_refusal_names_the_cause(move, why):
    at = Position(2)
    at.bear.hand, at.bear.guilders, at.bear.canals = ("queen",), 4, (0, 4)
    at.bear.workers |= {"purple": 0, "yellow": 0}
    at.lodge(at.bear, "coachman")
    with pytest.raises(IllegalMove, match=why):
        at.turn(move)


def test_a_person_too_dear_is_refused_with_the_price():
    at = Position(2)
    at.bear.hand = ("queen",)
    at.build(at.bear, "red")
    with pytest.raises(IllegalMove, match="costs 12 guilders and you have 5"):
        at.turn("recruit queen")


def test_a_helper_works_before_or_after_the_card_and_once_a_round():
    at = Position(2)
    at.lodge(at.bear, "accountant", "queen")
    at.bear.hand = at.cards("blue", "blue")
    game = at.turn("use accountant", f"workers {at.bear.hand[0]}")
    assert game.legal_moves() == ["use queen", "end turn"]
    assert "Already used" in at.why_not("use accountant")
    at.run(Task("end-round"))
    assert at.bear.used == ()


def test_a_person_can_be_used_as_soon_as_recruited():
    at = Position(2)
    at.build(at.bear, "red")
    at.bear.hand = ("servant",)
    at.turn("recruit servant", "use servant", "draw left")
    assert (len(at.bear.hand), at.bear.workers["red"], spare(at.bear)) == (1, 0, 4)


def test_everyone_has_four_turns_and_the_start_passes_on():
    game = new_game("bruges", 3, 2)
    turns = []
    while game.state.round == 1:
        turns += [game.to_move] * (game.pending.kind == "turn")
        game.play(game.legal_moves()[0])
    assert turns == ["bear", "swan", "lion"] * 4
    assert (game.state.order, game.to_move) == (("swan", "lion", "bear"), "swan")


def test_a_canal_gives_one_statue_however_often_it_is_finished():
    at = Position(2)
    for _ in range(2):
        at.bear.canals, at.bear.guilders, at.bear.hand = (4, 0), 5, at.cards("red")
        at.turn(f"canal {at.bear.hand[0]} left")
        assert (at.bear.statues, at.state.statues[0], at.bear.guilders) == ((7,), 6, 0)


def test_a_majority_needs_a_strict_lead_and_is_kept():
    at = Position(3)
    at.bear.reputation = at.rival.reputation = 2
    at.bear.canals = (1, 1)
    at.lodge(at.rival, "queen")
    at.run(Task("majorities"))
    assert (at.bear.majorities, at.rival.majorities) == (("canals",), ("persons",))
    at.rival.canals = (3, 0)
    at.run(Task("majorities"))
    assert (at.bear.majorities, at.rival.majorities) == (("canals",), ("persons", "canals"))


def test_the_rulebooks_scoring_example_gives_36():
    at = Position(2)
    at.lodge(at.bear, "mayor", "councilman", "vicar", "powderman", "beggar")
    at.build(at.bear, "red")
    at.bear.points, at.bear.reputation, at.bear.canals = 0, 6, (3, 2)
    at.bear.majorities = ("persons", "reputation")
    parts = final_parts(at.game, at.bear)
    assert [points for points in parts.values() if points] == [8, 6, 4, 8, 3, 7]
    at.state.last_round = 1
    assert at.run(Task("end-round")).scores()["bear"] == 36


@pytest.mark.parametrize(("guilders", "winners"), [(6, ["swan"]), (5, ["bear", "swan"])])
def test_a_tie_goes_to_guilders_and_is_then_shared(guilders, winners):
    at = Position(2)
    at.state.last_round, at.rival.guilders = 1, guilders
    assert at.run(Task("end-round")).winners() == winners
