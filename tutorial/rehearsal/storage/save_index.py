"""The list of saved games, read without opening a save, so that the menu is instant.

Each save has a small label in `labels/`, which also finds saves kept in other folders.
"""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from rehearsal.storage.home import home, saves_dir
from rehearsal.storage.settings import read_json, write_json


class Shelved(NamedTuple):
    path: Path
    label: str
    kind: str
    finished: bool
    saved_at: float

    @property
    def when(self) -> str:
        return time.strftime("%d %b, %H:%M", time.localtime(self.saved_at)).lstrip("0")


def fresh_path(game: str, kind: str) -> Path:
    """A name that no other save has, even one begun this second by another copy of the app."""
    stamp = time.strftime("%Y%m%d-%H%M%S")
    return saves_dir() / f"{game}-{kind}-{stamp}-{os.urandom(3).hex()}.json"


def shelve(path: Path, label: str, kind: str, finished: bool) -> None:
    path = path.absolute()
    name = f"{path.stem[:80]}-{crc32(os.fsencode(path)):08x}.json"
    data = {"path": str(path), "label": label, "kind": kind, "finished": finished}
    write_json(home() / "labels" / name, data)


def shelf() -> list[Shelved]:
    """Every save that still exists, newest first."""
    labels: dict[Path, dict[str, object]] = {path: {} for path in _files(saves_dir())}
    for label in map(read_json, _files(home() / "labels")):
        if isinstance(label.get("path"), str):
            labels[Path(label["path"])] = label
    found = []
    for path, label in labels.items():
        with suppress(OSError, ValueError):
            text, kind = str(label.get("label", path.stem)), str(label.get("kind", ""))
            found.append(
                Shelved(path, text, kind, bool(label.get("finished")), path.stat().st_mtime)
            )
    return sorted(found, key=lambda each: each.saved_at, reverse=True)


def unfinished() -> list[Shelved]:
    return [each for each in shelf() if not each.finished]


def _files(folder: Path) -> list[Path]:
    try:
        return list(folder.glob("[!.]*.json"))
    except OSError:
        return []
