import shutil
from pathlib import Path

import pytest

from rehearsal.controller.assisted_moves import mostly_helped
from rehearsal.controller.results import Book, Result, Side, advice_after, read_book, suggestion
from rehearsal.games import playable_games
from rehearsal.games.levels import levels_of
from rehearsal.storage.home import home
from rehearsal_engine import new_game
from tests.commands.typing_in import command
from tests.controller.finished import finish, finished, one_move_left
from tests.controller.positions import solo
from tests.tui.driving import drive, sync


def result(level, won, practice=False):
    sides = (Side("Blue", 90, won), Side("AI", 80, not won))
    return Result("luthier", "Luthier", 0, True, sides, level, practice, "")


@pytest.mark.parametrize(
    ("newest_first", "suggested"),
    [
        ([("normal", True)], "hard"),
        ([("normal", False)], "normal"),
        ([("normal", False), ("normal", False)], "first game"),
        ([("normal", False), ("normal", True)], "normal"),
        ([("normal", False), ("hard", False)], "normal"),
        ([("first game", False), ("first game", False)], "first game"),
        ([("hard, 2 extra goals", True)], "hard, 2 extra goals"),
        ([("hard", True, True), ("first game", True)], "normal"),
    ],
)
def test_the_next_difficulty(newest_first, suggested):
    book = Book([result(*each) for each in newest_first], [])
    assert suggestion("luthier", book).level.name == suggested


@pytest.mark.parametrize("name", playable_games())
def test_every_level_can_be_played_and_the_default_game_is_one(name):
    assert all(new_game(name, 1, 1, **level.options).legal_moves() for level in levels_of(name))
    finish(finished(name))
    assert read_book().results[0].level == "normal"


def test_a_game_counts_once_however_often_it_is_finished(tmp_path):
    session, move = one_move_left(finished())
    shutil.copy(session.autosave.path, tmp_path / "copy.json")
    session.submit(move)
    session.undo(force=True)
    session.submit(session.game.legal_moves()[-1])
    session.close()
    assert "Final score" in command("resume", tmp_path / "copy.json", lines=[move]).out
    (only,) = read_book().results
    assert (only.practice, Path(only.save)) == (False, session.autosave.path)
    assert [side.score for side in only.sides] == list(finished().scores().values())


def test_a_damaged_result_is_shown_and_left_alone_and_play_goes_on():
    finish(finished())
    (path,) = (home() / "results").iterdir()
    path.write_text('{"game": ')
    finish(finished())
    finish(finished(seed=4), practice=True)
    out = command("results").out
    assert f"damaged, and is left as it is: {path}" in out
    assert "Practice." in out
    assert path.read_text() == '{"game": '


def test_a_record_that_cannot_be_written_does_not_stop_the_game():
    (home() / "results").write_text("in the way")
    assert "Final score" in command("resume", finish(finished())).out
    assert "No game has been finished yet." in command("results").out


@sync
async def test_the_suggestion_shows_at_the_final_score_and_is_preselected():
    finish(finished(seed=4))
    session, move = one_move_left(finished())
    async with drive(session) as screen:
        await screen.say(move)
        assert screen.shows("Next, try a step down: first game.")
        assert screen.shows("Total")
        await screen.click("Main menu")
        await screen.click("Results")
        assert screen.shows("Luthier: won 0 of 2 games")
        await screen.press("r")
        assert screen.shows("Move 0 of")
        await screen.press("escape", "escape")
        await screen.click("Play ")
        await screen.press("enter")
        assert screen.app.session.game.record.options["difficulty"] == "first-game"


@sync
async def test_a_result_whose_save_is_gone_says_so():
    finish(finished()).unlink()
    async with drive() as screen:
        await screen.click("Results")
        await screen.press("enter")
        assert screen.shows("Could not open")


def test_a_game_that_the_coach_played_is_marked_and_not_counted():
    session = solo()
    while not session.finished:
        session.do().wait()
    session.close()
    assert "coach made most of the moves" in advice_after(session.game)
    assert "With help." in command("results").out
    assert suggestion("luthier") is None


def test_a_move_of_the_coachs_that_was_taken_back_is_not_held_against_you():
    session = solo()
    move = session.do().wait().move
    assert mostly_helped(session.game)
    session.undo(force=True)
    session.submit(move)
    assert not mostly_helped(session.game)
