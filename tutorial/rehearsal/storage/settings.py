"""Small things remembered between runs."""

import os
from pathlib import Path
from typing import Any, TypeVar

from rehearsal.storage.home import from_stored, home, to_stored
from rehearsal.storage.store import Store

T = TypeVar("T")


def read_json(path: Path) -> dict[str, Any]:
    """The file's object, or an empty one if it is missing or damaged."""
    try:
        return Store(path, dict, "your data").load()
    except (OSError, ValueError):
        return {}


def write_json(path: Path, data: dict[str, Any]) -> None:
    Store(path, dict, "your data").write(data)


def _store() -> Store[dict[str, Any]]:
    return Store(home() / "settings.json", dict, "your settings")


def setting(key: str, default: T) -> T:
    store = _store()
    value = store.read({}).get(key, default)
    if isinstance(value, type(default)):
        return value
    store.report(f"The setting “{key}” in {store.path} is of the wrong kind, so it is not used.")
    return default


def remember(key: str, value: Any) -> None:
    store = _store()
    store.write({**store.read({}), key: value})


def remember_pack(game: str, pack: Path | None) -> None:
    remember(f"pack.{game}", to_stored(pack) if pack else "")


def remembered_pack(game: str) -> Path | None:
    """The pack last chosen in the menu, if it is still there."""
    pack = setting(f"pack.{game}", "")
    return from_stored(pack) if pack and os.path.exists(from_stored(pack)) else None
