"""Small things remembered between runs. Losing them must never stop a game."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from rehearsal.storage.home import home

T = TypeVar("T")


def read_json(path: Path) -> dict[str, Any]:
    """The file's object, or an empty one if it is missing or damaged."""
    try:
        found = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {}


def write_json(path: Path, data: dict[str, Any]) -> None:
    from rehearsal_engine.core.files import write_atomically

    with suppress(OSError):
        write_atomically(path, json.dumps(data, indent=1).encode())


def setting(key: str, default: T) -> T:
    value = read_json(home() / "settings.json").get(key)
    return value if isinstance(value, type(default)) else default


def remember(key: str, value: Any) -> None:
    path = home() / "settings.json"
    write_json(path, {**read_json(path), key: value})


def remember_pack(game: str, pack: Path | None) -> None:
    remember(f"pack.{game}", str(pack.absolute()) if pack else "")


def remembered_pack(game: str) -> Path | None:
    """The pack last chosen in the menu, if it is still there."""
    pack = setting(f"pack.{game}", "")
    return Path(pack) if pack and os.path.isdir(pack) else None
