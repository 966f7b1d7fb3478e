"""Where saves and settings live. Light to import, since the menu needs it at once."""

import os
from pathlib import Path


def home() -> Path:
    if chosen := os.environ.get("REHEARSAL_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("rehearsal", appauthor=False)


def saves_dir() -> Path:
    return home() / "saves"
