"""What the guide says, when, and on whose word."""

import msgspec
import pytest

from rehearsal.controller.sessions.guide import Guide
from rehearsal.controller.sessions.opening import resume
from rehearsal.packs.checking import check
from rehearsal.table.paper import write_aids
from rehearsal_engine import ONLOOKER, SaveError, SetupError
from rehearsal_engine.core.content.sources import SOURCES, STAND_IN
from tests.guide.guides import evening, frames, guide, navigator, pack_with, typed, words


def rounds_with(said, text):
    return [chapter for (chapter, _), told in said.items() if text in told]


def test_each_new_thing_comes_once_in_its_round():
    said = evening(guide())
    for text, chapter in {
        "joins you now: number 2": "Round 3 of 6",
        "joins you now: number 4": "Round 5 of 6",
        "can be stolen": "Round 2 of 6",
        "royal patrons have been": "Round 3 of 6",
        "still time to play for": "Round 3 of 6",
        "This is the last round": "Round 6 of 6",
    }.items():
        assert rounds_with(said, text) == [chapter]
    assert ("Round 6 of 6", "End of Round") not in said


def test_a_late_start_is_taught_what_it_missed_and_has_no_hand_over():
    said = evening(guide(first=5))
    assert rounds_with(said, "can be stolen") == rounds_with(said, "still time") == ["Round 5 of 6"]
    assert not rounds_with(said, "The Rehearsal")


@pytest.mark.parametrize(
    ("people", "table", "tidying", "chairs"),
    [
        (2, "game for two", "gives two players", "2 → 1,"),
        (3, "game for three", "marked for four", "2 → 1,"),
        (4, "Everyone stays", "Advance the round marker.", "2 → 2,"),
    ],
)
def test_it_speaks_to_this_number_of_people(people, table, tidying, chairs):
    said = evening(guide(people=people))
    assert table in said["Before round 2", "Who stays"]
    assert tidying in said["Round 2 of 6", "End of Round"].splitlines()[-1]
    assert chairs in said["Round 3 of 6", "What will score at the end"]


def with_other_stand_ins(item):
    def other(value, field):
        if isinstance(value, tuple):
            return tuple(other(each, f"{field}.{n}") for n, each in enumerate(value, 1))
        return value + 17 if type(value) is int and item.source_of(field) == STAND_IN else value

    fields = (field for field in item.__struct_fields__ if field not in SOURCES)
    return msgspec.structs.replace(item, **{f: other(getattr(item, f), f) for f in fields})


@pytest.mark.parametrize(("game", "options"), [("luthier", {}), ("bruges", {"pets": True})])
@pytest.mark.parametrize("people", [2, 3, 4])
def test_changing_every_stand_in_figure_changes_nothing(game, options, people, tmp_path):
    def everything(session):
        for category in session.pad.categories:
            session.enter_count(session.people[0], category.name, (4,))
        write_aids(session.game, session.people, None, tmp_path / "aids.html")
        pad = [each.question for each in session.pad.categories], session.pad.totals
        return evening(session), pad, (tmp_path / "aids.html").read_text("utf-8")

    for first in (1, 2):
        ours, other = (guide(game, people, first, **options) for _ in range(2))
        numbers = with_other_stand_ins(ours.game.content.numbers)
        assert numbers != ours.game.content.numbers
        other.game.content = msgspec.structs.replace(other.game.content, numbers=numbers)
        assert everything(ours) == everything(Guide(other.game, None, None))


def test_a_stand_in_reads_as_the_rulebook_until_its_owner_gives_it(tmp_path):
    page = "Round 2 of 6", "New: dearer cards, and searching"
    assert "search a deck: see your rulebook." in evening(guide())[page]
    pack = pack_with(tmp_path / "mine", numbers="search_fee: 11\nrounds: 5")
    said = evening(guide(pack=pack))
    assert "search a deck: $11." in said["Round 2 of 5", page[1]]
    assert rounds_with(said, "This is the last round") == ["Round 5 of 5"]


def test_only_the_conductor_hears_that_a_rule_is_by_report():
    session = guide(first=3)
    flagged = set()
    for frame in frames(session):
        flagged |= {frame.heading} if "Only by report" in words(frame) else set()
        assert "by report" not in words(session.frame(ONLOOKER)) + words(session.frame("blue"))
    assert {"Start of Round", "The last round"} <= flagged
    assert not flagged & {"Planning", "Resolution", "End of Round"}


@pytest.fixture
def quick_check(monkeypatch):
    """`check` plays no lessons or games, which have their own tests."""
    for slow in ("play_samples", "_play_scripts"):
        monkeypatch.setattr(f"rehearsal.packs.checking.{slow}", lambda *_: None)


OWN_ROUND = """# Planning
Source: owner

Round {round}: the bench holds {numbers.bench}.

## Ours
Source: house rule

Nobody may hum.

## Theirs
Source: owner
When: round = numbers.max_apprentices

Hire now.
"""


def test_a_pack_replaces_a_part_and_what_we_made_up_is_still_not_taught(tmp_path, quick_check):
    pack = pack_with(tmp_path / "mine", guide_round=OWN_ROUND)
    said = evening(guide(pack=pack))
    assert said["Round 3 of 6", "Planning"] == (
        "Round 3: the bench holds 2. Only by report, so your rulebook decides: all of this."
    )
    assert not check(pack / "guide" / "round.md").problems


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("# A\n\nWords.", 1, "names no source"),
        ("Words.\n\n# A\nSource: owner", 1, "on no page"),
        ("# A\nSource: ownre", 2, "cannot follow “Source:”"),
        ("# A\nSource: owner\nAsk: dinner", 3, "cannot follow “Ask:”"),
        ("# A\nSource: owner\nWhen: round = 77\n\n{numbers.bnech}", 5, "no value called"),
        ("# A\nSource: owner\nWhen: tuesday", 3, "compares nothing"),
        ("# A\nSource: owner\n\nA { alone.", 4, "has no partner"),
        ("# A\nSource: owner\n\nCondutor: hush.", 4, "label is not known"),
        ("# A\nSource: owner\n\n# A\nSource: owner", 4, "Two pages"),
        ("", 1, "no page"),
    ],
)
def test_check_names_each_fault_in_a_packs_guide(tmp_path, quick_check, text, line, cause):
    (problem,) = check(pack_with(tmp_path / "mine", guide_round=text)).problems
    assert (problem.file.name, problem.line) == ("round.md", line)
    assert cause in problem.cause


def test_the_turn_order_is_kept_through_going_back_and_a_restart():
    session = guide(people=4)
    nav = navigator(session)
    typed(nav, "jump the new turn order", "di", "back", "cy", "3", "keep", "", "", "", "")
    assert "The order is Cy, Ben, Ann and Di." in words(session.frame())
    nav.close()
    nav = navigator(resume(session.autosave.path))
    assert "The order is Cy, Ben, Ann and Di." in words(nav.frame)
    typed(nav, "jump planning")
    assert "The order is Ann, Ben, Cy and Di." in words(nav.frame)
    nav.close()


def test_bruges_passes_the_start_on_and_ends_when_the_table_says():
    session = guide("bruges", first=1)
    typed(navigator(session), "", "Cy")
    said = evening(session)
    assert "The order is Cy, Ann and Ben." in said["Round 1", "Play cards"]
    assert "The order is Ann, Ben and Cy." in said["Round 2", "Play cards"]
    assert rounds_with(said, "we play all of it") == ["Round 5"]
    assert [*said][-2:] == [("Round 5", "Majorities"), ("Final scoring", "The final score")]


def test_no_frame_holds_the_apps_board_and_a_phone_cannot_turn_the_page():
    session = guide()
    for frame in frames(session):
        assert not frame.view["table"]
        assert [each.title for each in frame.scene.panels] in (["Turn order"], ["Score pad"])
        for line in ("", "keep", "undo", "do", "jump 1", "finish"):
            typed(navigator(session, "browser", "blue"), line)
        assert session.frame() is frame


@pytest.mark.parametrize(
    ("people", "first", "cause"), [(1, 2, "rehearsal companion"), (2, 7, "from 1 to 6")]
)
def test_a_table_that_cannot_be_guided_is_told_why(people, first, cause):
    with pytest.raises(SetupError, match=cause):
        guide(people=people, first=first)


@pytest.mark.parametrize("damage", [{"round": -1}, {"seats": ["blue", "mauve"]}, {"orders": 3}])
def test_a_damaged_save_is_named(damage):
    game = guide().game
    game.note("guide", game.record.notes["guide"] | damage)
    with pytest.raises(SaveError, match="guide is damaged"):
        Guide(game, None, None)


def test_the_penalty_for_a_patron_stops_at_nothing():
    assert "never go below 0" in evening(guide())["Round 4 of 6", "Start of Round"]


@pytest.mark.parametrize("pets", [False, True])
def test_bruges_is_told_who_escapes_a_strike(pets):
    said = evening(guide("bruges", first=1, pets=pets))
    assert rounds_with(said, "person in a lost house goes back") == ["Round 2"]
    assert rounds_with(said, "a pet in place of a person") == ["Round 2"] * pets
    assert rounds_with(said, "Using a person takes no card") == ["Round 1"]
