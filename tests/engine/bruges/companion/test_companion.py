import pytest

from rehearsal_engine.bruges.companion.script import CORRECT, HARMED, TAKE_TURN, read_dice
from rehearsal_engine.bruges.model.vocabulary import AI
from rehearsal_engine.companions import load_companion, new_companion
from rehearsal_engine.core.companion import BadAnswer
from tests.engine.bruges.companion import count_answers
from tests.engine.bruges.companion.onlooker import Onlooker, record, side_of


def beside(monkeypatch, seed, players=1, notebooks=None, **variants):
    seen = record(monkeypatch, players, seed, **variants)
    return Onlooker(seen, new_companion("bruges", seed, notebooks=notebooks, **variants))


def answered(*answers, **options):
    session = new_companion("bruges", 1, **options)
    for answer in answers:
        session.answer(answer)
    return session


def said(session):
    return " ".join(each.text for each in session.instructions)


@pytest.mark.parametrize("seed", range(16))
def test_it_decides_as_the_engines_automa_did(monkeypatch, seed):
    variants = {"inn": seed & 2 > 0, "balanced_draws": seed & 4 > 0, "pets": seed & 8 > 0}
    onlooker = beside(monkeypatch, seed, 1 + seed % 3, **variants)
    onlooker.finish()
    game = onlooker.seen.game
    assert not onlooker.seen.pauses
    assert side_of(onlooker.me, onlooker.real) == side_of(game.state.players[AI])
    assert f"scores {game.scores()[AI]} points" in said(onlooker.session)


def test_a_value_is_asked_for_once_and_kept_for_the_next_game(monkeypatch, tmp_path):
    first = beside(monkeypatch, 3, notebooks=tmp_path)
    first.finish()
    first.session.save(tmp_path / "game.json")
    values = [text for text in first.asked if text.startswith(("What does", "What is the"))]
    assert values
    assert len(values) == len(set(values))
    second = beside(monkeypatch, 3, notebooks=tmp_path)
    second.finish()
    assert not set(values) & set(second.asked)
    assert len(second.asked) / second.seen.game.state.round < 16


@pytest.mark.parametrize(("mode", "answers"), [("quick", 25), ("full", 45)])
def test_every_answer_can_be_undone_and_resumed(mode, answers, tmp_path):
    onlooker = count_answers.beside(mode, 5, inn=True)
    history = []
    for _ in range(answers):
        session = onlooker.session
        history.append((session.question, session.instructions, session.summary()))
        onlooker.answer()
        session.save(tmp_path / "game.json")
        onlooker.session = load_companion(tmp_path / "game.json")
    session = onlooker.session
    for before in reversed(history):
        assert session.undo()
        assert (session.question, session.instructions, session.summary()) == before


OPENING = ("6 4 4 4 3", "blue red", "blue", "blue", "blue", "yellow")
"""The Automa draws four blue cards and a red one."""


def test_it_says_what_to_move_and_why():
    session = answered("1 5 3 3 4", "red, brown")
    assert "brown card from the right pile" in session.instructions[0].text
    assert session.instructions[0].why == "It takes the back with the higher pip value."
    assert session.question.text == "What colour is now on top of the right pile?"


def test_it_asks_for_no_card_when_pips_decide():
    session = answered(*OPENING, TAKE_TURN)
    while "its red card" not in said(session):
        assert session.question.text.endswith("What now?")
        session.answer(TAKE_TURN)
    assert not session.notes()


def test_a_card_that_we_lack_is_asked_about_by_its_typed_name():
    session = answered(*OPENING, inn=True)
    assert session.question.text.startswith("Look at the Automa's first blue card from the left")
    session.answer("Glover")
    assert session.question.text == "What is the Glover's icon?"
    session.answer("arrow")
    session.answer(" the BISHOP ")
    assert "third blue card" in session.question.text
    assert [note.label for note in session.notes()] == ["Glover: icon"]


@pytest.mark.parametrize(
    "text", ["Glover 6", "Glover, 6 guilders", "6 Glover", "Glover (6)", "Glover, ƒ6", "Glover 6g"]
)
def test_one_answer_gives_a_name_and_a_price(text):
    session = answered(*OPENING, text, inn=True)
    assert session.question.text == "What is the Glover's icon?"
    session.answer("arrow")
    assert [note[1:] for note in session.notes()] == [
        ("Glover: icon", "arrow"),
        ("Glover: price", "6"),
    ]


@pytest.mark.parametrize(("text", "cause"), [("Glover 5", "No card costs 5"), ("6", "the name")])
def test_a_card_with_an_impossible_price_or_no_name_is_refused(text, cause):
    with pytest.raises(BadAnswer, match=cause):
        answered(*OPENING, text, inn=True)


def test_a_second_price_for_a_card_that_it_holds_is_refused():
    session = answered(*OPENING, "Glover 0", "arrow", inn=True)
    with pytest.raises(BadAnswer, match="already has the Glover, at a price of 0"):
        session.answer("the glover 6")
    session.answer("Glover 0")
    assert "third blue card" in session.question.text


def test_a_first_game_asks_under_twenty_questions_a_round(monkeypatch):
    asked = rounds = 0
    for seed in range(4):
        onlooker = beside(monkeypatch, seed)
        onlooker.finish()
        asked, rounds = asked + len(onlooker.asked), rounds + onlooker.seen.game.state.round
    assert asked / rounds < 20


def test_its_threats_and_canals_can_be_corrected():
    session = answered(*OPENING, CORRECT, "threats", "red", "2", CORRECT, "canal", "right", "5")
    assert "top statue" in session.question.text
    session.answer("7")
    assert session.summary()[0].lines[3:6] == (
        "Canals: left 0, right 5",
        "Threats: 1 blue and 2 red",
        "Statues: 7",
    )


def test_a_harm_that_takes_nothing_says_so():
    session = answered(*OPENING, CORRECT, "guilders", "0", HARMED, "It loses guilders", "2")
    assert said(session) == "It has none to lose."


def test_a_harm_and_a_correction_change_its_side():
    session = answered(*OPENING, HARMED, "Beggar", "2", CORRECT, "guilders", "11")
    assert session.summary()[0].lines[:2] == ("5 points, 11 guilders", "3 spare workers")
    session.answer(HARMED)
    session.answer("Vandal")
    assert said(session) == "It has none to lose."


@pytest.mark.parametrize("text", ["35246", "3, 5, 2, 4, 6", "red 4 Blue 3 y6 brown 5 purple 2"])
def test_dice_are_read_as_people_type_them(text):
    assert read_dice(text) == {"blue": 3, "brown": 5, "purple": 2, "red": 4, "yellow": 6}


@pytest.mark.parametrize("text", ["", "1 2 3 4", "1 2 3 4 7", "red 1 2 3 4 5", "1 2 3 4 5 6"])
def test_bad_dice_are_refused_and_nothing_changes(text):
    session = answered()
    question = session.question
    with pytest.raises(BadAnswer):
        session.answer(text)
    assert session.question == question


@pytest.mark.parametrize("name", ["Theologian", "Theatre Owner", "Glover"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_name_is_one_card_with_or_without_its_article(name, order):
    first, second = (name, f"The {name}")[::order]
    session = answered(*OPENING, f"{first} 3", "arrow", second, inn=True)
    assert "third blue card" in session.question.text
    assert [note.label for note in session.notes()] == [f"{first}: icon", f"{first}: price"]
