import pytest
from msgspec.structs import replace

from rehearsal_engine import new_game
from rehearsal_engine.core.state import Task
from rehearsal_engine.luthier.model.state import Token
from rehearsal_engine.luthier.model.vocabulary import MEASURES, Measure
from rehearsal_engine.luthier.play import measures
from tests.engine.luthier.positions import bare_table, equip, run


def finish(game):
    game.state.round = 6
    return run(game, Task("tidy"))


def seat_first(game, seat, count):
    game.state.first_chairs = dict.fromkeys(list(game.content.pit)[:count], seat)


def edit(game, deck, card, **changes):
    cards = getattr(game.content, deck)
    game.content = replace(game.content, **{deck: cards | {card: replace(cards[card], **changes)}})


def test_the_reported_example_scores_24():
    game = bare_table(4)
    edit(game, "instruments", "viola", prestige=3)
    edit(game, "goals", "g1", measure=Measure("money"), needs=(5, 15, 25), prestige=(2, 8, 11))
    seat_first(game, "blue", 6)
    equip(game, money=16, finishing=("viola",), goals=("g1",))
    assert game.scores()["blue"] == 0, "nothing is added before the end"
    assert finish(game).scores()["blue"] == 24
    parts = {part: n for part, n in game.rules.breakdown(game)["blue"].items() if n}
    assert parts == {"First Chairs": 13, "Unfinished instruments": 2, "Goals": 8, "Leftovers": 1}


@pytest.mark.parametrize(
    ("players", "points"),
    [(3, [0, 0, 1, 2, 4, 6, 9, 13, 18, 24, 24]), (4, [0, 0, 2, 4, 6, 9, 13, 18, 24, 24, 24])],
)
def test_first_chairs_score_by_the_table(players, points):
    game = finish(bare_table(players))
    scored = []
    for count in range(11):
        seat_first(game, "red", count)
        scored.append(game.scores()["red"])
    assert scored == points


def test_specialists_end_bonuses_and_pooled_leftovers():
    game = bare_table()
    edit(game, "patrons", "chopin", end_measure=Measure("repairs"), end_prestige=2)
    leftovers = {"money": 9, "animal": 1, "wood": 2, "metal": 3, "inspiration": 4, "apprentices": 1}
    equip(game, specialists=("carver",), completed=("chopin",), done=("r1", "r2"), **leftovers)
    assert finish(game).scores()["blue"] == 1 + 4 + 2


def test_a_tie_goes_to_money_and_is_then_shared():
    game = bare_table(3)
    for seat, money in (("blue", 2), ("red", 3), ("green", 3)):
        equip(game, seat, prestige=20, money=money)
    assert game.winners() == []
    assert finish(game).winners() == ["red", "green"]


@pytest.mark.parametrize(
    ("rule", "red", "winners"),
    [
        ("money_kept", {"money": 16}, ["blue"]),
        ("money_kept", {"money": 9, "wood": 9, "inspiration": 1}, ["red"]),
        ("money_kept", {"money": 9, "wood": 9}, ["blue", "red"]),
        ("money", {"money": 16}, ["red"]),
    ],
)
def test_a_tie_counts_the_money_kept_after_the_exchange(rule, red, winners):
    game = bare_table()
    assert game.content.numbers.tie_break == "money_kept"
    game.content = replace(game.content, numbers=replace(game.content.numbers, tie_break=rule))
    equip(game, prestige=21, money=8)
    equip(game, "red", prestige=20, **red)
    assert finish(game).winners() == winners


def test_every_measure_counts_its_own_thing():
    game = bare_table()
    blue = equip(
        game,
        completed=("pachelbel", "chopin", "caccini"),
        done=("cello", "viola", "serpent", "p1", "p5", "p11", "p7", "r11", "r15"),
        top_performances=1,
        specialists=("carver",),
        money=7,
        craft=2,
        performance=4,
    )
    game.state.awards = {"a4": ("blue", ""), "a1": ("red", "")}
    game.state.pit["lute-chair"] = (Token("blue", "repair"),)
    game.state.pit["clarinet-chair"] = (Token("red", "repair"), Token("blue", "repair"))
    game.state.first_chairs = {"lute-chair": "blue", "clarinet-chair": "red"}
    expected = {
        "patrons": 3, "patrons composer": 2, "patrons romantic": 1, "patron_types": 2,
        "instruments": 3, "instruments strings": 2, "instruments rare": 1, "instrument_families": 2,
        "performances": 4, "performances romantic": 1, "top_performances": 1, "performance_eras": 3,
        "repairs": 2, "repairs winds": 1, "repair_families": 2,
        "first_chairs": 1, "first_chairs winds": 0, "pit_chairs": 2, "pit_chairs romantic": 1,
        "steps": 6, "steps craft": 2, "specialists": 1, "awards": 1, "money": 7,
    }  # fmt: skip
    assert set(MEASURES) <= set(expected)
    assert {m: measures.count(game, blue, Measure.from_text(m)) for m in expected} == expected


def test_cards_in_hand_or_on_the_roughing_bench_score_nothing():
    game = bare_table()
    equip(game, hand=("cello",), roughing=("timpani",), finishing=("transverse-flute",))
    assert finish(game).scores()["blue"] == 2


def test_the_log_says_what_final_scoring_adds_to_each_seat():
    game = new_game("luthier", 1, 7)
    while not game.over:
        game.play(game.rules.greedy(game))
    told, scores = game.view("blue")["log"][-1]["text"], game.scores()
    added = {seat: scores[seat] - game.holdings(seat)["prestige"] for seat in game.seats}
    assert f"You add {added['blue']} in final scoring: First Chairs" in told
    assert f"The AI adds {added['ai']} in final scoring: First Chairs" in told
