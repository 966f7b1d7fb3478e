"""Replaces a file whole or not at all, and says why that failed."""

import errno
import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

_ADVICE = {
    errno.ENOSPC: "the disk is full. Free some space",
    errno.EDQUOT: "your share of the disk is full. Free some space",
    errno.EFBIG: "the system does not allow a file that large. Choose another folder",
    errno.EROFS: "the disk is read-only. Choose another folder",
    errno.EACCES: "the folder is read-only. Allow writing there, or choose another folder",
    errno.EPERM: "the folder is read-only. Allow writing there, or choose another folder",
    errno.EISDIR: "that is a folder. Give the name of a file",
    errno.ENOTDIR: "part of that path is a file, not a folder. Choose another place",
    errno.EEXIST: "part of that path is a file, not a folder. Choose another place",
}
_TEMPORARY = ".tmp"
_IN_USE = (5, 32, 33)
"""What Windows says on replacing a file that Excel, or for a moment a virus scanner, has open."""
_PAUSES = (0.01, 0.05, 0.1, 0.2)


def why_unwritable(error: OSError) -> str:
    """The cause of a failed write and what to do, to follow a colon."""
    if _in_use(error):
        return "another program, such as Excel, has the file open or locked. Close it there."
    return f"{_ADVICE.get(error.errno or 0, error.strerror or error)}."


def write_atomically(path: Path, data: bytes, backup: Path | None = None) -> None:
    """`path` is always the old file or the new one. With `backup`, the old one is kept there."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = _temporary(path)
    try:
        with temporary.open("xb") as file:
            with suppress(OSError):
                shutil.copymode(path, temporary)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if backup is not None:
            _keep(path, backup)
        _replace(temporary, path)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise


def sweep(path: Path) -> None:
    """Remove what killed writers of `path` left behind. Only the holder of its lock may."""
    with suppress(OSError):
        for name in os.listdir(path.parent):
            if name.startswith(f".{path.name}~") and name.endswith(_TEMPORARY):
                os.unlink(path.parent / name)


def _in_use(error: OSError) -> bool:
    return error.filename2 is not None and getattr(error, "winerror", None) in _IN_USE


def _replace(source: Path, target: Path) -> None:
    for pause in _PAUSES:
        try:
            return os.replace(source, target)
        except OSError as error:
            if not _in_use(error):
                raise
            time.sleep(pause)
    return os.replace(source, target)


def _temporary(path: Path) -> Path:
    return path.parent / f".{path.name}~{os.urandom(4).hex()}{_TEMPORARY}"


def _keep(path: Path, backup: Path) -> None:
    temporary = _temporary(path)
    try:
        try:
            os.link(path, temporary)
        except OSError:  # such as on a memory stick, which has no hard links
            shutil.copyfile(path, temporary)
        _replace(temporary, backup)
    finally:
        temporary.unlink(missing_ok=True)
