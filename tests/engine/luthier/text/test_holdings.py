import pytest

from rehearsal_engine.core.state import Task
from tests.engine.luthier.positions import at, bare_table, equip, holds, play, refusal, resolve, run


def at_market(**fields):
    game = bare_table()
    equip(game, **fields)
    return play(resolve(game), "market")


def test_the_market_buys_sells_and_hires_at_the_listed_prices():
    game = play(at_market(money=8, metal=1), "sell 1 metal", "buy 1 wood", "buy 3 animal", "hire")
    assert holds(game) == {"animal": 3, "wood": 1, "apprentices": 1}


def test_the_market_explains_each_limit():
    assert "$5 each and you have $4" in refusal(at_market(money=4), "buy 1 metal")
    assert "room for 1 more" in refusal(at_market(money=20, wood=8), "buy 2 animal")
    assert "You have 1 wood" in refusal(at_market(wood=1), "sell 2 wood")
    assert "keep 3 apprentices" in refusal(at_market(money=9, apprentices=3), "hire")


def test_a_material_goes_one_way_in_a_visit():
    game = play(at_market(money=9, powers={"sell_bonus": 1}), "buy 1 wood")
    assert "cannot sell it too" in refusal(game, "sell 1 wood")
    game = play(at_market(wood=2, powers={"sell_bonus": 1}), "sell 1 wood")
    assert holds(game)["money"] == 4
    assert "cannot buy it too" in refusal(game, "buy 1 wood")


def test_on_overflow_the_player_chooses_what_to_keep():
    game = play(at("perform", wood=7, metal=1), "instead")
    play(game, "discard wood", "discard metal")
    assert holds(game) == {"animal": 3, "wood": 6}
    assert game.pending.kind == "turn"


def test_more_storage_keeps_more():
    game = play(at("perform", wood=9, powers={"storage": 3}), "instead")
    assert game.pending.kind == "turn"


def test_apprentices_stop_at_the_limit():
    assert holds(play(at("balcony", apprentices=2), "instead 2")) == {"apprentices": 3}


def test_the_third_performance_step_hires_a_specialist_who_works_from_next_round():
    game = play(at("perform", 4, performance=2), "instead")
    specialist = game.content.specialists[game.state.specialists[0]]
    blue = play(game, f"specialist {specialist.id}").state.players["blue"]
    assert blue.powers == dict(specialist.powers.items)
    assert blue.workers == (4,)
    run(game, Task("round"))
    assert blue.workers == tuple(sorted((1, 3, 5, specialist.worker)))
    assert specialist.id not in game.state.specialists


@pytest.mark.parametrize("left", [0, 1])
def test_a_step_that_finds_no_specialist_says_so(left):
    game = at("perform", 4, performance=2)
    game.state.specialists = game.state.specialists[:left]
    told = [entry["text"] for entry in play(game, "instead").view("red")["log"]]
    assert ("Blue goes without a specialist: the display has run out." in told) == (not left)
    assert len(game.state.players["blue"].specialists) == left
    assert holds(game) == {"animal": 3, "performance": 3}


def test_a_step_past_the_end_of_a_track_pays_its_stand_in_reward():
    top = sum(step.track == "craft" for step in bare_table().content.tracks.values())
    game = play(at("repair", 4, craft=top), "instead")
    assert holds(game)["craft"] == top
    assert holds(game)["prestige"] == game.content.numbers.past_track_end.items[0][1]


def test_a_power_makes_apprentices_cheaper():
    game = at_market(money=3, powers={"hire_discount": 2})
    assert holds(play(game, "hire")) == {"money": 1, "apprentices": 1}


@pytest.mark.parametrize(("discount", "off"), [(0, 0), (2, 2), (9, 4)])
def test_a_hire_tells_what_is_really_taken_off_its_price(discount, off):
    game = at_market(money=9, powers={"hire_discount": discount})
    hire = game.rules.choice(game, game.parse("hire"))
    assert hire.label == f"Hire 1 apprentice for ${4 - off}"
    assert hire.detail.partition(" You pay ")[2] == (
        f"${off} less than the market card shows." if off else ""
    )
