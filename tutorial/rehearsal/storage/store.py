"""One of the app's small files. A fault never stops a game, and is never kept quiet."""

import os
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from rehearsal.storage import notices
from rehearsal_store import read_file, write_file

T = TypeVar("T")
_reported: set[str] = set()


class Store(Generic[T]):
    """A file of JSON that fits `kind`, or of text if that is `str`. `what` names it to the user."""

    def __init__(self, path: Path, kind: type[T], what: str) -> None:
        self.path, self._kind, self._what = path, kind, what
        self.problem = ""
        """What last went wrong. It is put among the notices too, once."""
        self._replaceable = True

    def load(self) -> T:
        """Raises OSError, or ValueError for a damaged file, which it leaves where it is."""
        return read_file(self.path, self._kind)

    def read(self, default: T) -> T:
        """`default` if the file is missing, damaged or out of reach."""
        self._replaceable = True
        try:
            return self.load()
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._replaceable = False
            self.report(f"Could not open {self._what} in {self.path}: {error.strerror}.")
        except ValueError as error:
            self.set_aside(str(error))
        return default

    def write(self, value: T, *, private: bool = False) -> bool:
        """False if it failed, or if it would replace a file that `read` could not take or keep."""
        from rehearsal_store.atomic import why_unwritable

        if not self._replaceable:
            return False
        try:
            if private:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.parent.chmod(0o700)
            write_file(self.path, value)
            if private:
                self.path.chmod(0o600)
        except OSError as error:
            self.report(f"Could not save {self._what} to {self.path}: {why_unwritable(error)}")
            return False
        return True

    def set_aside(self, cause: str) -> None:
        """Move a damaged file to a name that no other has."""
        names = (self.path.with_suffix(f".damaged{n if n > 1 else ''}") for n in count(1))
        try:
            kept = self.path.rename(next(name for name in names if not os.path.lexists(name)))
        except OSError:
            kept, self._replaceable = self.path, False
        self.report(f"The file of {self._what} is damaged ({cause:.200}). It is kept as {kept}")

    def report(self, sentence: str) -> None:
        self.problem = sentence
        if sentence not in _reported:
            _reported.add(sentence)
            notices.add(sentence)


def json_files(folder: Path) -> list[Path]:
    try:
        return sorted(folder.glob("[!.]*.json"))
    except OSError:
        return []
