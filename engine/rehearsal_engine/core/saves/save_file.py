"""A save that one running game has to itself."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self

from rehearsal_engine.core import saves
from rehearsal_engine.core.errors import SaveError
from rehearsal_engine.core.files import Lock, sweep, why_unwritable
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.rules import AnyRules


class SaveInUse(SaveError):
    """Another copy of the app is playing this save."""


class SaveFile:
    """Holds a save's lock until closed. Opened on a backup, it writes to the save itself."""

    def __init__(self, path: Path) -> None:
        self._source = Path(os.path.realpath(path)) if os.path.islink(path) else path
        is_backup = self._source.suffix == saves.BACKUP
        if is_backup and not os.path.exists(self._source):
            raise SaveError(f"Names ending in {saves.BACKUP} are kept for backups. Choose another.")
        self.path = self._source.with_suffix("") if is_backup else self._source
        self._lock = Lock(self.path)
        # A save in a read-only folder can still be opened; each write then says why it fails.
        with suppress(OSError):
            if self.path.parent.is_dir():
                self.claim()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def claim(self) -> None:
        """Take the lock, if it is not ours yet. Raises OSError in a read-only folder."""
        if self._lock.held:
            return
        if not self._lock.acquire():
            raise SaveInUse(
                f"{self.path} is open in another copy of Rehearsal. Carry on there, "
                "or close that one first."
            )
        sweep(self.path)

    def read(self, rules_of: Callable[[str], AnyRules]) -> AnyGame:
        return saves.read(self._source, rules_of)

    def write(self, game: AnyGame) -> None:
        try:
            self.claim()
        except OSError as error:
            raise SaveError(f"Could not save to {self.path}: {why_unwritable(error)}") from error
        saves.write(game, self.path)
        self._source = self.path

    def close(self) -> None:
        self._lock.release()
