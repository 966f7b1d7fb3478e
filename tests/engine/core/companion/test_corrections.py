"""Numbers set by hand, and card values that are carried through."""

from functools import partial

import pytest

from rehearsal_engine.companions import new_companion
from rehearsal_engine.core.companion import BadAnswer, Conversation, Figure
from tests.engine.core.companion.test_companion import BOX, Counting, screen


class Correctable(Counting):
    def figures(self, state, content):
        return [Figure("purse total", state.total, partial(setattr, state, "total"), 500)]


def started(*given, notebook=None):
    session = Conversation.start(Correctable(), BOX, 1, notebook)
    for text in given:
        session.answer(text)
    return session


def resumed(session, folder):
    session.save(folder / "game.json")
    return Conversation.load(folder / "game.json", lambda _: Correctable())


def test_a_number_set_in_the_middle_of_a_step_is_saved_replayed_and_undone(tmp_path):
    session = started("ducat", "ducat", "florin")
    before = screen(session)
    session.correct("Total", 40)
    session = resumed(session, tmp_path)
    assert (session.figures(), session.question.text) == ({"purse total": 40}, "Worth?")
    session.answer("7")
    assert session.state.total == 47
    assert session.undo() and session.state.total == 40
    assert session.undo() and screen(session) == before


@pytest.mark.parametrize(
    ("name", "value", "cause"), [("purse", 501, "0 to 500"), ("score", 1, "not one of these")]
)
def test_a_correction_that_does_not_fit_changes_nothing(name, value, cause):
    session = started()
    with pytest.raises(BadAnswer, match=cause):
        session.correct(name, value)
    assert not session.can_undo


@pytest.mark.parametrize("game", ["luthier", "bruges"])
def test_every_figure_of_a_game_can_be_set_without_touching_another(game):
    session = new_companion(game, 1)
    for text in ("Cremona", "no") if game == "luthier" else ():
        session.answer(text)
    wanted = session.figures()
    assert len(wanted) > 10
    for name in wanted:
        wanted[name] = 2
        session.correct(name, 2)
        assert session.figures() == wanted


@pytest.mark.parametrize("later", [(), ("florin",), ("thaler", "4", "florin")])
def test_a_value_asked_again_is_carried_through(later, tmp_path):
    session = started("florin", "7", *later)
    was = session.state.total
    assert session.ask_again("coins/florin/worth")
    session = resumed(session, tmp_path)
    assert session.question.text == "Worth?"
    session.answer("2")
    right = started("florin", "2", *later)
    assert (session.state, session.question) == (right.state, right.question)
    assert session.notes() == right.notes()
    report = f"Worked out again: purse total {right.state.total} (was {was})."
    assert [each.text for each in session.instructions[:-1]] == [report]


def test_undo_abandons_a_correction_and_loses_nothing():
    session = started("florin", "7", "thaler", "4")
    before = screen(session), session.notes()
    session.ask_again("coins/florin/worth")
    assert session.undo()
    assert (screen(session), session.notes()) == before


def test_a_value_from_an_earlier_game_is_carried_through_only_if_it_was_used(tmp_path):
    notebook = tmp_path / "cards.json"
    started("florin", "7", "thaler", "4", notebook=notebook).save(tmp_path / "game.json")
    session = started("ducat", "florin", notebook=notebook)
    assert not session.ask_again("coins/thaler/worth")
    assert session.ask_again("coins/florin/worth")
    session.answer("1")
    assert session.state == started("ducat", "florin", "1").state
    assert [note.text for note in session.notes()] == ["1"]
