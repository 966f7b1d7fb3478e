import pytest

from tests.guide.guides import guide, navigator, pack_with, typed


def answer(helper, line, **table):
    nav = navigator(guide(**table))
    assert typed(nav, f"helpers {helper}", line).kind == "done"
    return nav.page.foot[0].text


@pytest.mark.parametrize(
    ("helper", "line", "said"),
    [
        ("acts", "1, 3 1, 5", "1. The worker placed third, with skill 5."),
        ("acts", "3 1, 4", "1. The worker placed first, with skill 4."),
        ("acts", "3 1, 4", "only by report"),
        ("performance", "5 7 11", "2 notes for the middle level and 6 notes for the top"),
        ("performance", "5 7 11 1", "6: the low level.\n1 inspiration would reach the middle"),
        ("performance", "5 7 11 2", "7: the middle level.\n4 inspiration would reach the top"),
        ("performance", "5 7 11 6", "11: the top level."),
        ("performance", "5 11 7", "Look at the card again"),
        ("chair", "0 3, 1 0", "Ben holds it: an instrument"),
        ("chair", "0 1, 0 0, 0 2", "Cy holds it"),
        ("chair", "0 2, 0 2", "Ann and Ben are level. For a tie in a chair, see your rulebook."),
    ],
)
def test_luthiers_helpers(helper, line, said):
    assert said in answer(helper, line)


def test_odds_need_the_owners_dice(tmp_path):
    assert "No odds" in answer("performance", "5 7 11")
    pack = pack_with(tmp_path / "mine", dice="white: [0, 0, 0, 3, 3, 3]")
    assert "top 25%, middle 50%, low 25%" in answer("performance", "5 7 11", pack=pack)
    assert "real black dice" in answer("performance", "5, 7, 11, , 1", pack=pack)


def test_bruges_helpers():
    assert answer("dice", "5 1 2 6 3", game="bruges") == (
        "Everyone takes a threat in blue and red.\nA step of reputation costs 3 guilders."
    )
    told = answer("majority", "2 1 0, 1 1 0, 0 0 4", game="bruges")
    for said in ("Reputation: Ann turns", "Persons: nobody", "Canal tokens: Cy turns"):
        assert said in told


def test_too_many_numbers_are_refused():
    assert typed(navigator(guide()), "helpers chair", "1 2 3").kind == "illegal"
