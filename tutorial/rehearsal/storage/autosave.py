"""Saves a session after every change, and says so plainly when it cannot."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from rehearsal.storage.save_index import shelve
from rehearsal_engine import SaveError
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.saves.save_file import SaveFile

SaveTo = Path | SaveFile | None
_GO_ON = " You can play on: saving is tried again after each move."


class Saveable(Protocol):
    kind: str
    game: AnyGame
    in_flight: tuple[AnyGame, str] | None

    @property
    def label(self) -> str: ...

    @property
    def finished(self) -> bool: ...


class Autosave:
    def __init__(self, session: Saveable, where: SaveTo) -> None:
        self._file = where if isinstance(where, SaveFile) else None
        self.path = where.path if isinstance(where, SaveFile) else where
        """None for a session that is not worth keeping, such as a drill."""
        self.problem = ""
        """Why the last save failed. Empty again once one succeeds."""
        self.later: Callable[[Callable[[], None]], object] | None = None
        """A front end may set this to put the write off until it has painted."""
        self._session = session
        self._due = False
        self._put_off: list[Callable[[], None]] = []
        self._shelved: tuple[str, bool] | None = None

    def request(self) -> None:
        self._due = True
        if self.later is None:
            self.flush()
        else:
            self.later(self.flush)

    def put_off(self, write: Callable[[], None]) -> None:
        """Do some lesser write when a save would be done: after the paint, if there is one."""
        if self.later is None:
            write()
        else:
            self._put_off.append(write)
            self.later(self.flush)

    def flush(self) -> None:
        self._save()
        while self._put_off:
            self._put_off.pop(0)()

    def _save(self) -> None:
        due, self._due = self._due, False
        if not due or self.path is None:
            return
        session = self._session
        try:
            self._file = self._file or SaveFile(self.path)
            self._file.write(session.game)
        except SaveError as error:
            self.problem = f"{error}{_GO_ON}"
            return
        self.problem = ""
        if self._shelved != (session.label, session.finished):
            self._shelved = (session.label, session.finished)
            shelve(self.path, session.label, session.kind, session.finished)

    def close(self) -> None:
        self.later = None
        self._due |= bool(self.problem) and self._session.in_flight is None
        self.flush()
        if self._file is not None:
            self._file.close()
            self._file = None

    @property
    def farewell(self) -> str:
        """What to say on leaving."""
        if self.problem:
            return f"Your latest moves are not saved. {self.problem.removesuffix(_GO_ON)}"
        if self._shelved is None or self._session.finished:
            return ""
        return "Saved. Carry on with: rehearsal resume"
