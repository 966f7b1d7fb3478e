"""Things named in a list, and imported only when they are used."""

from importlib import import_module
from typing import Any


def imported(target: str) -> Any:
    """What `module:name` names."""
    module, _, name = target.partition(":")
    return getattr(import_module(module), name)
