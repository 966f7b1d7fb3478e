"""Shows a session on the full screen, or in plain lines."""

from __future__ import annotations

import codecs
import os
import sys
from argparse import Namespace
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rehearsal.controller.session import Session


def wants_plain(args: Namespace) -> bool:
    """The full screen needs a UTF-8 terminal on all three streams: it is drawn on the third."""
    streams = (sys.stdin, sys.stdout, sys.stderr)
    if args.plain or os.environ.get("TERM") == "dumb" or not all(s and s.isatty() for s in streams):
        return True
    return codecs.lookup(sys.stderr.encoding).name != "utf-8"


def show(session: Session, args: Namespace) -> int:
    if wants_plain(args):
        from rehearsal.plain.loop import run_plain

        return run_plain(session)
    from rehearsal.tui.launch import run_tui

    return run_tui(lambda app: app.play(session), session.game.name, session.pack)
