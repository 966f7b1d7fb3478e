import json

import pytest

from rehearsal.controller.pages.review import open_replay
from rehearsal.controller.sessions.replay import Replay
from rehearsal_engine import ONLOOKER
from tests.commands.typing_in import command
from tests.controller.finished import finish, finished, position
from tests.tui.driving import LARGE, SMALL, drive, sync


def after_a_rule_change():
    game = finished()
    game.moves[10] = "a move that is no more"
    return game


@pytest.mark.parametrize(("name", "size"), [("luthier", SMALL), ("bruges", LARGE)])
@sync
async def test_stepping_by_move_by_round_and_to_the_ends(name, size):
    game = finished(name)
    last = len(game.moves)
    async with drive(size=size) as screen:
        await screen.open(lambda nav: open_replay(nav, game))
        await screen.press("left", "right", "right", "right", "left")
        assert screen.shows(f"Move 2 of {last}")
        await screen.press("pagedown", "pagedown", "pagedown")
        start, page = screen.app.session.replay.at, screen.text
        assert position(game, start).state.round == position(game, start - 1).state.round + 1
        await screen.press("right", "tab", "up", "pageup")
        assert screen.text == page
        await screen.press("end", "right")
        assert screen.shows(f"Move {last} of {last}")
        assert screen.shows("wins this time")
        await screen.click("━┿")
        assert screen.app.session.replay.at < last
        await screen.pilot.resize_terminal(3, 3)
        await screen.press("home")
        await screen.pilot.resize_terminal(*size)
        await screen.settle()
        assert screen.shows("Move 0 of")


def test_an_unfinished_table_is_only_ever_seen_as_an_onlooker():
    game = position(finished(players=2), 40)
    replay = Replay(game)
    for move in range(replay.last + 1):
        replay.go(move)
        replay.next_seat()
        assert replay.frame().view["table"] == position(game, move).view(ONLOOKER)["table"]
        assert replay.frame().seat == ONLOOKER


def test_plain_stepping_and_any_seat_of_a_finished_table():
    save = finish(finished(players=2))
    lines = ["", "", "back", "12", "seat", "round", "board", "what", "end", "start"]
    code, out, _ = command("replay", save, "--step", lines=lines)
    moves = [int(row.split()[1]) for row in out.splitlines() if row.startswith("Move ")]
    assert code == 0
    assert moves[:6] == [0, 1, 2, 1, 12, 12]
    assert 12 < moves[6] < moves[7] == len(finished(players=2).moves)
    assert "as an onlooker sees it" in out
    assert "as Blue sees it" in out


@sync
async def test_after_a_rule_change_the_screen_says_so_and_shows_the_end():
    async with drive() as screen:
        await screen.open(lambda nav: open_replay(nav, after_a_rule_change()))
        await screen.press("left", "pageup")
        assert screen.shows("The rules have changed")
        assert screen.shows(f"★{finished().scores()['ai']}")


def test_after_a_rule_change_plain_lines_do_too(tmp_path):
    save = tmp_path / "old.json"
    after_a_rule_change().save(save)
    code, out, _ = command("replay", save)
    assert code == 0
    assert "The rules have changed" in out
    assert "Final score" in out
    data = json.loads(command("replay", save, "--json").out)
    assert (data["replayed"], data["scores"]) == (False, finished().scores())
    assert "cannot be reviewed" in command("review", save).err
    assert "The rules have changed" in command("replay", save, "--step").out


def test_plain_results_say_what_a_number_does_and_how_to_step_a_second_replay():
    finish(finished())
    out = command("results", lines=["replay 1", "leave", "replay 1"]).out
    assert "Type a number to review, or quit." in out
    assert out.count("Enter goes on and back goes back") == 2
