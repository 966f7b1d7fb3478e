"""The companion session, driven by a small game of its own."""

import json
from pathlib import Path

import pytest
from msgspec import Struct

from rehearsal_engine import RehearsalError, SaveError
from rehearsal_engine.core.chance import Chance
from rehearsal_engine.core.companion import (
    BadAnswer,
    Companion,
    Conversation,
    Learned,
    Section,
    answers,
)
from rehearsal_engine.core.companion.saves import is_save
from rehearsal_engine.core.content import Card


class Coin(Card, frozen=True, kw_only=True):
    worth: int


class Box(Struct):
    coins: dict[str, Coin]


class Purse(Struct):
    chance: Chance
    total: int = 0
    turns: int = 0


class Counting(Companion):
    name, title, options, state_type, content_type = "coins", "Coins", (), Purse, Box

    def start(self, content, chance, options):
        return Purse(chance)

    def step(self, state, content, talk):
        state.total += state.chance.roll("die", range(100))
        coin = ("ducat", "florin", "thaler")[talk.choose("Which?", ["Ducat", "Florin", "Thaler"])]
        worth = talk.recall("coins", coin, "worth", lambda: talk.number("Worth?", 0, 9))
        state.total += int(worth)
        state.turns += 1
        talk.say(f"Now {state.total}.")
        return state.turns < 3

    def heading(self, state):
        return f"Turn {state.turns + 1}"

    def summary(self, state, content, memory):
        return [Section("Purse", (str(state.total),))]


BOX = Box(
    {
        "ducat": Coin(id="ducat", name="Ducat", worth=3, printed=("worth",)),
        "florin": Coin(id="florin", name="Florin", worth=2),
    }
)


def started(*given, notebook=None):
    session = Conversation.start(Counting(), BOX, 1, notebook)
    for text in given:
        session.answer(text)
    return session


def load(path):
    return Conversation.load(path, lambda _: Counting())


def screen(session):
    return session.heading, session.question, session.instructions, session.summary()


def test_a_printed_value_is_trusted_and_a_stand_in_is_asked_for_once():
    assert started("ducat").question.text == "Which?"
    assert started("florin").question.text == "Worth?"
    session = started("florin", "7", "florin", "florin")
    assert session.over
    assert session.state.total - started("ducat", "ducat", "ducat").state.total == 21 - 9
    assert [each.text for each in session.instructions] == [f"Now {session.state.total}."]
    with pytest.raises(BadAnswer, match="over"):
        session.answer("ducat")


@pytest.mark.parametrize("text", ["", "10", "-1", "1.5", "seven", "²x", "9" * 500])
def test_a_bad_answer_changes_nothing(text):
    session = started("florin")
    with pytest.raises(BadAnswer):
        session.answer(text)
    session.answer("4")
    assert screen(session) == screen(started("florin", "4"))


def test_undo_takes_back_one_answer_and_what_it_taught():
    given = ["florin", "7", "ducat", "florin"]
    session = started(*given)
    while given:
        given.pop()
        assert session.undo()
        assert screen(session) == screen(started(*given))
        assert session.notes() == started(*given).notes()
    assert not session.undo()


def test_a_save_resumes_in_the_middle_of_a_step(tmp_path):
    started("ducat", "thaler").save(tmp_path / "game.json")
    session = load(tmp_path / "game.json")
    assert session.content == BOX
    session.answer("5")
    assert screen(session) == screen(started("ducat", "thaler", "5"))
    assert is_save(tmp_path / "game.json")


def test_values_reach_the_notebook_and_those_a_pack_can_hold_reach_the_hook(tmp_path):
    notebook, heard = tmp_path / "cards.json", []
    session = started("florin", "7", "thaler", "5", notebook=notebook)
    session.on_learn = heard.extend
    session.save(tmp_path / "game.json")
    session.save(tmp_path / "game.json")
    assert heard == [Learned("coins", "florin", "worth", "7")]
    assert started("florin", "thaler", "florin", notebook=notebook).over
    session.undo()
    session.save(tmp_path / "game.json")
    assert started("florin", "thaler", notebook=notebook).question.text == "Worth?"


def test_a_mistyped_value_can_be_forgotten(tmp_path):
    notebook = tmp_path / "cards.json"
    started("florin", "7", notebook=notebook).save(tmp_path / "game.json")
    session = started(notebook=notebook)
    (note,) = session.notes()
    assert (note.label, note.text) == ("Florin: worth", "7")
    session.forget(note.key)
    session.save(tmp_path / "game.json")
    session.answer("florin")
    assert session.question.text == started("florin", notebook=notebook).question.text == "Worth?"
    with pytest.raises(RehearsalError, match="no such value"):
        session.forget(note.key)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"companion_format": 99}, "newer version"),
        ({"checkpoints": []}, "damaged"),
        ({"checkpoints": [{"state": {}}]}, "damaged"),
        ({"content": 3}, "damaged"),
    ],
)
def test_a_save_that_cannot_be_used_says_why(tmp_path, change, message):
    path = tmp_path / "game.json"
    started("ducat").save(path)
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(SaveError, match=message):
        load(path)


def test_a_damaged_save_points_to_the_one_before(tmp_path):
    path = tmp_path / "game.json"
    started("ducat").save(path)
    started("ducat", "ducat").save(path)
    path.write_bytes(path.read_bytes()[:50])
    with pytest.raises(SaveError, match=r"game\.json\.bak"):
        load(path)
    assert screen(load(tmp_path / "game.json.bak")) == screen(started("ducat"))


def test_a_save_of_format_one_resumes():
    session = load(Path(__file__).with_name("companion-format-1.json"))
    assert screen(session) == screen(started("florin", "7", "thaler"))


def test_files_that_cannot_be_read_or_written_say_why(tmp_path):
    path = tmp_path / "cut.json"
    path.write_text('{"companion_for')
    assert not is_save(path)
    with pytest.raises(SaveError, match="damaged"):
        load(path)
    with pytest.raises(SaveError, match="card values, is damaged"):
        started(notebook=path)
    with pytest.raises(SaveError, match="Could not open"):
        load(tmp_path / "missing.json")
    with pytest.raises(SaveError, match="Could not save"):
        started().save(path / "game.json")


CHOICES = ["Open Salon", "Open Guild", "Érard", "Pass"]


@pytest.mark.parametrize(
    ("text", "index"), [("2", 1), ("guild", 1), ("OPEN S", 0), ("erard", 2), ("p", 3)]
)
def test_a_choice_is_read_by_number_or_by_part_of_its_name(text, index):
    assert answers.choice(text, CHOICES) == index


@pytest.mark.parametrize(
    ("text", "cause"), [("open", "could mean"), ("5", "from 1 to 4"), ("", "not one of these")]
)
def test_an_unclear_choice_is_refused(text, cause):
    with pytest.raises(BadAnswer, match=cause):
        answers.choice(text, CHOICES)


@pytest.mark.parametrize(
    ("text", "picked"), [("", []), ("None", []), ("4 1", [0, 3]), ("guild, pass", [1, 3])]
)
def test_several_choices(text, picked):
    assert answers.several(text, CHOICES) == picked


@pytest.mark.parametrize("text", ["3", "$3", "ƒ3", "3pp", "3 prestige", "3 guilders."])
def test_a_number_may_carry_any_games_unit(text):
    assert answers.number(text, 0, 9) == 3


def test_a_letter_for_a_digit_is_not_a_unit():
    with pytest.raises(BadAnswer):
        answers.number("1o", 0, 99)
