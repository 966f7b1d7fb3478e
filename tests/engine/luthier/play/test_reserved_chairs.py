"""Our two-player setup step: main chairs that take instrument tokens only."""

import pytest
from msgspec.structs import replace

from rehearsal_engine import IllegalMove, SetupError, new_game
from rehearsal_engine.luthier.play.pit import open_chairs
from rehearsal_engine.luthier.staging import stage

CONTENT = new_game("luthier").content


def reserving(count, seed=1):
    numbers = replace(CONTENT.numbers, reserved_chairs_two=count)
    return new_game("luthier", 1, seed, content=replace(CONTENT, numbers=numbers))


@pytest.mark.parametrize(("players", "count"), [(1, 12), (2, 12), (3, 0), (4, 0)])
def test_only_a_board_for_two_reserves_chairs(players, count):
    game = new_game("luthier", players, seed=1)
    shown = [chair for chair in game.view("blue")["table"]["pit"] if chair["reserved"]]
    assert len(shown) == count
    assert not any(chair["rare"] for chair in shown)


@pytest.mark.parametrize("count", [12, 99])
def test_the_draw_varies_and_leaves_every_card_a_chair(count):
    games = [reserving(count, seed) for seed in range(10)]
    assert len({game.state.reserved for game in games}) > 5
    assert all(open_chairs(game, card) for game in games for card in CONTENT.chairs_for)


def test_a_pack_can_reserve_none_and_a_staged_position_has_none():
    assert reserving(0).state.reserved == stage(CONTENT, 1, {}).state.reserved == ()


def test_a_repair_is_refused_a_reserved_chair():
    you = {"has": "2 animal", "workers": ["1 repair"]}
    game = stage(CONTENT, 1, {"you": you, "rows": {"repair": ["r2"]}, "reserved": ["lute"]})
    game.play("open repair")
    game.play("repair r2")
    with pytest.raises(IllegalMove, match="Lute is reserved"):
        game.play("chair lute")


def test_a_staged_position_must_leave_each_family_a_chair():
    with pytest.raises(SetupError, match="not reserved"):
        stage(CONTENT, 1, {"reserved": ["tabor", "timpani", "cymbals"]})


def test_both_sides_put_only_instruments_there():
    game = reserving(12)
    while not game.over:
        game.play(game.rules.greedy(game))
    found = {token for chair in game.state.reserved for token in game.state.pit[chair]}
    assert {(each.seat, each.kind) for each in found} == {
        ("blue", "instrument"),
        ("ai", "instrument"),
    }


@pytest.mark.parametrize(("seats", "count"), [(["blue"], 12), (["blue", "red", "green"], 0)])
def test_playing_on_reserves_chairs_for_two(seats, count):
    game = new_game("luthier", 4, seed=1, scenario="rehearsal")
    while game.pending.kind != "end_round":
        game.play(game.rules.greedy(game))
    game.rules.play_on(game, seats, {"difficulty": "normal", "extra_goals": 0})
    assert len(game.state.reserved) == count
