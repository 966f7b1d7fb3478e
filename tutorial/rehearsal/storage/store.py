"""Reads and writes every small file. A fault never stops a game, and is never kept quiet.

The menu reads through this, so msgspec and the engine are imported only when they are needed.
"""

import json
import os
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

from rehearsal.storage import notices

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
        data = self.path.read_bytes()
        found: Any
        try:
            if self._kind is str:
                found = data.decode(json.detect_encoding(data), "surrogateescape")
            else:
                found = json.loads(data)  # which sees to a byte-order mark and to UTF-16
        except RecursionError as error:
            raise ValueError("it is nested too deeply") from error
        if type(found) is self._kind:
            return found
        import msgspec

        try:
            return msgspec.convert(found, self._kind)
        except msgspec.ValidationError as error:  # not a ValueError in every version
            raise ValueError(error) from error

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
        import msgspec

        from rehearsal_engine.core.files import why_unwritable, write_atomically

        if not self._replaceable:
            return False
        plain = msgspec.to_builtins(value, order="deterministic")
        text = plain if self._kind is str else json.dumps(plain, indent=1)
        try:
            if private:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.parent.chmod(0o700)
            write_atomically(self.path, text.encode(errors="surrogateescape"))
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
