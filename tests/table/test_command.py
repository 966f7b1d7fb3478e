"""`rehearsal conduct` in plain lines."""

import asyncio
import io
import re
import socket
import sys

import pytest

from rehearsal.cli import main
from rehearsal.controller.sessions.table_opening import last_table
from tests.table.tables import LOOPBACK, Phone, new_client
from tests.tui.driving import sync


@pytest.fixture
def conduct(monkeypatch, capsys):
    def run(flags, *lines, code=0):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{each}\n" for each in lines)))
        assert main(["conduct", "--plain", *flags.split()]) == code
        out, err = capsys.readouterr()
        return err if code else out

    return run


def test_the_whole_lesson_shows_no_secret_and_nothing_listens(conduct, monkeypatch):
    monkeypatch.setattr(socket.socket, "listen", lambda *_: pytest.fail("something listens"))
    lines = "jump red-leaves", *["do"] * 4, "play on"
    out = conduct("--names [/b],<i>,=1+1", "phones", *["do"] * 70, *lines)
    assert "nothing is listening" in out and "Use worker" not in out
    assert "Read aloud: [/b] sends a worker" in out and "For the conductor, not read aloud" in out
    assert "Goodbye to Red" in out and "Playing on from the lesson" in out


def test_enter_never_plays_a_persons_move_and_do_does(conduct):
    out = conduct("--names Anna,Ben", "jump blue-plan-1", *[""] * 5)
    assert "Step 19 of" in out and "Type do when Anna has moved." in out
    assert "This move is Anna's" in out and "Anna places a worker" not in out
    assert "Anna places a worker" in conduct("--names Anna,Ben", "jump green-plan-1", "do")


def test_a_roll_can_be_typed_as_soon_as_it_is_read_out(conduct):
    out = conduct("--names Anna", "jump blue-performs", "3 3")
    assert "Read aloud: The dice add 6" in out and "Read aloud: That is the top level" in out


def test_return_ends_a_look_back(conduct):
    out = conduct("--names Anna", "jump blue-performs", "3 3", "jump planning", "return", "return")
    assert re.search(r"(?s)How planning works.*type return.*The dice add 6.*This is where", out)


def test_a_secret_is_shown_only_behind_the_curtain(conduct):
    assert "Use worker" not in conduct("--names Anna,Ben", "jump green-plan-1", "secret", "no", "")
    out = conduct("--names Anna,Ben", "jump green-plan-1", "secret", "", "", "do")
    assert re.search(r"(?s)Pass the laptop to Anna.*Use worker 5.*hide it.*Ben plans to", out)
    assert "Type secret and a name" in conduct("--players 2", "jump advice", "secret")


def test_a_hidden_secret_leaves_the_terminal_and_its_scrollback(conduct, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    out = conduct("--names Anna,Ben", "jump green-plan-1", "secret", "", "")
    before, _, after = out.rpartition("\x1b[2J\x1b[3J")
    assert "Use worker 5" in before and "Use worker" not in after


def test_the_table_check_names_the_step(conduct):
    out = conduct("--names Anna", "jump planning", "check", "check anna 1 wood", "check zed 1 wood")
    assert "Anna: money 5, animal 1, wood 2" in out and "type board all" in out
    assert "Tchaikovsky" not in out and "Tchaikovsky" in conduct("--names Anna", "board all")
    assert "“Anna's gift”. Perhaps this was missed: gain 1 wood." in out and "Who is that?" in out


def test_finishing_leaves_nothing_to_resume(conduct):
    assert "Enjoy the rest" in conduct("--players 4", "jump finale", "finish", "check")
    assert last_table() is None


def test_only_an_unfinished_table_is_told_how_to_bring_its_phones_back(conduct):
    flags = f"--players 2 --phones --host {LOOPBACK} --port 0"
    assert "bring the phones back" in conduct(flags, "jump finale", "play on")
    assert "bring the phones back" not in conduct(flags, "jump finale", "finish")


def test_print_writes_the_file_and_starts_no_table(conduct, tmp_path):
    assert "print" in conduct(f"--players 3 --print {tmp_path}/script.html")
    assert (tmp_path / "script.html").stat().st_size and last_table() is None


def test_bruges_has_its_lesson_and_free_games(conduct):
    assert "table of 1 person" in conduct("--game bruges", *["do"] * 5)
    assert "Pass the laptop" in conduct("--game bruges --free --players 3")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--players 5", "seats 1 to 4"),
        ("--players 1 --names A,B", "2 names for 1 person"),
        ("--names A,B --conductor C", "Choose A or B"),
        ("--port 8000", "go with --phones"),
        ("--phones --host 127.0.0.1 --port 70000", "A port goes from"),
        ("--players 2 --bots 1", "add --free"),
        ("--game bruges --players 3", "add --free"),
        ("--resume", "no unfinished table"),
    ],
)
def test_bad_flags_name_their_cause(conduct, flags, cause):
    assert cause in conduct(flags, code=1)


def test_a_busy_port_does_not_stop_the_lesson(conduct):
    with socket.create_server((LOOPBACK, 0)) as other:
        out = conduct(f"--phones --host {LOOPBACK} --port {other.getsockname()[1]}", "")
    assert "is busy" in out and "Step 2 of" in out


async def start(*flags):
    command = ("-m", "rehearsal", "conduct", "--plain", "--phones", "--host", LOOPBACK, *flags)
    pipe = asyncio.subprocess.PIPE
    app = await asyncio.create_subprocess_exec(sys.executable, *command, stdin=pipe, stdout=pipe)
    opening = await told(app, "Each link")
    assert f"Listening on http://{LOOPBACK}:" in opening
    return app, re.findall(r"http://\S+", opening)


async def told(app, text):
    return (await asyncio.wait_for(app.stdout.readuntil(text.encode()), 60)).decode()


@sync
async def test_phones_play_and_come_back_after_the_app_is_killed():
    app, links = await start("--names", "Anna,Ben", "--port", "0")
    async with new_client() as client:
        app.stdin.write(b"jump green-plan-1\n")
        await told(app, "secret for Anna")
        phone = await Phone(client, links[1]).join()
        assert (await phone.ask("move", text="place 5 repair"))["kind"] == "done"
        assert "worker 5" not in await told(app, "Ben plans to perform\n")
        app.stdin.write(b"do\n")
        await told(app, "Blue plans a Salon visit\n")
        app.kill()
        await app.wait()
        app, again = await start("--resume")
        assert again == links
        assert (await Phone(client, links[1]).join()).state["progress"] > phone.state["progress"]
        await app.communicate(b"quit\n")
    assert app.returncode == 0


def test_a_table_that_was_killed_is_offered_again(conduct, monkeypatch):
    conduct("--names Ada,Bo,Cy", "jump 5")
    old = last_table().path
    assert f"rehearsal resume {old}" in conduct("--names Ada,Bo,Cy --free", "quit")
    monkeypatch.setattr("rehearsal.commands.conduct._can_ask", lambda nav: True)
    newest = last_table().path
    assert "1. Carry on: Luthier for 3" in conduct("--names Ada,Bo,Cy", "1")
    assert last_table().path == newest
