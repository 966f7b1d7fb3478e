import io
import re

import pytest

from rehearsal.controller.sessions.drill import start_drill
from rehearsal.plain.loop import run_plain
from rehearsal_engine import load
from tests.controller.positions import lesson, offering, placing, planning, solo


@pytest.fixture
def talk(monkeypatch, capsys):
    def talk(session, *lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{text}\n" for text in lines)))
        assert run_plain(session) == 0
        return capsys.readouterr().out

    return talk


def test_a_move_is_its_text_or_its_number_and_the_end_of_input_saves(talk):
    session = solo(planning)
    first = session.game.legal_moves()[0]
    assert "rehearsal resume" in talk(session, "1", "  PLACE 5 at the Guild \r")
    assert load(session.autosave.path).moves[-2:] == [first, "place 5 guild"]


@pytest.mark.parametrize("text", ["", "0", "999", "9" * 5000, "²", "xyzzy", "\x1b[2J"])
def test_enter_and_nonsense_play_nothing(talk, text):
    session = solo(planning)
    moves = session.game.moves[:]
    assert "\x1b" not in talk(session, text)
    assert session.game.moves == moves


def test_enter_passes_narration_but_not_a_move(talk):
    session = lesson()
    talk(session, "", "", "")
    assert (session.frame().progress[0], session.game.moves) == (2, [])


def test_quit_stops_reading(talk):
    session = solo()
    talk(session, "quit", "1")
    assert session.game.moves == []


@pytest.mark.parametrize(
    ("command", "phrase"),
    [
        ("help", "undo: take back"),
        ("moves", "Skill 5: take a patron"),
        ("board", "Market: Animal $2"),
        ("board pit", "Lute (strings), empty"),
        ("board moon", "There is no such place"),
        ("card pachelbell", "Era: baroque (printed)"),
        ("why place 2", "joins in a later round"),
        ("rules can I use inspiration instead of wood", "Inspiration"),
        ("explain", "See also"),
        ("log", "You play the"),
        ("hint", "[place "),
        ("jump", "Only a lesson"),
    ],
)
def test_each_command_answers(talk, command, phrase):
    silent = talk(solo(planning))
    assert talk(solo(planning), command).count(phrase) > silent.count(phrase)


def test_undo_needs_more_words_to_cross_a_roll(talk):
    session = solo(offering("perform"))
    moves = session.game.moves[:]
    assert "Type undo anyway" in talk(session, "1", "undo", "undo anyway")
    assert (session.game.moves, session.game.record.practice) == (moves, True)


def test_the_lesson_offers_a_what_if_and_jumps(talk):
    session = lesson(placing)
    told = talk(session, "place 1 balcony", "try", "undo", "jump", "jump 2")
    assert "Type try" in told
    assert "only a what-if" in told
    assert "(you are here)" in told
    assert session.frame().progress[0] == 2


def test_a_drill_is_told_and_solved(talk):
    told = talk(start_drill("luthier"), *["do"] * 12)
    assert told.index("Goal: ") < told.index("Solved with help")


def test_nothing_is_drawn_in_box_art(talk):
    session = solo(lambda game: game.state.round == 4)
    assert not re.findall(r"[←-➿]", talk(session, "board", "board all", "moves", "log"))


def test_a_long_list_is_told_by_kind_and_a_word_narrows_it(talk):
    session = solo(planning)
    legal = session.game.legal_moves()
    brief, _, narrowed = talk(session, "moves guild").partition("Type moves for all")
    assert len(re.findall(r"^\d+ to \d+\. ", brief, re.MULTILINE)) == 7 < len(legal)
    listed = re.findall(r"^(\d+)\. .*?\[(.*?)\]", narrowed, re.MULTILINE)
    assert listed == [(str(n), move) for n, move in enumerate(legal, 1) if "guild" in move]


def test_a_lesson_tells_each_event_once(talk):
    told = talk(lesson(lambda frame: frame.heading == "Red is Amati"), "")
    assert "Red plays Amati" in told
    assert "Red gains $20." not in told
    assert "Red gains $20." in talk(lesson(lambda frame: frame.heading == "Red is Amati"), "again")
    played = talk(lesson(placing), "place 5+1 perform").rpartition("Type moves for all")[2]
    assert played.count("Blue places") == 1
    assert "Done:" not in played
