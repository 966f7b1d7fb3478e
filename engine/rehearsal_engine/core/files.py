"""Writing files so that a crash, or a second copy of the app, loses nothing."""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

from rehearsal_store.atomic import sweep, why_unwritable, write_atomically

__all__ = ["Lock", "sweep", "why_unwritable", "write_atomically"]


class Lock:
    """Keeps other programs, and other locks, off `path`. The system frees it if we are killed."""

    def __init__(self, path: Path) -> None:
        self._path = path.parent / f".{path.name}.lock"
        self._handle: int | None = None

    def __del__(self) -> None:
        self.release()

    @property
    def held(self) -> bool:
        return self._handle is not None

    def acquire(self) -> bool:
        """False if someone else holds it. Raises OSError if the folder cannot be written."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        flags = os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0)
        while self._handle is None:
            handle = os.open(self._path, flags, 0o666)
            if not _take(handle):
                os.close(handle)
                return False
            if self._names(handle):
                self._handle = handle
            else:  # its last holder removed the file while we were opening it
                os.close(handle)
        return True

    def release(self) -> None:
        if self._handle is not None:
            with suppress(OSError):
                if self._names(self._handle):
                    self._path.unlink()
            os.close(self._handle)
            self._handle = None

    def _names(self, handle: int) -> bool:
        try:
            return os.path.samestat(os.fstat(handle), self._path.stat())
        except FileNotFoundError:
            return False


def _take(handle: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Any other error means a drive without locks, where saving should still work.
        return error.errno not in (errno.EWOULDBLOCK, errno.EACCES)
    return True
