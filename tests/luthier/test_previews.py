from rehearsal_engine.core.state import Task
from rehearsal_engine.luthier.state import Hosted
from tests.luthier.positions import at, bare_table, equip, play, reading, resolve, run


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
