"""Shows a session on the full screen, or in plain lines."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rehearsal.controller.session import Session


def wants_plain(args: Namespace) -> bool:
    """A pipe or a dumb terminal cannot show the full screen, whatever was asked."""
    terminal = sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    return bool(args.plain) or not terminal


def show(session: Session, args: Namespace) -> int:
    if wants_plain(args):
        from rehearsal.plain.loop import run_plain

        return run_plain(session)
    from rehearsal.tui.launch import run_tui

    return run_tui(lambda app: app.play(session), session.game.name, session.pack)
