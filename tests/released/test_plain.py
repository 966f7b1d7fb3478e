"""Transcripts of plain lines, in which every released word is typed."""

import io
import shlex
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

import pytest

from rehearsal.cli import main
from tests.released.steady import steady_home

TABLE = "conduct --seed 1 --names Anna,Ben,Cleo"
TRANSCRIPTS = {
    "menu": {"--plain": "nonsense|drills|quit"},
    "lesson": {
        "learn --seed 1": "|tour|jump|jump 14|hint|dance|place 1 salon|try|back|do it|jump 49|do"
        "|jump 64|do it for me|exit",
        "resume": "quit",
    },
    "bruges-lesson": {"learn --game bruges --seed 1": "||jump 12|what if|undo|do|quit"},
    "auto": {"learn --auto": "", "learn --auto --game bruges": ""},
    "drills": {
        "drills --list": "",
        "drills gather-first": "hint|open repair|instead|open roughing|rough cello|quit",
    },
    "luthier": {
        "solo --seed 1": "help|1|1|1|1|1|1|moves salon|why|board|look salon|card chopin|explain|?"
        "|rules tie|rule patience|differs chopin|log|undo|undo anyway|quit"
    },
    "bruges": {"solo bruges --seed 1": "1|undo|1|1|1|1|1|moves house|board all|log|quit"},
    "hot-seat": {"solo --players 2 --seed 1": "|1|1|1||quit"},
    "replay": {
        "replay bruges.json --step": "|next|back|round|back round|9|seat|board canals|end|start"
    },
    "my-box": {"cards": "chopin|chopin: prestige = 6|quit"},
    "companion": {
        "companion --seed 1": "help|names|Vienna|again|board|values|wrong 1|undo|quit",
        "companion bruges --seed 1": "9|3 5 2 4 6|back|exit",
    },
    "conductor": {
        TABLE: "help||asides|asides on|speech off|jump 18|secret|||check|check Anna 1 wood|do|back"
        "|return|phones|replace Anna|print script.html|quit"
    },
    "table-game": {f"{TABLE} --free --game bruges": "|help|1|phones|quit"},
    "one-line": {"rules tie": "", "check luthier.json": "", "pack new mine": "", "results": ""},
}


class Echo(io.StringIO):
    """Input that shows in the transcript, as it does on a terminal."""

    def readline(self):
        line = super().readline()
        print(f"> {line}".rstrip() if line else "(end of input)")
        return line


@pytest.mark.parametrize("name", TRANSCRIPTS)
def test_transcript(name, snapshot):
    said = io.StringIO()
    with steady_home() as mask, redirect_stdout(said), redirect_stderr(said):
        for words, typed in TRANSCRIPTS[name].items():
            print(f"$ rehearsal {words}")
            with patch("sys.stdin", Echo(typed and typed.replace("|", "\n") + "\n")):
                print(f"(exit {main(shlex.split(words))})")
    assert mask(said.getvalue()) == snapshot
