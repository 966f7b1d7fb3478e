"""Opens a session or a page on the full screen, or in plain lines."""

from __future__ import annotations

import codecs
import gc
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from rehearsal.controller.navigator import Navigator
from rehearsal.controller.reply import Reply
from rehearsal.games import DEFAULT_GAME

if TYPE_CHECKING:
    from argparse import Namespace

    from rehearsal.controller.session import Session

HIGHEST_PORT = 65535


def wants_plain(args: Namespace) -> bool:
    return args.plain or not has_terminal()


def has_terminal() -> bool:
    """The full screen needs a UTF-8 terminal on all three streams: it is drawn on the third."""
    streams = (sys.stdin, sys.stdout, sys.stderr)
    if os.environ.get("TERM") == "dumb" or not all(s and s.isatty() for s in streams):
        return False
    return codecs.lookup(sys.stderr.encoding).name == "utf-8"


def show(session: Session, args: Namespace) -> int:
    return launch(lambda nav: nav.play(session), args, session.game.name, session.pack)


def launch(
    start: Callable[[Navigator], Reply | None],
    args: Namespace,
    game: str = DEFAULT_GAME,
    pack: Path | None = None,
    *,
    phones_at_once: bool = True,
) -> int:
    """Without `phones_at_once`, `start` itself offers the phones when there is a table for them."""

    def begin(nav: Navigator) -> Reply | None:
        reply = start(nav)
        if phones_at_once:
            offer_phones(nav, args)
        return reply

    if wants_plain(args):
        from rehearsal.plain.loop import run_lines

        nav = Navigator("lines", game, pack)
        return run_lines(nav, lambda: begin(nav))
    from rehearsal.tui.launch import run_tui

    return run_tui(lambda app: begin(app.nav), game, pack)


def check_phone_flags(args: Namespace) -> None:
    from rehearsal_engine import SetupError

    if not args.phones and (args.host or args.port is not None):
        raise SetupError("--host and --port go with --phones.")
    if not 0 <= (args.port or 0) <= HIGHEST_PORT:
        raise SetupError(f"A port goes from 1 to {HIGHEST_PORT}, or is 0 for any free one.")


def offer_phones(nav: Navigator, args: Namespace) -> None:
    if getattr(args, "phones", False) and nav.activity is not None:
        from rehearsal.web.server import Phones

        Phones(nav, args.host, args.port)
        gc.freeze()  # or a full collection of all that is loaded delays one move in twenty
