import pytest

from rehearsal_engine.luthier.model.state import Hosted
from tests.engine.luthier.positions import at, holds, play, refusal


@pytest.mark.parametrize(
    ("location", "move", "gained"),
    [
        ("salon", "instead", {"inspiration": 2, "apprentices": 1}),
        ("guild", "instead", {"metal": 1}),
        ("perform", "instead", {"animal": 3}),
        ("repair", "instead", {"wood": 2}),
        ("balcony", "instead 1", {"money": 6}),
        ("balcony", "instead 2", {"apprentices": 2}),
    ],
)
def test_each_location_has_its_alternative(location, move, gained):
    assert holds(play(at(location, 3), move)) == gained


@pytest.mark.parametrize(("location", "track"), [("perform", "performance"), ("repair", "craft")])
def test_skill_four_earns_a_track_step_even_with_the_alternative(location, track):
    assert holds(play(at(location, 4), "instead"))[track] == 1


def test_a_skill_power_counts_towards_the_bonus():
    assert holds(play(at("repair", 3, powers={"skill_repair": 1}), "instead"))["craft"] == 1


@pytest.mark.parametrize(
    ("moves", "gained"),
    [
        (["space left"], {"money": 4}),
        (["space middle", "material metal"], {"metal": 1}),
        (["space right"], {"apprentices": 1}),
    ],
)
def test_seating_a_patron_pays_the_space(moves, gained):
    game = play(at("salon", row=["chopin"]), "take chopin", *moves)
    assert holds(game) == gained
    assert game.state.rows["salon"][0] == "", "a taken card is not replaced"


def test_a_full_board_takes_no_patron():
    game = at("salon", row=["chopin"], patrons=["caccini", "paganini", "waldstein"])
    assert "full" in refusal(game, "take chopin")


def test_the_salon_bonus_moves_a_cube_back_and_takes_any_gift():
    game = at("salon", 4, patrons=[Hosted("paganini", ("",), 2)])
    play(game, "instead", "gift paganini 2 inspiration")
    assert game.state.players["blue"].patrons[0].cube == 1
    assert holds(game)["inspiration"] == 4


def test_royals_need_royal_access():
    royal = at("salon").state.royals[0]
    assert "Royal" in refusal(at("salon"), f"take {royal}")
    game = play(at("salon", powers={"royal_access": 1}), f"take {royal}", "space left")
    assert game.state.players["blue"].patrons[0].patron == royal
    assert royal not in game.state.royals


def test_tier_two_costs_four():
    row = ["viola", "cello"]
    assert "costs $4, and you have $3" in refusal(at("guild", row=row, money=3), "take cello")
    assert holds(play(at("guild", row=row, money=5), "take cello")) == {"money": 1}
    discounted = at("guild", row=row, money=3, powers={"tier_discount": 2})
    assert holds(play(discounted, "take cello")) == {"money": 1}


def test_a_search_takes_the_first_match_and_keeps_the_order():
    game = at("guild", money=20)
    game.state.decks["guild"] = ("bassoon", "viola", "timpani", "cello")
    play(game, "search strings")
    assert game.state.players["blue"].hand == ("viola",)
    assert game.state.decks["guild"] == ("bassoon", "timpani", "cello")
    assert holds(game) == {"money": 20 - game.content.numbers.search_fee}


def test_a_search_that_finds_nothing_is_free_and_the_action_remains():
    game = at("guild", money=20)
    game.state.decks["guild"] = ("bassoon",)
    assert "already searched" in refusal(play(game, "search strings"), "search winds")
    assert holds(play(game, "instead")) == {"money": 20, "metal": 1}


def test_a_repair_found_by_search_must_still_be_paid_for():
    game = at("repair", money=20)
    game.state.decks["repair"] = ("r15",)
    assert play(game, "search winds").legal_moves() == ["instead"]
    assert "r15" in play(game, "instead").state.discards


def test_the_guild_bonus_benches_a_card_and_takes_a_material():
    game = play(at("guild", 4, row=["cello"]), "take cello", "bench cello", "material wood")
    assert game.state.players["blue"].roughing == ("cello",)
    assert holds(game) == {"wood": 1}


def test_a_repair_scores_and_takes_a_main_chair_of_its_family():
    game = play(at("repair", row=["r15"], metal=2), "repair r15")
    assert "not a Winds chair" in refusal(game, "chair lute")
    assert "rare chair" in refusal(game, "chair rare-winds")
    assert holds(play(game, "chair clarinet")) == {"prestige": 3, "wood": 1, "money": 2}


def test_a_refused_repair_names_what_is_missing():
    why = refusal(at("repair", row=["r15"], metal=1), "repair r15")
    assert "costs 2 metal and you have 1 metal" in why


def test_two_inspiration_replace_one_material():
    game = play(at("repair", row=["r15"], metal=2, inspiration=3), "repair r15")
    assert game.legal_moves() == ["pay 2 metal", "pay 1 metal 2 inspiration"]
    play(game, "pay 1 metal 2 inspiration")
    assert holds(game) == {"metal": 1, "inspiration": 1, "prestige": 3}


def test_each_award_is_claimed_once_and_each_level_by_one_seat():
    def balcony(seats):
        game = at("balcony", completed=("caccini", "pachelbel"))
        game.state.awards = {"a4": seats}
        game.restart_here()
        return game

    assert "have 2" in refusal(balcony(("", "", "", "")), "claim a4 3")
    assert "taken by Red" in refusal(balcony(("", "red", "", "")), "claim a4 2")
    assert "already claimed" in refusal(balcony(("blue", "", "", "")), "claim a4 2")
    game = play(balcony(("", "red", "", "")), "claim a4 1", "unlock purple-die")
    assert holds(game) == {"prestige": 1}
    assert game.state.players["blue"].powers == {"purple_die": 1}


@pytest.mark.parametrize(
    ("location", "row", "move"),
    [
        ("salon", ["chopin", "caccini"], "take caccini"),
        ("perform", ["p1", "p5"], "perform p5"),
        ("repair", ["r11", "r15"], "repair r15"),
    ],
)
def test_every_row_charges_its_fee(location, row, move):
    log = play(at(location, row=row, money=5, metal=2), move).view("blue")["log"]
    assert [entry["change"] for entry in log if entry["rule"] == "tiers"] == [["money", 5, 1]]


def test_a_fee_discount_applies_to_a_search():
    game = play(at("guild", money=20, powers={"tier_discount": 2}), "search strings")
    assert holds(game) == {"money": 22 - game.content.numbers.search_fee}
