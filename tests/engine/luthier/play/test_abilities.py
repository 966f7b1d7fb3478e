"""Cards in their owner's words, in play."""

import pytest
from msgspec.structs import replace

from rehearsal_engine import load, new_game
from rehearsal_engine.coach import review
from rehearsal_engine.core.state import Task
from rehearsal_engine.luthier.model.abilities import Perk, Powers
from rehearsal_engine.luthier.model.ai_state import Rival, Spare
from rehearsal_engine.luthier.model.goods import Cost, Goods
from rehearsal_engine.luthier.model.state import Token
from rehearsal_engine.luthier.model.vocabulary import Measure, Primary
from rehearsal_engine.luthier.play import measures
from rehearsal_engine.luthier.play.abilities import gain_powers
from rehearsal_engine.luthier.play.solo import actions, patrons
from rehearsal_engine.luthier.play.solo.engine_access import EngineAccess
from tests.engine.luthier.positions import (
    bare_table,
    equip,
    holds,
    play,
    reading,
    refusal,
    resolve,
    run,
)

SWAP = "use 1 wood to get 1 animal"


def table(words="", worker=0, **fields):
    game = bare_table()
    blue = equip(game, **fields)
    gain_powers(blue, Powers.from_text(words), worker)
    blue.used = ()
    return game


def edit(game, deck, card, **fields):
    cards = getattr(game.content, deck)
    game.content = replace(game.content, **{deck: cards | {card: replace(cards[card], **fields)}})


def repairing(game, *row):
    game.state.rows["repair"] = (*row, "", "")[:3]
    return play(resolve(game, ("blue", "repair", 1)), "open repair")


@pytest.mark.parametrize(("family", "wood"), [("", 1), ("winds", 1), ("strings", 0)])
def test_an_action_pays_its_ability_as_the_preview_said(family, wood):
    game = repairing(table(f"whenever you make a {family} repair, gain 1 wood", metal=2), "r15")
    assert ("gain 1 wood" in reading(game, "repair r15").detail) == bool(wood)
    assert play(game, "repair r15").holdings("blue")["wood"] == wood


@pytest.mark.parametrize(("specialist", "wood"), [(0, 4), (3, 2), (2, 0)])
def test_a_location_pays_for_any_worker_or_only_for_the_specialist(specialist, wood):
    game = table("when placed at the Guild, gain 2 wood", specialist)
    resolve(game, ("blue", "guild", 3), ("blue", "guild", 1))
    assert play(game, "open guild", "instead", "instead").holdings("blue")["wood"] == wood


def test_an_exchange_keeps_the_turn_and_works_once_a_round():
    game = resolve(table("once per round, pay 1 wood to gain 1 animal", wood=2))
    assert (play(game, SWAP).to_move, holds(game)) == ("blue", {"wood": 1, "animal": 1})
    assert refusal(game, SWAP) == "You have used that this round."
    while game.state.round == 1 or (game.pending.kind, game.to_move) != ("turn", "blue"):
        game.play(game.legal_moves()[-1])
    assert SWAP in game.legal_moves()


def test_an_ability_with_a_price_may_be_declined():
    game = table("when you visit the market, pay 1 wood or $2 to gain 1 prestige", money=2, wood=1)
    play(resolve(game), "market")
    assert game.legal_moves() == [
        "use 1 wood to get 1 prestige",
        "use $2 to get 1 prestige",
        "skip",
    ]
    assert holds(play(game, "skip")) == {"money": 2, "wood": 1}


def test_a_warning_and_the_greedy_player_count_an_ability():
    def placed(words):
        game = run(table(words, workers=(1,), free=(1,)), Task("place", "blue"))
        return game.rules.greedy(game)

    assert placed("") != placed("when placed at Repair, gain 60 prestige") == "place 1 repair"
    game = resolve(table("when placed at the Guild, gain 2 wood", wood=8), ("blue", "guild", 1))
    assert "would discard 1 material" in reading(game, "open guild").warning


def test_a_gift_may_be_a_choice_and_a_secret_card():
    game = table(patrons=["chopin"])
    edit(game, "patrons", "chopin", gifts=(Goods.from_text("draw an instrument, $1 or 1 metal"),))
    top = game.state.decks["guild"][0]
    run(game, Task("gifts", "blue"), Task("turn", "blue"))
    assert game.legal_moves() == ["choose $1", "choose 1 metal"]
    assert holds(play(game, "choose 1 metal")) == {"metal": 1}
    assert game.view("blue")["table"]["players"]["blue"]["hand"] == [top]
    assert game.content.name(top) not in str(game.view("red"))


def test_a_cost_may_hold_money_and_a_choice_beside_the_fee():
    def offered(money):
        game = table(money=money, wood=1, metal=1)
        edit(game, "repairs", "r15", cost=Cost.from_text("$3 + 1 wood or 1 metal"))
        return repairing(game, "", "r15")

    assert "Its tier costs $4 more" in refusal(offered(6), "repair r15")
    game = play(offered(7), "repair r15")
    assert game.legal_moves() == ["pay 1 wood $3", "pay 1 metal $3"]
    assert holds(play(game, "pay 1 metal $3")) == {"wood": 1, "prestige": 3}


@pytest.mark.parametrize(
    ("primary", "cards"),
    [("strings or winds", ["bassoon"]), ("strings or winds + strings", ["viola", "bassoon"])],
)
def test_a_primary_with_a_choice_or_two_instruments(primary, cards):
    game = table()
    edit(game, "patrons", "caccini", primary=Primary.from_text(primary))
    blue = equip(game, patrons=["caccini"])
    for card in cards:
        assert not blue.completed
        play(run(game, Task("give", "blue", "instrument", 0, card)), "give caccini primary")
    assert blue.completed == ("caccini",)

    rival = game.state.rival = Rival(guild=next(iter(game.content.ai_guilds)))
    rival.spares = tuple(Spare(card, game.content.backs[card]) for card in reversed(cards))
    patrons.host(EngineAccess(game), "caccini")
    for _ in cards:
        assert not rival.completed
        rival.bench = (1,)
        actions.use_workbench(EngineAccess(game))
    assert rival.completed == ("caccini",)


@pytest.mark.parametrize(
    ("own", "red", "ai", "count"), [(0, 0, 0, 0), (2, 1, 1, 2), (1, 1, 0, 1), (1, 0, 2, 0)]
)
def test_the_most_is_measured_against_every_seat(own, red, ai, count):
    game = table(done=("r1", "r2")[:own])
    equip(game, "red", done=("r3",)[:red])
    game.state.rival, game.state.pit["lute-chair"] = Rival(), (Token("ai", "repair"),) * ai
    assert (
        measures.count(game, game.state.players["blue"], Measure.from_text("most repairs")) == count
    )


@pytest.mark.parametrize(
    ("perk", "kind", "hand"),
    [("take a Guild action", "guild", 1), ("draw 2 instrument cards", "family", 3)],
)
def test_a_familys_opening_action_ends_its_setup(perk, kind, hand):
    game = new_game("luthier", 2, seed=1)
    edit(game, "families", game.legal_moves()[0].args[0], perk=Perk.from_text(perk))
    while len(game.state.players["blue"].goals) < 2:
        game.play(game.legal_moves()[0])
    assert (game.pending.kind, len(game.state.players["blue"].hand)) == (kind, hand)


def test_free_text_is_applied_by_hand_by_its_holder_alone(tmp_path):
    game = new_game("luthier", 2, seed=1)
    first = game.legal_moves()[0]
    edit(game, "families", first.args[0], powers=Powers.from_text("by hand, Trade with a Friend"))
    assert "Trade with a Friend" in reading(game, first).detail
    assert not game.side_moves()
    asked, before = play(game, first).legal_moves(), game.holdings("blue")
    assert not any(move.verb == "adjust" for move in asked)
    assert "adjust +1 wood" in [each["move"] for each in game.view("blue")["moves"]]
    assert "adjust +1 money" in refusal(game, "adjust 1 wood")
    refusal(game, "adjust -5 prestige")
    for text in ("Adjust +$3", "adjust -1 money", "adjust prestige +2"):
        game.play(text)
    assert game.holdings("blue") == before | {"money": before["money"] + 2, "prestige": 2}
    assert game.legal_moves() == asked
    assert "Blue adjusts by hand: −$1." in [each["text"] for each in game.view("red")["log"]]
    while game.to_move == "blue":
        game.play(game.rules.greedy(game))
    assert not game.side_moves()
    game.save(tmp_path / "game.json")
    *_, replayed = load(tmp_path / "game.json").replay()
    assert replayed.state == game.state
    assert review(game, "blue").chart
