"""The booklet's worked examples."""

from rehearsal_engine.luthier.model.state import Worker
from rehearsal_engine.luthier.play.resolution import skill_of
from rehearsal_engine.luthier.play.solo import choosing, upkeep
from tests.engine.luthier.play.solo.bench import Bench


def test_worker_skill_adds_the_tracker():
    bench = Bench()
    bench.tracker(salon=1)
    assert skill_of(bench.state, Worker("ai", "salon", 2)) == 3


def test_patron_selection():
    bench = Bench()
    bench.instrument("violin")
    bench.edit("patrons", "caccini", era="classical")
    bench.lay("salon", "caccini", "chopin", "paganini")
    bench.act("n1")
    assert bench.state.rows["salon"] == ("caccini", "chopin", "")
    assert [(each.patron, each.instrument) for each in bench.rival.patrons] == [
        ("paganini", "violin")
    ]
    assert bench.rival.spares == ()
    why = bench.told("ai_take").why
    assert "Priority 1" in why and "Priority 2: its guild ranks Classical" in why


def test_performance():
    bench = Bench()
    bench.patron("van-swieten", "winds", "classical")
    bench.tracker(perform=2)
    bench.lay("perform", "p1", "p11", "p5")
    bench.act("n5", worker=1)
    assert "at 12: the middle level" in bench.told("ai_perform").text
    assert bench.rival.prestige == 2
    assert bench.rival.patrons[0].met == ("p11",)
    assert bench.rival.played[0].workers == (1,)
    assert bench.game.content.pit[bench.last_chair()].era == "classical"
    assert bench.state.first_chairs == {bench.last_chair(): "ai"}


def test_performance_token_in_the_pit():
    bench = Bench()
    bench.tokens(bench.person, "repair", *bench.game.content.chairs_for["p5"])
    bench.tokens("ai", "repair", "violin-1-chair", "clarinet-chair")
    assert "ai" not in bench.state.first_chairs.values()
    choosing.seat_token(bench.table, "perform", "p5")
    assert bench.state.first_chairs["clarinet-chair"] == "ai"
    assert bench.state.first_chairs["violin-1-chair"] == bench.person
    why = bench.told("ai_chair").why
    assert "Priority 2" in why and "Winds" in why


def test_repair_selection():
    bench = Bench()
    bench.patron("waldstein", "strings", "winds")
    bench.patron("pachelbel", "strings", "baroque or strings")
    bench.edit("repairs", "r20", family="winds", prestige=4)
    bench.edit("repairs", "r21", family="winds", prestige=2)
    bench.edit("repairs", "r2", family="strings", prestige=2)
    bench.lay("repair", "r20", "r2", deck=("r21",))
    bench.act("n7")
    assert [each.met for each in bench.rival.patrons] == [("",), ("r2",)]
    assert bench.state.decks["repair"] == ("r21",)
    assert bench.rival.prestige == 2
    assert "worth up to 2" in bench.told("ai_take").why


def test_scoring_an_award():
    bench = Bench()
    left, middle, right = bench.state.awards
    bench.edit("awards", left, prestige=(1, 4, 7))
    bench.act("n14")
    bench.act("n15")
    assert bench.state.awards == {left: ("ai", "", ""), middle: ("", "", ""), right: ("", "", "ai")}
    assert bench.rival.prestige == 1 + 9


def test_upkeep():
    bench = Bench()
    bench.rival.cards = ("n1", "n5", "n7", "n12", "n13", "n17")
    bench.tracker(perform=3, salon=2, guild=1)
    for card, worker in (("n17", 1), ("n12", 4), ("n1", 2), ("n5", 3)):
        bench.play(card, worker)
    upkeep.run(bench.table)
    heights = [bench.rival.skill_bonus(name) for name in ("salon", "perform", "repair", "guild")]
    assert heights == [2, 3, 1, 1]
    assert all(event[0] != "ai_bonus" for event in bench.game.log)
    assert bench.rival.cards == ("n2", "n6", "n7", "n12", "n13", "n17")
    assert bench.rival.goals == 1
