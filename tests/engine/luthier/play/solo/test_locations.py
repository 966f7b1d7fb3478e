"""The priority lists, the pit, the workbench and patrons."""

import pytest

from rehearsal_engine.core.chance import Chance
from rehearsal_engine.luthier.model.goods import Goods
from rehearsal_engine.luthier.play.solo import actions, choosing
from tests.engine.luthier.play.solo.bench import Bench

VIOLINS = ("violin-1-chair", "violin-2-chair")


@pytest.fixture
def bench():
    return Bench()


def test_furthest_from_the_deck_is_the_first_slot_that_holds_a_card(bench):
    bench.lay("guild", "", "viola", "cello")
    bench.act("n10")
    assert bench.state.rows["guild"] == ("", "", "cello")
    assert bench.told("ai_take").why.startswith("Priority 3")


def test_the_slot_it_prefers_is_the_cheap_end_of_the_row_on_screen(bench):
    for card in bench.state.rows["guild"]:
        bench.edit("instruments", card, family="winds")
    bench.act("n10")
    row = bench.game.view(bench.person)["table"]["rows"]["guild"]
    assert [bool(slot["card"]) for slot in row["slots"]] == [False, True, True]
    assert row["slots"][0]["tier"] == 1


def test_the_guild_card_outranks_position(bench):
    bench.lay("guild", "timpani", "viola", "bassoon")
    bench.act("n10")
    assert [spare.card for spare in bench.rival.spares] == ["bassoon"]
    assert bench.told("ai_take").why.startswith("Priority 2")


def test_the_leftmost_patron_comes_first_and_is_shown_first(bench):
    bench.patron("chopin", "percussion")
    bench.patron("caccini", "winds")
    bench.lay("guild", "bassoon", "timpani")
    bench.act("n10")
    shown = bench.shown()["patrons"]
    assert [each["id"] for each in shown] == ["chopin", "caccini"]
    assert (shown[0]["instrument"]["id"], shown[1]["instrument"]) == ("timpani", None)


def test_the_guild_ignores_secondary_requirements(bench):
    bench.patron("chopin", "strings", "percussion", instrument="viola")
    bench.lay("guild", "timpani", "bassoon", deck=("cello",))
    bench.act("n11")
    assert bench.state.rows["guild"] == ("timpani", "")


@pytest.mark.parametrize(
    ("card", "assigned", "deck"),
    [("n10", "", ("harpsichord", "cello", "viola")), ("n11", "cello", ("harpsichord", "viola"))],
)
def test_only_an_upgraded_card_searches_and_the_deck_keeps_its_order(bench, card, assigned, deck):
    bench.patron("chopin", "strings")
    bench.lay("guild", "bassoon", deck=("harpsichord", "cello", "viola"))
    bench.act(card)
    assert (bench.rival.patrons[0].instrument, bench.state.decks["guild"]) == (assigned, deck)


def test_a_match_in_the_row_for_the_second_patron_prevents_a_search(bench):
    bench.patron("chopin", "strings")
    bench.patron("caccini", "winds")
    bench.lay("guild", "bassoon", deck=("cello",))
    bench.act("n11")
    assert [each.instrument for each in bench.rival.patrons] == ["", "bassoon"]


def test_a_search_that_finds_nothing_falls_back_on_the_row(bench):
    bench.patron("chopin", "strings", "romantic")
    bench.lay("perform", "p1", "p11")
    bench.act("n5")
    assert bench.state.rows["perform"] == ("p1", "")


def test_the_salon_never_searches(bench):
    bench.instrument("violin")
    bench.lay("salon", "caccini", deck=("paganini",))
    bench.act("n3")
    assert [(each.patron, each.instrument) for each in bench.rival.patrons] == [("caccini", "")]


@pytest.mark.parametrize(("card", "points"), [("n7", 2), ("n8", 3), ("n9", 4)])
def test_the_level_of_the_card_limits_repairs(bench, card, points):
    for repair, worth in (("r1", 4), ("r2", 3), ("r3", 2)):
        bench.edit("repairs", repair, family="strings", prestige=worth)
    bench.lay("repair", "r1", "r2", "r3")
    bench.act(card)
    assert bench.rival.prestige == points
    assert bench.game.content.pit[bench.last_chair()].family == "strings"


def test_a_search_passes_over_repairs_that_are_too_dear(bench):
    bench.patron("chopin", "strings", "winds")
    bench.edit("repairs", "r20", family="winds", prestige=4)
    bench.lay("repair", "r11", deck=("r20", "r15"))
    bench.act("n8")
    assert (bench.rival.patrons[0].met, bench.state.decks["repair"]) == (("r15",), ("r20",))


def test_with_no_valid_card_the_action_is_skipped(bench):
    bench.lay("repair", "r11")
    bench.act("n7")
    assert (bench.state.rows["repair"], bench.rival.prestige) == (("r11",), 0)
    assert not bench.rival.can_act()
    assert "up to 2" in bench.told("ai_skip").why


@pytest.mark.parametrize(("total", "points", "met"), [(6, 0, ""), (7, 1, "p5"), (11, 2, "p5")])
def test_performance_levels(bench, total, points, met):
    bench.edit("performances", "p5", low=Goods.from_text("5 pp"), middle=Goods.from_text("1 pp"))
    bench.patron("chopin", "strings", "romantic")
    actions.perform(bench.table, "p5", total)
    assert (bench.rival.prestige, bench.rival.patrons[0].met) == (points, (met,))
    assert bool(bench.state.first_chairs) == bool(met) == ("p5" not in bench.state.discards)


@pytest.mark.parametrize(
    ("card", "steps"), [("n2", 0), ("n3", 1), ("n6", 0), ("n9", 0), ("n12", 1), ("n15", 0)]
)
def test_level_three_salon_and_guild_cards_climb_the_goals_track(bench, card, steps):
    bench.act(card)
    assert bench.rival.goals == steps


def test_a_level_one_balcony_card_claims_nothing(bench):
    bench.act("n13")
    assert not any(map(any, bench.state.awards.values()))


@pytest.mark.parametrize(("card", "taken", "level"), [("n14", 0, 1), ("n15", 2, 1)])
def test_an_award_level_that_is_taken_is_not_available(bench, card, taken, level):
    left = next(iter(bench.state.awards))
    bench.state.awards[left] = tuple(bench.person if n == taken else "" for n in range(3))
    bench.act(card)
    assert bench.state.awards[left].index("ai") == level


def test_an_empty_first_chair_comes_before_a_steal(bench):
    chairs = bench.game.content.chairs_for["p5"]
    bench.tokens(bench.person, "repair", *(c for c in chairs if c != "violin-2-chair"))
    bench.tokens("ai", "repair", "clarinet-chair")
    choosing.seat_token(bench.table, "perform", "p5")
    assert bench.last_chair() == "violin-2-chair"


def test_otherwise_the_fewest_tokens_ignoring_instruments(bench):
    chairs = bench.game.content.chairs_for["p5"]
    bench.tokens(bench.person, "instrument", "clarinet-chair")
    bench.tokens(bench.person, "repair", *(c for c in chairs if c != "clarinet-chair"))
    bench.tokens(bench.person, "repair", *set(chairs) - {"clarinet-chair", "violin-2-chair"})
    choosing.seat_token(bench.table, "perform", "p5")
    assert bench.last_chair() == "violin-2-chair"
    assert bench.told("ai_chair").why.startswith("Priority 3")


def test_a_repair_token_breaks_ties_by_era(bench):
    choosing.seat_token(bench.table, "repair", "r11")
    assert bench.game.content.pit[bench.last_chair()].era == "classical"


def test_a_die_chooses_between_equal_chairs():
    chosen = set()
    for seed in range(8):
        bench = Bench()
        bench.state.chance = Chance(seed)
        choosing.seat_token(bench.table, "guild", "violin")
        chosen.add(bench.last_chair())
    assert chosen == set(VIOLINS)


def test_a_violin_steals_where_it_can(bench):
    bench.tokens(bench.person, "instrument", VIOLINS[0])
    bench.tokens(bench.person, "repair", VIOLINS[1], VIOLINS[1])
    bench.instrument("violin")
    bench.work(1)
    assert [bench.state.first_chairs[chair] for chair in VIOLINS] == [bench.person, "ai"]


def test_the_workbench_makes_assigned_instruments_from_the_left_then_the_top_spare(bench):
    bench.patron("chopin", "strings", "baroque", instrument="cello")
    bench.patron("caccini", "winds", "baroque", instrument="bassoon")
    bench.instrument("harpsichord")
    bench.instrument("timpani")
    bench.work(1, 2, 3)
    made = [event[2] for event in bench.game.log if event[0] == "ai_make"]
    assert made == ["cello", "bassoon", "timpani"]
    assert bench.rival.prestige == sum(bench.game.content.instruments[c].prestige for c in made)
    assert list(bench.state.first_chairs.values()) == ["ai"] * 3
    assert bench.state.discards[-1] == "timpani"


def test_with_nothing_to_make_one_worker_draws_and_the_next_makes_it(bench):
    bench.patron("chopin", "strings", "winds", "baroque")
    bench.lay("guild", "viola", deck=("bassoon",))
    bench.work(1, 2)
    assert bench.rival.patrons[0].met == ("bassoon", "")


def test_an_empty_deck_does_not_stop_the_workbench(bench):
    bench.lay("guild")
    bench.work(1)
    assert not bench.rival.can_act()
    assert "no instruments left" in bench.told("ai_draw").text


def test_a_level_three_workbench_card_climbs_once_for_any_number_of_workers(bench):
    bench.play("n18")
    bench.work(1, 2)
    assert (bench.rival.goals, bench.rival.played[0].workers) == (1, (1, 2))


def test_a_completed_patron_scores_is_discarded_and_frees_the_left_space(bench):
    bench.patron("caccini", "winds", instrument="transverse-flute")
    bench.patron("chopin", "strings")
    assert bench.rival.prestige == 0
    bench.work(1)
    assert bench.rival.points == {"instruments": 4, "patrons": 3}
    assert [each.patron for each in bench.rival.patrons] == ["chopin"]
    assert bench.state.discards[-2:] == ("caccini", "transverse-flute")


def test_a_card_meets_the_narrowest_requirement_it_can(bench):
    bench.patron("chopin", "strings", "baroque or strings", "strings")
    actions.repair(bench.table, "r11")
    assert bench.rival.patrons[0].met == ("", "r11")


def test_it_searches_for_the_left_patron_first(bench):
    bench.patron("chopin", "strings")
    bench.patron("caccini", "winds")
    bench.lay("guild", "timpani", deck=("bassoon", "cello"))
    bench.act("n11")
    assert [each.instrument for each in bench.rival.patrons] == ["cello", ""]


def test_a_requirement_that_is_met_no_longer_draws_it(bench):
    bench.patron("chopin", "strings", "strings")
    actions.repair(bench.table, "r2")
    bench.lay("repair", "r11", "r15")
    bench.act("n9")
    assert bench.state.rows["repair"] == ("r11", "")


def test_a_card_that_both_patrons_want_goes_to_the_left_one(bench):
    bench.patron("chopin", "strings", "strings")
    bench.patron("caccini", "winds", "strings")
    actions.repair(bench.table, "r11")
    assert [each.met for each in bench.rival.patrons] == [("r11",), ("",)]


def test_the_guild_card_decides_when_every_chair_holds_an_instrument(bench):
    bench.tokens(bench.person, "instrument", *bench.game.content.chairs_for["r11"])
    choosing.seat_token(bench.table, "repair", "r11")
    assert bench.game.content.pit[bench.last_chair()].era == "classical"
    assert bench.told("ai_chair").why.startswith("No priority applies")
