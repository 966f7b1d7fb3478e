"""Writes and opens saves. The last good one always survives."""

from __future__ import annotations

import os
import shlex
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from rehearsal_engine.core.errors import SaveError, SetupError
from rehearsal_engine.core.files import why_unwritable, write_atomically
from rehearsal_engine.core.saves import encoding
from rehearsal_engine.core.saves.encoding import MAX_BYTES, Save
from rehearsal_engine.core.saves.opening import Impossible, open_game

if TYPE_CHECKING:
    from rehearsal_engine.core.game import AnyGame
    from rehearsal_engine.core.rules import AnyRules

BACKUP = ".bak"
"""Added to a save's name for the save before it."""
SET_ASIDE = ".old"
"""Added for a file that was saved over, but was not a save as the app writes them."""
_DETAIL_LENGTH = 200


def write(game: AnyGame, path: Path) -> None:
    try:
        document = encoding.encode(game)
    except UnicodeEncodeError as error:
        raise SaveError(f"Could not save to {path}: a name is not valid text.") from error
    store(document, path)


def store(document: bytes, path: Path) -> None:
    """Write any JSON object as a save: sealed, and with the one before it as the backup."""
    data = encoding.sealed(document)
    try:
        old = _contents(path) if path.is_file() else b""
        if data != old:
            write_atomically(path, data, _place_for(old, path))
    except OSError as error:
        kept = " The last save is safe." if os.path.isfile(path) else ""
        raise SaveError(f"Could not save to {path}: {why_unwritable(error)}{kept}") from error


def read(path: Path, rules_of: Callable[[str], AnyRules]) -> AnyGame:
    data = fetch(path)
    sealed = encoding.is_sealed(data)
    if encoding.is_newer(data):
        raise SaveError(f"{path} was saved by a newer version of Rehearsal. Upgrade to open it.")
    try:
        save = msgspec.json.decode(data, type=Save)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise damaged(path, "is damaged or is not a save", error if data else "empty") from error
    try:
        rules = rules_of(save.game)
    except SetupError as error:
        raise damaged(path, "is a save of a game that this version lacks", error) from error
    try:
        return open_game(save, rules, sealed)
    except Exception as error:  # an impossible position can fail anywhere in a game's rules
        fault = "was saved by a version whose rules do not fit" if sealed else "is damaged"
        named = isinstance(error, Impossible | msgspec.MsgspecError)
        raise damaged(path, fault, error if named else "its position is impossible") from error


def _contents(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(min(os.fstat(file.fileno()).st_size, MAX_BYTES))


def _place_for(old: bytes, path: Path) -> Path | None:
    """Where to keep what `path` holds now. A damaged file never replaces a good backup."""
    if os.path.exists(path) and not os.path.isfile(path):
        raise SaveError(f"Could not save to {path}: that is a folder or a device, not a file.")
    if encoding.is_newer(old):
        raise SaveError(f"{path} holds a save from a newer version, so it was left as it is.")
    if encoding.is_sealed(encoding.as_written(old)):
        return path.with_name(path.name + BACKUP)
    return path.with_name(path.name + SET_ASIDE) if old else None


def fetch(path: Path) -> bytes:
    """The bytes of any kind of save, laid out as the app wrote them."""
    try:
        size = path.stat().st_size
        if not path.is_file():
            raise SaveError(f"Could not open {path}: that is a folder or a device, not a save.")
        if size > MAX_BYTES:
            raise SaveError(f"{path} is not a save: it is over {MAX_BYTES // 10**6} MB.")
        return encoding.as_written(_contents(path))
    except OSError as error:
        raise SaveError(f"Could not open {path}: {error.strerror}.{_way_back(path)}") from error


def damaged(path: Path, fault: str, detail: object) -> SaveError:
    """The error for a save that will not open. It names the backup, if that is intact."""
    shown = "".join(filter(str.isprintable, str(detail)[:_DETAIL_LENGTH])).rstrip(".")
    return SaveError(f"{path} {fault} ({shown}).{_way_back(path)}")


def _way_back(path: Path) -> str:
    backup = Path(f"{path}{BACKUP}")
    try:
        intact = backup.is_file() and encoding.is_sealed(encoding.as_written(_contents(backup)))
    except OSError:
        intact = False
    return f" The save before it is intact. Open it with: {resume_command(backup)}" * intact


def resume_command(path: Path) -> str:
    """Ready to paste, whatever the file is called."""
    name = f'"{path}"' if os.name == "nt" else shlex.quote(str(path))
    return f"rehearsal resume {name}"
