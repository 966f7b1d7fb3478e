"""What full mode remembers of the table, and what it does about the owner's slips."""

import pytest

from rehearsal_engine.companions import new_companion
from rehearsal_engine.core.companion import BadAnswer, Learned, Memory, Talk
from rehearsal_engine.core.companion.talk import Waiting
from rehearsal_engine.luthier.companion.access import CompanionAccess
from rehearsal_engine.luthier.companion.last_seen import changed_crowds, changed_row
from rehearsal_engine.luthier.play.solo import scoring
from rehearsal_engine.luthier.play.solo.access import Crowd
from tests.engine.luthier.companion.real_box import Owner
from tests.engine.luthier.companion.test_companion import built_in, names, play
from tests.engine.luthier.companion.test_quick import quick


def table(*given):
    talk = Talk(Memory(built_in(), {}, []), given, ())
    return CompanionAccess(new_companion("luthier", 0).state, built_in(), talk)


def question_of(ask, *args):
    with pytest.raises(Waiting) as waiting:
        ask(*args)
    return waiting.value.question


def test_a_wrong_number_for_an_action_card_is_scored_again():
    owner, session = Owner(built_in(), 3), new_companion("luthier", 3)
    play(session, owner, until="action card N4 add")
    session.answer("70")
    play(session, owner, until="Finish yours")
    play_on = session.question
    right, other = new_companion("luthier", 3), Owner(built_in(), 3)
    play(right, other, until="action card N4 add")
    play(right, other, until="Finish yours")
    assert session.state.rival.prestige > right.state.rival.prestige
    assert session.ask_again("ai_actions/n4/adds")
    session.answer(str(built_in().ai_actions["n4"].adds))
    assert (session.question, session.state) == (play_on, right.state)
    assert f"prestige {right.state.rival.prestige} (was" in session.instructions[0].text


def test_a_correction_ends_at_the_present_question_even_if_its_words_have_changed():
    owner, session = Owner(built_in(), 3), new_companion("luthier", 3)
    play(session, owner, until="your final score")
    key, _, text = next(n for n in session.notes() if n.label == "Baryton: prestige")
    before = session.question
    session.ask_again(key)
    session.answer(str(int(text) + 2))
    assert "your final score" in session.question.text != before.text
    assert session.instructions[0].text.startswith("Worked out again: prestige")


def test_corrected_icons_move_the_tracker_and_ask_for_a_bonus_that_was_missed():
    session = quick("bwr", "none", "1 2 3", "-r+s, -b+s, +s", "sgw")
    assert session.figures()["Guild tracker"] == 2
    session.ask_again("ai_actions/n16/raises")
    session.answer("+gg")
    assert session.question.text.startswith("Draw the top instrument")
    session.answer("k 8")
    assert session.heading == "Round 2: resolution"
    told = " ".join(each.text for each in session.instructions)
    assert "Guild tracker 0 (was 2)" in told and "Instead: Put the Keyboard instrument" in told


def test_prestige_set_by_hand_reaches_the_final_score():
    owner, session = Owner(built_in(), 2), new_companion("luthier", 2)
    play(session, owner, until="your final score")
    session.correct("prestige", session.figures()["prestige"] + 5)
    play(session, owner)
    assert session.state.result == scoring.breakdown(owner.game) | {"Corrections": 5}


@pytest.mark.parametrize(("token", "said"), [("repair", "none"), ("instrument", "3 0")])
def test_a_count_without_the_ais_own_token_is_questioned(token, said):
    def count(*given):
        access = table(*given)
        access.place_token("Horn", token)
        return access.crowds(["Horn", "Fife"])

    assert "a token that I had you put in Horn" in question_of(count, said).text
    assert count(said, "count again", "") == count("") != count(said, "it is not")


def test_a_row_is_remembered_without_the_cards_that_have_left_it():
    access = table("7 12 3", "+9 1")
    access.row("perform")
    access.take("perform", 1)
    access.seen.refresh_rows()
    assert access.row("perform") == ["p3", "p9", "p1"]


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("", ["chopin", "bach"]),
        ("-Chopin +van-swieten", ["bach", "van-swieten"]),
        ("+ Saint-Saëns, Caccini -bach", ["chopin", "Saint-Saëns", "caccini"]),
        ("Bach, Chopin", ["bach", "chopin"]),
    ],
)
def test_a_row_is_changed_or_given_whole(text, row):
    assert changed_row(text, ["chopin", "bach"], names("patrons").many) == row


def test_only_the_chairs_that_changed_are_given():
    chairs, known = ["Violin 1", "Violin 2", "Lute"], [Crowd(0, 1)] * 3
    assert changed_crowds("violin 2 ii, l 3", chairs, known) == [(0, 1), (2, 0), (0, 3)]
    with pytest.raises(BadAnswer, match="could mean"):
        changed_crowds("violin 2", chairs, known)


def test_only_names_that_fit_are_suggested():
    searched = question_of(table().search, "guild", ["strings"], None).choices
    assert "Viola" in searched and not {"Bassoon", "Timpani"} & set(searched)
    assert "Lute" not in question_of(table().chairs, "repair", "r15").choices


def test_a_performances_prestige_is_a_value_for_the_pack():
    access = table("10 2 14 4")
    levels = access.levels("p20")
    assert access.levels("p20") == levels == (10, 2, 14, 4)
    kept = access.memory.for_pack(access.memory.typed)
    assert Learned("performances", "p20", "middle", "2 prestige") in kept and len(kept) == 4
