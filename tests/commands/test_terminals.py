"""Odd terminals, odd streams and signals, with the app in a process of its own."""

import errno
import io
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from select import select

import pytest

from rehearsal.cli import main
from rehearsal.plain.console import checked_streams, say
from rehearsal.storage.home import home
from rehearsal.tui.launch import _Decoder
from rehearsal_engine import load
from tests.commands.typing_in import command
from tests.tui.test_crash import LEAVES_THE_FULL_SCREEN, PATIENCE, read_until

pty = pytest.importorskip("pty")
termios = pytest.importorskip("termios")

APP = [sys.executable, "-m", "rehearsal"]
SOLO = ["solo", "--seed", "7"]
WITH_TEXT = hasattr(
    pytest.importorskip("textual.drivers.linux_driver"), "KITTY_REPORT_ASSOCIATED_TEXT"
)
CAPS_LOCK = b"\x1b[57358;65;65u" if WITH_TEXT else b"\x1b[57358;65u"
"""A terminal sends a key's text only to the versions of Textual that ask for it."""


def hear_hangups():
    """Even if the tests themselves run under `nohup`."""
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


@contextmanager
def in_terminal(*argv, stderr=None, **env):
    terminal, its_end = pty.openpty()
    termios.tcsetwinsize(terminal, (30, 100))
    streams = {"stdin": its_end, "stdout": its_end, "stderr": stderr or its_end}
    env = {**os.environ, "TERM": "xterm-256color", **env}
    with (
        open(terminal, "wb", buffering=0) as keys,
        open(its_end, "rb") as its_side,
        subprocess.Popen([*APP, *argv], env=env, preexec_fn=hear_hangups, **streams) as process,
    ):
        try:
            yield process, keys, its_side
        finally:
            process.kill()


def moves_saved():
    (save,) = home().glob("saves/*.json")
    return load(save).moves


def test_odd_input_does_no_harm_and_kill_saves_and_restores_the_terminal():
    with in_terminal(*SOLO) as (process, keys, its_side):
        read_until(keys.fileno(), b"type a move")
        keys.write(b"\x1b[1077;5u")  # Ctrl+T in a Cyrillic layout
        read_until(keys.fileno(), b"Hint: ")
        # A bad byte and its letter, rubbed out; a mouse report; Caps Lock; then the first move.
        keys.write(b"\xe9r\x7f" + b"\x1b[MC\x85*" + CAPS_LOCK + b"1\r")
        deadline = time.monotonic() + PATIENCE
        while not moves_saved():
            assert time.monotonic() < deadline
            if select([keys], [], [], 0.1)[0]:
                os.read(keys.fileno(), 65536)
        process.terminate()
        assert LEAVES_THE_FULL_SCREEN in read_until(keys.fileno(), b"Saved. Carry on")
        assert process.wait(PATIENCE) == 128 + signal.SIGTERM
        assert termios.tcgetattr(its_side)[3] & termios.ECHO


def test_closing_the_terminal_ends_the_app_in_good_order():
    with in_terminal(*SOLO) as (process, keys, _):
        read_until(keys.fileno(), b"type a move")
        keys.close()
        process.send_signal(signal.SIGHUP)
        assert process.wait(PATIENCE) == 128 + signal.SIGHUP
    assert moves_saved() == []
    assert not list(home().glob("saves/.*.lock"))


def test_the_app_ends_when_its_terminal_closes_without_a_signal():
    with in_terminal(*SOLO) as (process, keys, _):
        read_until(keys.fileno(), b"type a move")
        keys.close()
        assert process.wait(PATIENCE) == 128 + signal.SIGHUP
    assert not list(home().glob("saves/.*.lock"))


def test_killing_plain_lines_still_takes_typed_values_to_the_pack():
    with in_terminal("companion", "--seed", "4", "--plain") as (process, keys, _):
        keys.write(b"Cremona\n2\nchopin\nwinds\nboard\n")
        read_until(keys.fileno(), b"Tracker: ")
        process.terminate()
        assert process.wait(PATIENCE) == 128 + signal.SIGTERM
    assert "winds" in "".join(
        line
        for path in home().glob("packs/*/patrons.*")
        for line in path.read_text().splitlines()
        if "chopin" in line
    )


@pytest.mark.parametrize("how", [{"stderr": subprocess.DEVNULL}, {"PYTHONIOENCODING": "cp1252"}])
def test_where_the_full_screen_cannot_be_drawn_the_game_is_in_plain_lines(how):
    with in_terminal(*SOLO, **how) as (process, keys, _):
        keys.write(b"1\nquit\n")
        shown = read_until(keys.fileno(), b"Saved. Carry on")
        assert process.wait(PATIENCE) == 0
    assert b"\x1b" not in shown and b"\\u" not in shown
    assert len(moves_saved()) == 1


def test_an_old_mouse_report_is_a_click_and_a_letter_may_come_in_halves():
    decode = _Decoder("ignore").decode
    assert decode(b"\x1b[M \x85*\x1b[M#\x85*\xc3") == "\x1b[<0;101;10M\x1b[<0;101;10m"
    assert decode(b"\xa9") == "é"


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("argv", [["rules", "wood"], SOLO, ["--help"], ["--version"]])
def test_output_that_cannot_be_written_says_why(argv, monkeypatch, capsys):
    with open("/dev/full", "w") as full:
        monkeypatch.setattr(sys, "stdout", full)
        monkeypatch.setattr(sys, "stdin", io.StringIO())
        assert main(argv) == 1
    expected = "rehearsal: Could not write the output: No space left on device.\n"
    assert capsys.readouterr().err == expected


def test_a_closed_pipe_as_windows_reports_it_ends_quietly(monkeypatch, capsys):
    class Closed(io.FileIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    with Closed(os.devnull, "w") as pipe:
        monkeypatch.setattr(sys, "stdout", pipe)
        assert (main(["rules", "wood"]), capsys.readouterr().err) == (141, "")


@pytest.mark.parametrize(("stream", "word"), [("stdin", "input"), ("stdout", "output")])
def test_a_closed_stream_is_named(stream, word, monkeypatch, capsys):
    monkeypatch.setattr(sys, stream, None)
    assert main(SOLO) == 1
    assert f"standard {word} is closed" in capsys.readouterr().err


def test_a_question_needs_no_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    assert main(["rules", "wood"]) == 0


@pytest.mark.parametrize("suffix", [".yaml", ".yml", ".YML"])
def test_a_drill_may_be_named_as_its_file_is(suffix):
    assert command("drills", f"tie-break{suffix}") == command("drills", "tie-break")


def test_an_older_encoding_gets_an_arrow_that_it_has(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    with checked_streams():
        say("Händel: $2 → $5")
    assert sys.stdout.buffer.getvalue().strip() == b"H\xe4ndel: $2 -> $5"
