"""Each kind of unplayable content is found, and named."""

import pytest
from msgspec.structs import replace

from rehearsal_engine.core.content import load_content
from rehearsal_engine.games import rules_of
from rehearsal_engine.luthier.model.content_faults import content_faults
from rehearsal_engine.luthier.model.goods import Goods

CONTENT = load_content(rules_of("luthier"))
GUILD = next(iter(CONTENT.ai_guilds))


def edited(part, key, **changes):
    old = getattr(CONTENT, part)
    new = old | {key: replace(old[key], **changes)} if key else replace(old, **changes)
    return replace(CONTENT, **{part: new})


def keeping(part, keep):
    deck = {key: card for key, card in getattr(CONTENT, part).items() if keep(card)}
    return replace(CONTENT, **{part: deck})


def test_the_built_in_content_has_no_faults():
    assert list(content_faults(CONTENT)) == []


@pytest.mark.parametrize(
    ("part", "key", "changes", "cause"),
    [
        ("instruments", "cello", {"section": "kazoo"}, "no chair of the section “kazoo”"),
        ("instruments", "cello", {"printed": ("colour",)}, "printed names “colour”"),
        ("instruments", "cello", {"owner": ("rough.1",)}, "owner names “rough.1”"),
        ("patrons", "chopin", {"derived": ("gifts.9",)}, "derived names “gifts.9”"),
        ("patrons", "chopin", {"end_prestige": 2, "end_measure": None}, "needs an end_measure"),
        ("awards", "a1", {"prestige": (1,)}, "same length"),
        ("goals", "g1", {"needs": (2, 2, 3)}, "needs must rise"),
        ("performances", "p1", {"top_at": 1}, "below middle_at"),
        ("numbers", "", {"worker_rounds": (1, 1, 1, 3, 5, 6)}, "same length"),
        ("numbers", "", {"worker_rounds": (2, 2, 2, 3, 5)}, "one worker in round 1"),
        ("numbers", "", {"goals_kept": 9}, "more than goals_dealt"),
        ("numbers", "", {"awards_fewer": 2}, "at least 3"),
        ("numbers", "", {"past_track_end": Goods.from_text("1 craft step")}, "a track step"),
        ("solo", "", {"workers": (1, 2)}, "same length"),
        ("solo", "", {"workers": (1,) * 7, "worker_rounds": (1,) * 7}, "too few for 7 workers"),
        ("ai_guilds", GUILD, {"eras": ("baroque", "baroque", "romantic")}, "baroque more than"),
        ("ai_guilds", GUILD, {"families": ("winds",) * 4}, "winds more than once"),
        ("ai_guilds", GUILD, {"awards": ("left",) * 3}, "left more than once"),
        ("scenarios", "rehearsal", {"perform": ("p1", "p5", "p12", "p99")}, "names “p99”"),
        ("scenarios", "rehearsal", {"perform": ("p1", "p5", "p12")}, "must list 4 cards"),
        ("scenarios", "rehearsal", {"perform": ("p1", "p5", "p12", "p1")}, "more than once"),
        ("scenarios", "rehearsal", {"salon": ("bach", "liszt", "haydn", "victoria")}, "royal"),
    ],
)
def test_a_bad_value_is_the_only_fault_reported(part, key, changes, cause):
    [fault] = content_faults(edited(part, key, **changes))
    assert fault[:2] == (part, key)
    assert cause in fault[2]


@pytest.mark.parametrize(
    ("part", "keep", "cause"),
    [
        ("families", lambda card: card.id != "sax", "at least 8 families; found 7"),
        ("patrons", lambda card: card.type == "royal", "12 patrons who are not royal; found 0"),
        ("instruments", lambda card: card.rare, "at least 12 instruments"),
        ("performances", lambda card: card.id == "p1", "at least 4 performances"),
        ("repairs", lambda card: False, "at least 4 repairs"),
        ("awards", lambda card: card.id == "a4", "at least 4 awards"),
        ("goals", lambda card: card.id == "g1", "at least 16 goals"),
        ("unlocks", lambda card: card.id == "purple-die", "needs an unlock"),
        ("markets", lambda card: not card.opening, "opening"),
        ("markets", lambda card: card.opening, "later rounds need 5"),
        ("pit", lambda card: card.rare or card.family != "keyboard", "keyboard has no main chair"),
        ("pit", lambda card: card.era != "classical", "classical has no main chair"),
        ("tracks", lambda card: card.id != "craft-2", "craft needs one step 2; found 0"),
        ("tracks", lambda card: card.track != "craft", "craft needs one step 1"),
        ("ai_actions", lambda card: card.id != "n5", "perform needs one card of level 2"),
        ("ai_guilds", lambda card: False, "at least one guild"),
    ],
)
def test_missing_cards_are_reported(part, keep, cause):
    faults = content_faults(keeping(part, keep))
    assert any(fault[:2] == (part, "") and cause in fault[2] for fault in faults)


def test_a_step_listed_twice_is_reported():
    faults = list(content_faults(edited("tracks", "craft-6", step=5)))
    assert faults == [("tracks", "", "craft needs one step 5; found 2")]


def test_an_id_cannot_be_in_two_decks():
    goals = CONTENT.goals | {"cello": replace(CONTENT.goals["g1"], id="cello")}
    faults = list(content_faults(replace(CONTENT, goals=goals)))
    assert faults == [("goals", "cello", "this id is already used in instruments")]
