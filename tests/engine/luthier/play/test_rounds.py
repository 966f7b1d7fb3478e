import pytest

from rehearsal_engine.core.state import Task
from rehearsal_engine.luthier.model.goods import MONEY
from tests.engine.luthier.positions import (
    bare_table,
    equip,
    guest,
    holds,
    play,
    refusal,
    resolve,
    run,
)


def next_round(game):
    return run(game, Task("round"))


def test_a_patron_moves_one_space_and_gives_that_gift():
    game = bare_table()
    blue = equip(game, patrons=["waldstein"])
    next_round(game)
    assert holds(game) == {"money": 5}
    assert blue.patrons[0].cube == 1


def test_a_patron_out_of_patience_leaves_at_three_prestige_a_requirement():
    game = bare_table()
    last = len(game.content.patrons["waldstein"].gifts)
    blue = equip(game, prestige=10, patrons=[guest(game, "waldstein", "", "r11", cube=last)])
    equip(game, "red", prestige=2, patrons=[guest(game, "caccini", cube=9)])
    next_round(game)
    assert blue.patrons == (None, None, None)
    assert holds(game) == {"prestige": 4}
    assert holds(game, "red") == {}
    assert {"waldstein", "r11"} <= set(game.state.discards)


def test_income_arrives_at_the_start_of_the_round():
    game = bare_table()
    equip(game, powers={"income_wood": 1, "income_money": 3})
    assert holds(next_round(game)) == {"wood": 1, "money": 3}


def test_workers_join_in_rounds_three_and_five_and_erard_has_no_second_two():
    game = bare_table()
    blue, red = equip(game), equip(game, "red", family="erard")
    seen = [(next_round(game).state.round, blue.workers, red.workers) for _ in range(4)]
    assert seen == [
        (2, (1, 3, 5), (1, 2, 3, 5)),
        (3, (1, 2, 3, 5), (1, 2, 3, 5)),
        (4, (1, 2, 3, 5), (1, 2, 3, 5)),
        (5, (1, 2, 3, 4, 5), (1, 2, 3, 4, 5)),
    ]


def test_the_roughing_bench_holds_two_and_cards_can_be_swapped():
    game = bare_table()
    blue = equip(game, hand=("cello",), roughing=("viola", "timpani"))
    assert "full" in refusal(next_round(game), "bench cello")
    play(game, "unbench viola", "bench cello")
    assert (blue.hand, blue.roughing) == (("viola",), ("timpani", "cello"))
    assert game.pending.kind == "place"


def test_a_full_bench_can_be_cleared_with_nothing_in_hand():
    game = bare_table()
    blue = equip(game, roughing=("viola", "timpani"))
    equip(game, "red", roughing=("cello",))
    assert game.rules.greedy(next_round(game)) == "done"
    play(game, "unbench viola")
    assert (blue.hand, blue.roughing) == (("viola",), ("timpani",))
    assert game.pending.kind == "place", "a bench with room is not asked about"


def test_planning_goes_round_the_table_and_skips_a_seat_with_no_worker():
    game = bare_table()
    equip(game, "red", family="erard")
    next_round(game)
    placers = []
    while game.state.phase == "planning":
        placers.append(game.to_move)
        game.play(game.legal_moves()[0])
    assert placers == ["blue", "red"] * 3 + ["red"]


def test_planning_explains_a_missing_worker_or_apprentice():
    game = bare_table()
    equip(game, apprentices=1)
    play(next_round(game), "place 5+1 perform", "place 1 salon")
    assert "already placed" in refusal(game, "place 5 guild")
    assert "later round" in refusal(game, "place 4 guild")
    assert "0 apprentices" in refusal(game, "place 3+1 guild")


def test_highest_skill_acts_first_and_the_earlier_placed_wins_a_tie():
    game = bare_table(3)
    resolve(game, ("blue", "guild", 1), ("green", "guild", 1, 2), ("red", "guild", 3))
    play(game, "open guild")
    acted = []
    while game.pending.kind == "guild":
        acted.append(game.to_move)
        game.play("instead")
    assert acted == ["green", "red", "blue"]
    assert game.to_move == "red", "the turn passes on from whoever opened"


def test_a_bench_is_opened_for_its_owner_alone():
    game = resolve(bare_table(), ("blue", "roughing", 1), ("red", "roughing", 3))
    play(game, "open roughing")
    assert [worker.seat for worker in game.state.placed] == ["red"]


def test_a_turn_is_a_location_the_market_once_or_a_pass_with_no_worker_left():
    game = resolve(bare_table(), ("blue", "guild", 1))
    assert game.legal_moves() == ["open guild", "market"]
    assert "all your workers" in refusal(game, "pass")
    assert "no worker" in refusal(game, "open salon")
    play(game, "market", "pass")
    assert "already been" in refusal(game, "market")


def test_end_of_round_reorders_turns_changes_prices_and_shifts_the_rows():
    game = bare_table(4)
    state = game.state
    row, deck, market = state.rows["guild"], state.decks["guild"], state.market
    resolve(game, ("red", "balcony", 1), ("green", "balcony", 3))
    play(game, "pass", "open balcony", "instead 1", "instead 1", "pass", "pass", "pass")
    assert (state.round, state.order) == (2, ("green", "red", "blue", "yellow"))
    assert state.rows["guild"] == (*row[2:], *deck[:2])
    assert set(row[:2]) <= set(state.discards)
    assert state.market != market


def test_empty_decks_leave_gaps_and_the_game_goes_on():
    game = bare_table()
    state = game.state
    state.decks = dict.fromkeys(state.decks, ())
    equip(game, money=50)
    play(resolve(game, ("blue", "guild", 1)), "open guild")
    assert "empty" in refusal(game, "search strings")
    while not game.over:
        game.play(game.legal_moves()[-1])
    assert state.round == 6
    assert state.rows["guild"] == ("", "", "")


def test_a_patron_gives_each_gift_in_turn_and_leaves_only_after_the_last():
    game = bare_table()
    blue = equip(game, patrons=["waldstein"])
    for gift in game.content.patrons["waldstein"].gifts:
        equip(game, money=0)
        assert holds(next_round(game)) == {"money": gift.count(MONEY)}
        assert blue.patrons[0] is not None
    next_round(game)
    assert blue.patrons[0] is None


@pytest.mark.parametrize(("round_", "leaving"), [(5, True), (6, False)])
def test_nobody_is_said_to_be_leaving_in_the_last_round(round_, leaving):
    game = bare_table()
    equip(game, patrons=[guest(game, "caccini", cube=9)])
    game.state.round = round_
    assert resolve(game).view("red")["table"]["players"]["blue"]["patrons"][0]["leaving"] == leaving


def test_a_power_adds_a_place_to_the_roughing_bench():
    game = bare_table()
    blue = equip(game, hand=("cello",), roughing=("viola", "timpani"), powers={"bench": 1})
    play(next_round(game), "bench cello")
    assert blue.roughing == ("viola", "timpani", "cello")


def test_two_workers_at_the_balcony_both_act_but_take_one_place():
    game = resolve(
        bare_table(), ("blue", "balcony", 5), ("blue", "balcony", 3), ("red", "balcony", 1)
    )
    play(game, "open balcony", "instead 1", "instead 1", "instead 1")
    assert (game.state.balcony, holds(game)) == (("blue", "red"), {"money": 12})
