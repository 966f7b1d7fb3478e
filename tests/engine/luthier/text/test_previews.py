import pytest

from rehearsal_engine.core.state import Task
from rehearsal_engine.luthier.model.abilities import Powers
from rehearsal_engine.luthier.model.state import Hosted
from tests.engine.luthier.positions import at, bare_table, equip, holds, play, reading, resolve, run


def planning(**fields):
    game = bare_table()
    equip(game, **{"workers": (1, 3, 5), "free": (1, 3, 5), **fields})
    return run(game, Task("planning"))


def test_a_placement_says_which_bonus_it_earns_or_misses():
    game = planning(apprentices=1)
    assert reading(game, "place 3+1 repair").detail.endswith("Bonus: a Craft step.")
    assert reading(game, "place 3 repair").detail.endswith("At skill 4: a Craft step.")


def test_a_worker_sent_to_an_empty_bench_is_warned_of():
    assert "wasted" in reading(planning(), "place 1 finishing").warning
    assert "cannot pay" in reading(planning(roughing=("cello",)), "place 1 roughing").warning
    assert not reading(planning(roughing=("viola",), animal=1, wood=1), "place 1 roughing").warning


def test_opening_a_bench_too_early_is_warned_of():
    game = bare_table()
    equip(game, roughing=("cello",), wood=3)
    warning = reading(resolve(game, ("blue", "roughing", 1)), "open roughing").warning
    assert warning.startswith("This worker would make nothing. Cello costs 1 animal, 3 wood")


def test_the_last_worker_is_warned_of_a_patron_about_to_leave():
    fields = {"patrons": [Hosted("caccini", ("",), 9)], "finishing": ("transverse-flute",)}
    game = planning(free=(5,), wood=1, **fields)
    assert "Caccini will leave next round" in reading(game, "place 5 guild").warning
    assert not reading(game, "place 5 finishing").warning


def test_a_trade_shows_before_and_after():
    game = bare_table()
    equip(game, money=7, wood=1)
    assert reading(play(resolve(game), "market"), "buy 2 wood").detail == "Money 7 → 1, wood 1 → 3."


def test_a_chair_says_whether_it_would_be_stolen():
    tokens = {
        "clarinet-chair": [("red", "repair"), ("blue", "repair")],
        "oboe-chair": [("red", "repair")],
    }
    game = play(at("repair", row=["r15"], metal=2, tokens=tokens), "repair r15")
    assert reading(game, "chair clarinet").label == "Clarinet: steal from Red"
    assert reading(game, "chair oboe").label == "Oboe: held by Red"


def test_apprentices_are_previewed_up_to_their_limit():
    game = at("balcony", apprentices=2)
    assert reading(game, "instead 2").detail == "Apprentices 2 → 3."
    assert holds(play(game, "instead 2")) == {"apprentices": 3}


def test_a_repair_says_what_powers_change():
    powers = {"repair_discount": 1, "repair_prestige": 1}
    game = at("repair", row=["r15"], metal=2, powers=powers)
    assert "you pay 1 material less and score 4." in reading(game, "repair r15").detail
    assert holds(play(game, "repair r15")) == {"metal": 1, "prestige": 4}


def test_a_performance_counts_the_prestige_of_powers():
    game = at("perform", 5, row=["p5"], inspiration=2, powers={"performance_prestige": 1})
    game.supply("white", 2, 2)
    play(game, "perform p5")
    assert "top level: $2, 3 prestige, and a token" in reading(game, "inspire 2").detail
    assert holds(play(game, "inspire 2")) == {"money": 2, "prestige": 3}


def test_every_choice_that_overfills_storage_is_warned_of():
    game = play(at("salon", row=["paganini"], wood=9), "take paganini")
    assert "discard 1 material" in reading(game, "space middle").warning
    assert not reading(game, "space left").warning
    assert "discard 1 material" in reading(play(game, "space middle"), "material wood").warning
    game = play(at("repair", row=["r15"], wood=9, inspiration=4), "repair r15")
    assert "discard 1 material" in reading(game, "chair clarinet").warning


def test_the_salons_bonus_counts_as_a_way_to_keep_a_patron():
    game = planning(free=(3,), apprentices=1, patrons=[Hosted("caccini", ("",), 9)])
    assert "Caccini will leave" in reading(game, "place 3 salon").warning
    assert not reading(game, "place 3+1 salon").warning


@pytest.mark.parametrize(("at_guild", "warned"), [(3, True), (5, False)])
def test_only_the_guilds_bonus_can_fill_an_empty_roughing_bench(at_guild, warned):
    game = play(planning(), f"place {at_guild} guild")
    assert ("wasted" in reading(game, "place 1 roughing").warning) == warned


def test_the_balcony_promises_turn_order_only_while_a_round_is_left():
    game = planning()
    assert "next round" in reading(game, "place 1 balcony").detail
    game.state.round = game.content.numbers.rounds
    assert "next round" not in reading(game, "place 1 balcony").detail


def test_a_repair_found_by_a_search_is_named_and_its_loss_warned_of():
    game = play(at("repair", money=20), "search strings")
    found = game.content.name(game.state.held)
    assert found in game.view("blue")["prompt"]["text"]
    assert reading(game, "instead").warning == f"{found} is discarded."


@pytest.mark.parametrize(
    ("powers", "words"),
    [
        ("rerolls 1", "re-roll 1 die when you perform"),
        ("rerolls 2", "re-roll 2 dice when you perform"),
        ("black_dice 2", "2 black dice in place of white ones"),
        ("finish_extra 2", "finish 2 more instruments in one action"),
        ("income_apprentices 1, income_money 2", "+1 apprentice each round; +$2 each round"),
    ],
)
def test_powers_read_well_in_any_number(powers, words):
    assert Powers.from_text(powers).in_words() == words


def test_a_performance_warns_of_each_level_in_reach_whose_reward_would_not_fit():
    overflow = "storage would overflow: you would discard"
    game = at("perform", 5, row=("p13",), wood=8, inspiration=9)
    assert reading(game, "perform p13").warning.endswith(f"top level, your {overflow} 1 material.")
    assert not reading(at("perform", 5, row=("p13",), wood=7), "perform p13").warning
    game = at("perform", 1, row=("p13",), wood=9, inspiration=20)
    game.supply("white", *[min(game.content.dice.white)] * game.content.dice.count)
    game.play("perform p13")
    low, *higher = (reading(game, move).warning for move in game.legal_moves())
    assert low == f"Your {overflow} 1 material."
    assert higher == ([f"Your {overflow} 2 materials."] * 2)
