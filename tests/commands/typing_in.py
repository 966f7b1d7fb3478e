"""Runs a command in this process, with lines typed in."""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from rehearsal.cli import main


class Ran(NamedTuple):
    code: int
    out: str
    err: str


def command(*argv, lines=()):
    out, err, typed = io.StringIO(), io.StringIO(), "".join(f"{line}\n" for line in lines)
    with patch("sys.stdin", io.StringIO(typed)), redirect_stdout(out), redirect_stderr(err):
        return Ran(main([str(word) for word in argv]), out.getvalue(), err.getvalue())
