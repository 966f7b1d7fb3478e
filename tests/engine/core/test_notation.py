import pytest

from rehearsal_engine import AmbiguousMove, IllegalMove, UnknownMove
from rehearsal_engine.core.state import Task
from tests.engine.luthier.positions import at, bare_table, equip, run


@pytest.fixture
def planning():
    game = bare_table()
    equip(game, workers=(1, 3, 5), free=(1, 3, 5), apprentices=1)
    return run(game, Task("planning"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  PLACE 5+1  Perform ", "place 5+1 perform"),
        ("place 5 + 1 at perform", "place 5+1 perform"),
        ("perform 5+1", "place 5+1 perform"),
        ("pl 3 sal", "place 3 salon"),
        ("3 salon", "place 3 salon"),
        ("salon 3", "place 3 salon"),
        ("5 finish", "place 5 finishing"),
        ("rough 3+1", "place 3+1 roughing"),
        ("send my 5 to perform", "place 5 perform"),
        ("I want to place 1 at the guild, please", "place 1 guild"),
        ("place #5 on the guild", "place 5 guild"),
        ("Place worker 5 with 1 apprentice at Perform", "place 5+1 perform"),
        ("place worker 1 at the roughing bench", "place 1 roughing"),
    ],
)
def test_a_move_reads_as_people_type_it(planning, typed, meant):
    assert planning.parse(typed) == meant


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ("", UnknownMove),
        ("xyzzy", UnknownMove),
        ("x" * 400, UnknownMove),
        ("salon", AmbiguousMove),
        ("place 4 salon", IllegalMove),
        ("buy 2 wood", IllegalMove),
    ],
)
def test_malformed_ambiguous_and_illegal_are_different_errors(planning, typed, error):
    with pytest.raises(IllegalMove) as caught:
        planning.parse(typed)
    assert type(caught.value) is error


def test_a_card_number_is_never_short_for_another():
    game = at("perform", row=["p12"])
    with pytest.raises(IllegalMove):
        game.parse("perform p1")


def test_a_typo_is_mended(planning):
    assert planning.parse("place 5 preform") == "place 5 perform"


def test_a_word_past_mending_gets_a_suggestion(planning):
    with pytest.raises(UnknownMove, match=r"“yeet” here. Did you mean “place 5 perform”"):
        planning.parse("yeet 5 on perform")
