"""Saves a session after every change, and says so plainly when it cannot."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from rehearsal.controller.shelf import shelve
from rehearsal_engine import SaveError

if TYPE_CHECKING:
    from rehearsal.controller.session import Session


class Autosave:
    def __init__(self, session: Session, path: Path | None) -> None:
        self.path = path
        """None for a session that is not worth keeping, such as a drill."""
        self.problem = ""
        """Why the last save failed. Empty again once one succeeds."""
        self.later: Callable[[Callable[[], None]], object] | None = None
        """A front end may set this to put the write off until it has painted."""
        self._session = session
        self._due = False
        self._shelved: tuple[str, bool] | None = None

    def request(self) -> None:
        already_put_off = self._due
        self._due = True
        if self.later is None or already_put_off:
            self.flush()
        else:
            self.later(self.flush)

    def flush(self) -> None:
        due, self._due = self._due or bool(self.problem), False
        if not due or self.path is None:
            return
        session = self._session
        try:
            session.game.save(self.path)
        except SaveError as error:
            self.problem = f"{error} You can play on: saving is tried again after each move."
            return
        self.problem = ""
        if self._shelved != (session.label, session.finished):
            self._shelved = (session.label, session.finished)
            shelve(self.path, session.label, session.kind, session.finished)

    def close(self) -> None:
        self.later = None
        self.flush()
