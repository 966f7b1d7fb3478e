import pytest

from rehearsal_engine.luthier.model.state import Hosted
from tests.engine.luthier.positions import at, holds, play, refusal

FLUTE = "transverse-flute"


def test_a_repair_meets_a_secondary_and_resets_patience_without_a_gift():
    game = at("repair", row=["r15"], metal=2, patrons=[Hosted("waldstein", ("", "", ""), 2)])
    before = holds(play(game, "repair r15", "chair clarinet"))
    assert game.legal_moves() == ["give waldstein winds", "skip"]
    play(game, "give waldstein winds")
    assert game.state.players["blue"].patrons[0] == Hosted("waldstein", ("", "", "r15"), 0)
    assert holds(game) == before


def test_a_repair_never_meets_a_primary():
    game = at("repair", row=["r15"], metal=2, patrons=["caccini", "waldstein"])
    play(game, "repair r15", "chair clarinet")
    assert "no open requirement" in refusal(game, "give caccini")


def test_an_instrument_meets_a_primary_or_a_secondary():
    game = at("finishing", finishing=("cello",), animal=3, wood=1, patrons=["waldstein"])
    play(game, "finish cello")
    assert game.legal_moves() == ["give waldstein primary", "give waldstein strings", "skip"]


def test_completing_scores_steps_reputation_grants_the_ability_and_frees_the_space():
    game = at("finishing", finishing=(FLUTE,), wood=1, metal=1, patrons=["caccini"])
    blue = play(game, f"finish {FLUTE}", "give caccini primary").state.players["blue"]
    gained = {"prestige": 7, "reputation": 1, "apprentices": 1, "wood": 1, "inspiration": 1}
    assert holds(game) == gained
    assert (blue.patrons[0], blue.completed) == (None, ("caccini",))
    assert blue.powers == {"perform_bonus": 2}


@pytest.mark.parametrize(
    ("there", "first"),
    [
        ([("red", "repair")], "red"),
        ([("red", "repair"), ("blue", "performance")], "blue"),
        ([("red", "instrument"), ("blue", "repair"), ("blue", "repair")], "red"),
    ],
)
def test_a_repair_token_steals_only_with_strictly_more_and_never_from_an_instrument(there, first):
    game = at("repair", row=["r15"], metal=2, tokens={"clarinet-chair": there})
    play(game, "repair r15", "chair clarinet")
    assert game.state.first_chairs["clarinet-chair"] == first
    assert holds(game) == {"prestige": 3}, "only a chair's first token takes its bonus"


@pytest.mark.parametrize(
    ("there", "first"), [([("red", "repair")] * 3, "blue"), ([("red", "instrument")], "red")]
)
def test_an_instrument_token_outranks_the_others(there, first):
    game = at("finishing", finishing=(FLUTE,), wood=1, metal=1, tokens={f"{FLUTE}-chair": there})
    assert play(game, f"finish {FLUTE}").state.first_chairs[f"{FLUTE}-chair"] == first
