"""The list of saved games, read without opening a save, so that the menu is instant.

Each save has a small label in `labels/`, which also finds saves kept in other folders.
"""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from rehearsal.storage.home import from_stored, home, saves_dir, to_stored
from rehearsal.storage.store import Store, json_files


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
    stored = to_stored(path)
    name = f"{path.stem[:80]}-{crc32(os.fsencode(stored)):08x}.json"
    data = {"path": stored, "label": label, "kind": kind, "finished": finished}
    _label(home() / "labels" / name).write(data)


def shelf() -> list[Shelved]:
    """Every save that still exists, newest first."""
    labels: dict[Path, dict[str, Any]] = {path: {} for path in json_files(saves_dir())}
    for store in map(_label, json_files(home() / "labels")):
        label = store.read({})
        if isinstance(stored := label.get("path"), str):
            path = from_stored(stored)
            if not labels.get(path) or stored == to_stored(path):  # today's form is the newer
                labels[path] = label
        elif not store.problem:
            store.set_aside("it names no save")
    found = []
    for path, label in labels.items():
        with suppress(OSError, ValueError):
            text, kind = str(label.get("label", path.stem)), str(label.get("kind", ""))
            finished = bool(label.get("finished"))
            found.append(Shelved(path, text, kind, finished, path.stat().st_mtime))
    return sorted(found, key=lambda each: each.saved_at, reverse=True)


def unfinished() -> list[Shelved]:
    return [each for each in shelf() if not each.finished]


def _label(path: Path) -> Store[dict[str, Any]]:
    return Store(path, dict, "a save's label")
