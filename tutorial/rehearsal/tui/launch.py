"""Runs the application, and leaves the terminal and the save in good order."""

import sys
from pathlib import Path

from rehearsal.games import DEFAULT_GAME
from rehearsal.scene import clean
from rehearsal.signals import on_kill
from rehearsal.tui.app import RehearsalApp, Start
from rehearsal.tui.terminal import TerminalApp


def run_tui(start: Start | None = None, game: str = DEFAULT_GAME, pack: Path | None = None) -> int:
    app = TerminalApp(start, game, pack)
    with on_kill(app.stop):
        app.run()
        return _leave(app) or app.return_code or 0


def _leave(app: RehearsalApp) -> int:
    if app.failure is not None and app.session is not None:
        from rehearsal.controller.crash_report import rescue

        raise rescue(app.session, app.failure)
    saved = app.nav.close()
    if app.failure is not None:
        raise app.failure
    for each in saved:
        if each.farewell:
            print(clean(each.farewell), file=sys.stderr if each.problem else sys.stdout)
    return int(any(each.problem for each in saved))
