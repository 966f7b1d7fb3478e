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
    session = app.session
    if session is None:
        if app.failure is not None:
            raise app.failure
        if app.companion is None:
            return 0
        app.companion.close()
        return _part(app.companion.farewell, app.companion.problem)
    if app.failure is not None:
        from rehearsal.controller.crash_report import rescue

        raise rescue(session, app.failure)
    session.close()
    return _part(session.autosave.farewell, session.autosave.problem)


def _part(farewell: str, problem: str) -> int:
    if farewell:
        print(clean(farewell), file=sys.stderr if problem else sys.stdout)
    return 1 if problem else 0
