import pytest

from rehearsal_engine import new_game
from rehearsal_engine.luthier.model.goods import KINDS, WOOD
from rehearsal_engine.luthier.play.plan import plan_of
from tests.engine.luthier.positions import at


def said(game):
    return {section.title: section.lines for section in game.plan("blue")}


@pytest.mark.parametrize(("players", "seed"), [(1, 1), (1, 2), (3, 3)])
def test_neglected_patrons_give_and_leave_just_when_the_plan_said(players, seed):
    game, plans = new_game("luthier", players, seed), []
    seat = game.state.people[-1]
    while not game.over:
        plans.append(plan_of(game, seat))
        moves = game.legal_moves()
        game.play(next((move for move in moves if move.endswith("roughing")), moves[-1]))
    left, gifts, now = {}, {}, 0
    for kind, who, *more in game.log:
        now = more[0] if kind == "round" else now
        if (kind, who) == ("left", seat):
            left[more[0]] = now - 1
        elif (kind, who) == ("gift", seat):
            gifts[now, more[0]] = game.content.patrons[more[0]].gifts[more[1]]
    assert left
    assert {(w.patron, w.last_round) for plan in plans for w in plan.patrons} == set(left.items())
    assert {(p.gift_round, c): goods for p in plans for c, goods in p.gifts if c} == gifts


def test_it_counts_what_is_short_its_price_and_other_sources():
    game = at("guild", roughing=("fortepiano",), hand=("violin",), wood=1, metal=2, animal=2)
    plan = plan_of(game, "blue")
    price = game.content.markets[game.state.market].wood
    assert plan.building == ("fortepiano",)
    assert [(KINDS[s.kind], s.missing, s.price) for s in plan.short] == [("wood", 2, price)]
    assert dict(plan.short[0].sources)["repair"].count(WOOD) == 2
    assert said(game)["Materials short"][0].startswith(
        f"2 wood: ${price} each at the market, or 2 wood at Repair"
    )
    assert said(game)["Instruments"][0] == (
        "Fortepiano, on the Roughing Bench: rough for 3 wood, 1 metal, "
        "then finish for 2 animal, 1 metal."
    )


def test_inspiration_makes_a_stage_affordable():
    game = at("guild", roughing=("fortepiano",), wood=2, metal=1, inspiration=2)
    assert [s.affordable for s in plan_of(game, "blue").instruments[0].stages] == [True, False]
    assert "inspiration can replace 1 material" in said(game)["Materials short"][-1]


def test_one_instrument_is_set_aside_once_and_for_a_primary_requirement_first():
    game = at("guild", patrons=("druschetzky", "caccini"), hand=("serpent",))
    plan = plan_of(game, "blue")
    assert [[lack.instrument for lack in w.lacks] for w in plan.patrons] == [["", ""], ["serpent"]]
    assert plan.building == ("serpent",)
    assert said(game)["Patrons"][1].startswith("Caccini lacks a winds instrument (your Serpent).")


def test_progress_agrees_with_scoring_and_the_balcony_and_hides_nothing_of_others():
    game, claims = new_game("luthier", 2, 4), 0
    while not game.over:
        seat = game.to_move
        plan = plan_of(game, seat)
        assert sum(goal.worth for goal in plan.goals) == game.projected(seat)[seat].parts["Goals"]
        assert all(p.next_level[0] > p.have for p in plan.goals + plan.awards if p.next_level)
        assert game.plan(seat) == game.resampled(seat, 1).plan(seat)
        if game.pending.kind == "balcony":
            offered = {move.args[0] for move in game.legal_moves() if move.verb == "claim"}
            assert {award.card for award in plan.awards if award.worth} == offered
            claims += len(offered)
        game.play(game.rules.greedy(game))
    assert claims
