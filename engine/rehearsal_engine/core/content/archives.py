"""Reads zip files in memory, so that nothing in one is ever written to the disk.

A file in a zipped pack has the path `box.zip/lessons/first.md`, whatever folder was zipped.
"""

import io
import os
import stat
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from rehearsal_engine.core.content import limits
from rehearsal_engine.core.content.problems import quoted, refusal

if TYPE_CHECKING:
    from zipfile import ZipInfo

ZIP = ".zip"
HIDDEN = (".", "~", "__")
"""How the files that editors and systems leave begin: `.DS_Store`, `~$box.xlsx`, `__MACOSX`."""
SUBFOLDERS = ("components", "lessons", "drills", "rules", "guide", "schemas")
_READ = (".yaml", ".yml", ".csv", ".tsv", ".tab", ".txt", ".md", ".xlsx", ".xlsm", ".ods")
_CLUTTER = ("thumbs.db", "desktop.ini")
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_SMALLER = "Remove what the game does not need, such as pictures."


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ZIP and os.path.isfile(path)


def zipped(path: Path) -> bytes | list[str] | None:
    """What `path` holds if it is in a zipped pack, or is one: its bytes, or a folder's names."""
    archive = next(filter(is_zip, (path, *path.parents)), None)
    if archive is None:
        return None
    status = archive.stat()
    files = _pack_in(archive, (status.st_ino, status.st_mtime_ns, status.st_size))
    inner = path.relative_to(archive).parts
    if inner in files:
        return files[inner]
    depth = len(inner)
    return sorted({parts[depth] for parts in files if parts[:depth] == inner}) or None


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    """A file on the disk or in a zipped pack."""
    try:
        if isinstance(inner := zipped(path) if not is_zip(path) else None, bytes):
            data = inner
        # Opening a pipe or a device could wait for ever.
        elif inner or not stat.S_ISREG(path.stat().st_mode):
            raise refusal(path, 0, "This is not an ordinary file.", "Put a text file in its place.")
        else:
            with path.open("rb") as file:
                data = file.read(most + 1)
    except OSError as error:
        cause = f"This cannot be read: {error.strerror}."
        raise refusal(path, 0, cause, "Check its name and its permissions.") from error
    if len(data) > most:
        cause = f"This file is larger than the limit of {most // 10**6} MB."
        raise refusal(path, 0, cause, "Remove what the game does not need.")
    return data


def unzip(data: bytes, file: Path, wanted: Callable[[str], bool]) -> dict[str, bytes]:
    """Each file by its name. One that is not `wanted` is not unpacked, and is given as empty."""
    import zipfile
    import zlib

    files: dict[str, bytes] = {}
    room = limits.UNPACKED_BYTES
    try:
        if data.count(b"PK\x01\x02") > limits.ZIPPED_FILES:  # before the list of them is built
            cause = f"This goes past the limit of {limits.ZIPPED_FILES:,} files in a zip."
            raise refusal(file, 0, cause, _SMALLER)
        archive = zipfile.ZipFile(io.BytesIO(data))
        for member in archive.infolist():
            name = _name_of(member, file)
            if name in files:
                raise refusal(file, 0, f"This holds {quoted(name)} twice.", "Zip it again.")
            if name.endswith("/"):
                continue
            files[name] = b""
            if not wanted(name):
                continue
            # The other methods of packing cannot be made to stop at the limit.
            usual = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
            if member.flag_bits & _ENCRYPTED or not usual:
                cause = "This has a password, or an unusual kind of compression."
                raise refusal(file, 0, cause, "Unzip it yourself, and use the folder.")
            with archive.open(member) as packed:
                files[name] = packed.read(room + 1)
            if (room := room - len(files[name])) < 0:
                raise too_large_unpacked(file)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        cause = "This is damaged, or is not really a zip file or a workbook."
        raise refusal(file, 0, cause, "Save, copy or download it again.") from error
    return files


def too_large_unpacked(file: Path) -> Exception:
    cause = f"Unpacked, this is larger than the limit of {limits.UNPACKED_BYTES // 10**6} MB."
    return refusal(file, 0, cause, "Remove what the game does not need.")


def _name_of(member: "ZipInfo", file: Path) -> str:
    name = member.filename.replace("\\", "/")
    if not member.flag_bits & _UTF8_NAME:  # macOS writes UTF-8 without saying so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    is_link = stat.S_ISLNK(member.external_attr >> 16)
    if is_link or ".." in name.split("/") or name.startswith("/") or name[1:3] == ":/":
        cause = f"{quoted(name)} is a link, or leads outside the pack."
        raise refusal(file, 0, cause, "Copy the file into the folder, and zip it again.")
    return name


def _is_shown(name: str) -> bool:
    parts = PurePosixPath(name.lower()).parts
    return bool(parts) and not any(part.startswith(HIDDEN) or part in _CLUTTER for part in parts)


@lru_cache(maxsize=4)
def _pack_in(archive: Path, version: object) -> dict[tuple[str, ...], bytes]:
    """The files by their path within the pack. `version` changes when the file does."""
    data = read_bytes(archive, limits.ZIP_BYTES)
    members = unzip(data, archive, lambda name: _is_shown(name) and name.lower().endswith(_READ))
    files = {PurePosixPath(name).parts: each for name, each in members.items() if _is_shown(name)}
    top = _top_folder(list(files), archive)
    return {parts[len(top) :]: each for parts, each in files.items() if parts[: len(top)] == top}


def _top_folder(paths: list[tuple[str, ...]], archive: Path) -> tuple[str, ...]:
    """The folder with the pack.yaml, or else the one that holds everything."""
    marked = [p[:-1] for p in paths if p[-1].lower().startswith(("pack.yaml", "pack.yml"))]
    highest = {folder for folder in marked if len(folder) == min(map(len, marked))}
    if len(highest) > 1:
        raise refusal(archive, 0, "This holds several packs.", "Zip each folder by itself.")
    if highest:
        return highest.pop()
    levels = zip(*(parts[:-1] for parts in paths), strict=False)
    common = tuple(names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels))
    return common[:-1] if common and common[-1].lower() in SUBFOLDERS else common
