"""Setup, planning, the order of resolution, upkeep, scoring and secrecy."""

import random

import pytest
from msgspec.structs import replace

from rehearsal_engine import new_game
from rehearsal_engine.core.checker import play_out
from rehearsal_engine.core.state import Task
from rehearsal_engine.luthier.model.goods import HOLDINGS, MONEY
from rehearsal_engine.luthier.model.vocabulary import Measure
from rehearsal_engine.luthier.play.solo import planning, scoring, upkeep
from rehearsal_engine.luthier.text import view
from tests.engine.luthier.play.solo.bench import Bench, in_planning
from tests.engine.luthier.positions import equip, run


@pytest.fixture
def bench():
    return Bench()


def test_setup():
    games = [in_planning(seed) for seed in range(20)]
    for game in games:
        rival, content = game.state.rival, game.content
        (client,) = rival.patrons
        assert content.instruments[client.instrument].family == client.primary
        assert [content.ai_actions[card].level for card in rival.cards] == [1] * 6
        assert rival.workers == (1, 2, 3)
        assert sum(rival.tracker) == len(content.ai_guilds[rival.guild].raises)
    assert len({game.state.rival.guild for game in games}) > 3


@pytest.mark.parametrize(("number", "first"), [(4, "ai"), (5, "ai"), (6, "blue")])
def test_the_ai_starts_unless_its_guild_number_is_higher(number, first):
    content = new_game("luthier", 1, 0).content
    content = replace(
        content,
        families={key: replace(card, number=5) for key, card in content.families.items()},
        ai_guilds={key: replace(card, number=number) for key, card in content.ai_guilds.items()},
    )
    assert in_planning(content=content).state.order[0] == first


def test_workers_join_in_rounds_three_and_five(bench):
    stacks = []
    for number in range(1, 7):
        planning.start_round(bench.table, bench.game.content.solo, number)
        stacks.append(bench.rival.stack)
        assert sorted(bench.rival.deck) == sorted(bench.rival.cards)
    assert [sorted(stack) for stack in stacks] == [[*range(1, n + 1)] for n in (3, 3, 4, 4, 5, 5)]
    assert any(list(stack) != sorted(stack) for stack in stacks)


@pytest.mark.parametrize("at_limit", [False, True])
@pytest.mark.parametrize("card", ["n1", "n10", "n14"])
def test_a_limit_sends_the_worker_to_the_workbench(bench, card, at_limit):
    bench.patron("chopin", "strings", instrument="viola")
    bench.rival.awards = 2 + at_limit
    if at_limit:
        bench.patron("caccini", "winds")
        bench.instrument("timpani")
    bench.rival.deck, bench.rival.stack = (card,), (2,)
    location, _ = planning.place(bench.table)
    assert (location == "workbench") == at_limit
    assert (bench.rival.set_aside, bench.rival.bench) == (((card,), (2,)) if at_limit else ((), ()))
    assert ("limit" in bench.told("ai_place").why) == at_limit


def test_a_made_instrument_does_not_count_towards_the_limit(bench):
    bench.patron("chopin", "strings", "baroque", instrument="viola")
    bench.work(1)
    bench.instrument("timpani")
    bench.rival.deck, bench.rival.stack = ("n10",), (2,)
    assert planning.place(bench.table) == ("guild", 2)


def test_resolution_goes_by_tracker_then_from_the_top_with_the_workbench_last(bench):
    bench.tracker(balcony=2, guild=1, perform=1)
    for card in ("n16", "n1", "n10", "n4", "n13"):
        bench.play(card)
    order = ["balcony", "perform", "guild", "salon", "workbench"]
    assert [card["action"] for card in bench.shown()["played"]] == order
    assert planning.next_location(bench.table) == "balcony"


def test_reductions_all_come_before_increases(bench):
    bench.edit("ai_actions", "n1", lowers=(), raises=("guild",))
    bench.edit("ai_actions", "n16", lowers=("guild", "salon"), raises=())
    bench.tracker(guild=3, salon=1)
    bench.play("n1", 1)
    bench.play("n16", 1)
    upkeep.run(bench.table)
    assert (bench.rival.tracker, bench.rival.spares) == ((0, 0, 0, 2, 0), ())


def test_a_card_set_aside_neither_moves_the_tracker_nor_improves(bench):
    bench.rival.set_aside, bench.rival.bench_done = ("n1",), (3,)
    cards = bench.rival.cards
    upkeep.run(bench.table)
    assert (bench.rival.tracker, bench.rival.cards, bench.rival.set_aside) == ((0,) * 5, cards, ())


def test_each_tracker_pays_its_bonus_past_three_and_starts_again(bench):
    names = ("salon", "perform", "repair", "guild", "balcony")
    bench.tracker(**dict.fromkeys(names, 3))
    bench.edit("repairs", "r20", prestige=4)
    bench.state.decks.update(salon=("paganini",), perform=("p5",), repair=("r20",))
    bench.state.decks["guild"] = ("cello",)
    upkeep.raise_trackers(bench.table, (*names, "salon"))
    assert bench.rival.tracker == (1, 0, 0, 0, 0)
    assert [(c.patron, c.instrument) for c in bench.rival.patrons] == [("paganini", "cello")]
    assert (bench.rival.points["performances"], bench.rival.points["repairs"]) == (2, 4)
    assert next(iter(bench.state.awards.values()))[0] == "ai"


def test_patron_and_award_bonuses_are_ignored_at_their_limits(bench):
    bench.patron("chopin", "strings")
    bench.patron("caccini", "winds")
    bench.rival.awards = 3
    bench.tracker(salon=3, balcony=3)
    upkeep.raise_trackers(bench.table, ("salon", "balcony"))
    assert (len(bench.rival.patrons), bench.rival.prestige, sum(bench.rival.tracker)) == (2, 0, 0)


@pytest.mark.parametrize(
    ("card", "workers", "after", "goals"),
    [
        ("n16", (1,), "n16", 0),
        ("n16", (1, 2), "n17", 0),
        ("n16", (5,), "n17", 0),
        ("n17", (1, 2), "n17", 0),
        ("n17", (4,), "n18", 0),
        ("n18", (3,), "n18", 0),
        ("n18", (4, 5), "n18", 1),
    ],
)
def test_a_card_improves_one_step_by_its_best_worker(bench, card, workers, after, goals):
    bench.rival.cards = (card,)
    bench.play(card, *workers)
    upkeep.run(bench.table)
    assert (bench.rival.cards, bench.rival.goals) == ((after,), goals)


def test_final_scoring(bench):
    content = bench.game.content
    bench.game.content = replace(content, solo=replace(content.solo, goals_track=(0, 3, 7)))
    bench.edit("instruments", "cello", prestige=5)
    bench.patron("chopin", "strings", instrument="cello")
    bench.instrument("timpani")
    bench.tokens("ai", "repair", *list(content.pit)[:4])
    bench.rival.goals = 5
    assert sum(scoring.breakdown(bench.game).values()) == 0
    bench.state.phase = "over"
    scored = {part: n for part, n in scoring.breakdown(bench.game).items() if n}
    assert scored == {"First Chairs": 4, "Goals Track": 7, "Unfinished instruments": 3}


def test_a_first_game_has_no_goals_track():
    game = play_out(new_game("luthier", 1, 3, difficulty="first-game"), 3)
    assert game.state.rival.goals == 0 < play_out(new_game("luthier", 1, 3), 3).state.rival.goals
    assert "Goals Track" not in scoring.breakdown(game)
    assert view.board(game)["goals_track"] is None


@pytest.mark.parametrize("options", [{"difficulty": "hard"}, {"extra_goals": 1}])
@pytest.mark.parametrize(("money", "points"), [(0, 8), (10, 8), (20, 8), (30, 5)])
def test_harder_games_score_the_best_level_you_missed(options, money, points):
    bench = Bench(**options)
    bench.edit("goals", "g1", measure=Measure("money"), needs=(10, 20, 30), prestige=(2, 5, 8))
    player = bench.state.players[bench.person]
    player.goals, player.has[MONEY], bench.state.phase = ("g1",), money, "over"
    assert scoring.breakdown(bench.game)["Your missed goals"] == points


def test_upkeep_runs_once_a_round_when_the_person_passes_last():
    game, rng, late_passes = new_game("luthier", 1, 5), random.Random(5), 0
    while not game.over:
        moves = game.legal_moves()
        late_passes += "pass" in moves and not game.state.rival.can_act()
        game.play("pass" if "pass" in moves else rng.choice([m for m in moves if m != "market"]))
    marks = [e[0] for e in game.log if e[0] == "round" or e[:3] == ("ai_tracker", "ai", "upkeep")]
    assert late_passes
    assert marks == ["round", "ai_tracker"] * 6


def test_its_deck_and_worker_numbers_are_hidden_and_resampled():
    game = in_planning(1)
    game.play(game.legal_moves()[0])
    twins = [game.resampled("blue", seed) for seed in range(12)]
    assert all(view.board(twin) == view.board(game) for twin in twins)
    assert len({twin.state.rival.deck for twin in twins}) > 1
    for twin in twins:
        rival = twin.state.rival
        placed = [worker.number for worker in twin.state.placed if worker.seat == "ai"]
        assert sorted((*rival.stack, *rival.bench, *placed)) == [1, 2, 3]
    assert {twin.state.rival.stack[0] for twin in twins} == {1, 2, 3}


def test_every_choice_is_told_with_its_reason():
    kinds = set()
    for seed in range(12):
        game, rng = new_game("luthier", 1, seed), random.Random(seed)
        while not game.over:
            game.play(rng.choice(game.legal_moves()))
        for entry in game.view("blue")["log"]:
            if entry["kind"].startswith("ai_"):
                kinds.add(entry["kind"])
                plain = entry["kind"] in ("ai_score", "ai_draw", "ai_host", "ai_worker")
                assert entry["rule"] and (plain or entry["why"]), entry
    assert {"ai_take", "ai_search", "ai_chair", "ai_award", "ai_make", "ai_bonus"} <= kinds


@pytest.mark.parametrize(("prestige", "winner"), [(10, "ai"), (11, "blue")])
def test_you_win_only_with_more_prestige_than_the_ai(bench, prestige, winner):
    equip(bench.game, has=[0] * len(HOLDINGS), goals=(), finishing=(), prestige=prestige, money=9)
    bench.rival.points, bench.state.phase = {"repairs": 10}, "over"
    assert bench.game.rules.winners(bench.game) == [winner]


def test_increases_follow_the_order_of_resolution_not_of_drawing(bench):
    bench.edit("ai_actions", "n16", lowers=(), raises=("guild",))
    bench.edit("ai_actions", "n7", lowers=(), raises=("salon",))
    bench.tracker(salon=3, guild=3)
    bench.play("n16", 1)
    bench.play("n7", 1)
    upkeep.run(bench.table)
    assert [event[2] for event in bench.game.log if event[0] == "ai_bonus"] == ["salon", "guild"]


def test_a_bonus_performance_totals_eleven(bench):
    bench.tracker(perform=3)
    upkeep.raise_trackers(bench.table, ("perform",))
    assert " at 11: " in bench.told("ai_perform").text


def test_turning_up_its_action_card_or_its_worker_is_news(bench):
    bench.rival.deck, bench.rival.stack = ("n13",), (2,)
    counts = [bench.game.reveals]
    for task in (Task("ai_place", "ai"), Task("open", "ai", "balcony")):
        counts.append(run(bench.game, task).reveals)
    assert counts[0] < counts[1] < counts[2]
