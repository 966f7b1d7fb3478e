import pytest

from rehearsal.lesson import auto_play, find_lesson
from rehearsal_engine import SetupError, new_game
from rehearsal_engine.core.chance import Chance
from rehearsal_engine.core.checker import play_out

SEATS = ("blue", "red", "green", "yellow")


@pytest.fixture(scope="module")
def rehearsed():
    return auto_play(find_lesson("luthier"), rolls=(3, 5))


def tokens_of(game, seat):
    return {chair for chair, tokens in game.state.pit.items() if seat in [t.seat for t in tokens]}


@pytest.mark.parametrize("seat", SEATS)
def test_one_learner_keeps_their_seat_and_faces_an_ai_that_has_played_round_one(rehearsed, seat):
    game = rehearsed.play_on([seat], difficulty="first-game")
    state = game.state
    assert (game.seats, state.size, state.difficulty) == ((seat, "ai"), 2, "first-game")
    assert game.holdings(seat) == rehearsed.holdings(seat)
    assert tokens_of(game, seat) == tokens_of(rehearsed, seat)
    assert set(state.first_chairs.values()) <= {seat, "ai"}
    assert all(len(row) == 3 and all(row) for row in state.rows.values())
    assert len(state.awards) == 3
    assert state.market == rehearsed.state.market
    assert any(event[0].startswith("ai_") for event in game.log)
    while game.pending.kind == "goal":
        game.play(game.legal_moves()[0])
    assert (state.round, len(state.players[seat].goals)) == (2, 2)
    assert play_out(game, seed=1).state.round == 6


def test_the_seat_that_took_the_balcony_leads_round_two(rehearsed):
    assert rehearsed.play_on(["yellow"]).state.order == ("yellow", "ai")


def test_three_play_on_without_red(rehearsed, tmp_path):
    game = rehearsed.play_on(["blue", "green", "yellow"])
    assert game.state.order == ("yellow", "blue", "green")
    assert game.state.awards["a4"][0] == "yellow"
    assert [len(game.state.rows[row]) for row in ("salon", "perform")] == [4, 3]
    assert set(play_out(game, seed=2, scratch=tmp_path).scores()) == {"blue", "green", "yellow"}


def test_playing_on_leaves_the_lesson_as_it_was(rehearsed):
    before = rehearsed.copy().state
    rehearsed.play_on(["red"])
    assert rehearsed.state == before


def test_only_a_finished_lesson_can_be_played_on(rehearsed):
    with pytest.raises(SetupError, match="end of the lesson"):
        new_game("luthier", 4, seed=1, scenario="rehearsal").play_on(["blue"])
    with pytest.raises(SetupError, match="Choose who"):
        rehearsed.play_on(["purple"])


@pytest.mark.parametrize("seats", [["blue", "green"], ["yellow"], ["red"]])
def test_no_place_in_the_next_turn_order_outlives_the_handover(rehearsed, seats):
    assert rehearsed.play_on(seats).view(seats[0])["table"]["next_order"] == []


def test_red_leaves_a_table_of_three_before_the_rows_are_refilled():
    steps = [step.id for step in find_lesson("luthier").steps]
    assert steps.index("yellow-pass") < steps.index("red-leaves") < steps.index("end-of-round")


def test_an_award_that_was_claimed_stays(rehearsed):
    game = rehearsed.copy()
    game.state.awards["a7"] = ("blue", *game.state.awards["a7"][1:])
    assert list(game.play_on(["blue"]).state.awards) == ["a8", "a4", "a7"]


def test_otherwise_the_ai_leads_if_it_took_the_balcony_or_has_the_lower_number(rehearsed):
    causes = set()
    for seed in range(16):
        game = rehearsed.copy()
        game.state.chance = Chance(seed)
        game = game.play_on(["blue"])
        balcony = ("next_order", "ai", 1) in game.log
        guild = game.content.ai_guilds[game.state.rival.guild]
        lower = guild.number <= game.content.families["broadwood"].number
        assert (game.state.order[0] == "ai") == (balcony or lower)
        causes.add((balcony, lower))
    assert causes >= {(True, False), (False, False)}
