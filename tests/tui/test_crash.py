"""An unexpected error in the full screen, in a real terminal."""

import os
import re
import subprocess
import sys
from select import select

import pytest

from rehearsal_engine import load

pty = pytest.importorskip("pty")

BREAKS_ON_A_MOVE = """
import sys
from rehearsal.cli import main
from rehearsal.controller.sessions.free_play import FreePlay

FreePlay._move = lambda self, text: 1 / 0
sys.exit(main(["solo", "--seed", "7", "--save", sys.argv[1]]))
"""
PATIENCE = 60
LEAVES_THE_FULL_SCREEN = b"\x1b[?1049l"


def read_until(terminal, wanted):
    seen = b""
    while wanted not in seen:
        assert select([terminal], [], [], PATIENCE)[0], seen
        seen += os.read(terminal, 65536)
    return seen


def test_a_crash_restores_the_terminal_keeps_the_game_and_names_a_report(tmp_path):
    save = tmp_path / "game.json"
    terminal, its_end = pty.openpty()
    command = [sys.executable, "-c", BREAKS_ON_A_MOVE, str(save)]
    with subprocess.Popen(command, stdin=its_end, stdout=its_end, stderr=its_end) as process:
        os.close(its_end)
        try:
            read_until(terminal, b"type a move")
            os.write(terminal, b"1\r")
            shown = read_until(terminal, b"rehearsal replay")
            shown += b"" if shown.endswith(b"\n") else read_until(terminal, b"\n")
            process.wait(PATIENCE)
        finally:
            process.kill()
    os.close(terminal)
    after = shown.rpartition(LEAVES_THE_FULL_SCREEN)[2].decode()
    assert process.returncode != 0
    assert LEAVES_THE_FULL_SCREEN in shown
    assert "Sorry, something went wrong" in after
    assert b"Traceback" not in shown
    assert load(save).moves == []
    assert os.path.isfile(re.search(r"rehearsal replay (.+)", after)[1].strip())
