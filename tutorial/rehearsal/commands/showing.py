"""Opens a session or a page on the full screen, or in plain lines."""

from __future__ import annotations

import codecs
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from rehearsal.controller.navigator import Navigator
from rehearsal.controller.reply import Reply
from rehearsal.games import DEFAULT_GAME

if TYPE_CHECKING:
    from rehearsal.controller.session import Session


def wants_plain(args: Namespace) -> bool:
    """The full screen needs a UTF-8 terminal on all three streams: it is drawn on the third."""
    streams = (sys.stdin, sys.stdout, sys.stderr)
    if args.plain or os.environ.get("TERM") == "dumb" or not all(s and s.isatty() for s in streams):
        return True
    return codecs.lookup(sys.stderr.encoding).name != "utf-8"


def show(session: Session, args: Namespace) -> int:
    return launch(lambda nav: nav.play(session), args, session.game.name, session.pack)


def launch(
    start: Callable[[Navigator], Reply | None],
    args: Namespace,
    game: str = DEFAULT_GAME,
    pack: Path | None = None,
) -> int:
    if wants_plain(args):
        from rehearsal.plain.loop import run_lines

        nav = Navigator("lines", game, pack)
        return run_lines(nav, lambda: start(nav))
    from rehearsal.tui.launch import run_tui

    return run_tui(lambda app: start(app.nav), game, pack)
