"""Where saves and settings live. Light to import, since the menu needs it at once."""

import os
from pathlib import Path, PureWindowsPath


def home() -> Path:
    if chosen := os.environ.get("REHEARSAL_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("rehearsal", appauthor=False)


def saves_dir() -> Path:
    return home() / "saves"


def to_stored(path: Path) -> str:
    """How a file notes `path`: relative to the home if it is inside, so that the home can move."""
    path, root = path.absolute(), home()
    return path.relative_to(root).as_posix() if path.is_relative_to(root) else str(path)


def from_stored(stored: str) -> Path:
    """Older files hold absolute paths, perhaps into a home that was since moved or copied."""
    root, tail = home(), PureWindowsPath(stored).parts[-2:]  # split at either kind of slash
    path, moved = root / stored, root.joinpath(*tail)
    # A save's name is unique, but another folder may well hold a pack of the same name.
    follows = tail[:1] == ("saves",) or (tail[:1] == ("packs",) and not os.path.exists(path))
    return moved if follows and os.path.exists(moved) else path
