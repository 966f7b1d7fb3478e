"""Each game's difficulties, easiest first, as `LEVELS` in its own `levels` module."""

from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from rehearsal_engine.core.options import OptionValue


class Level(NamedTuple):
    name: str
    options: Mapping[str, OptionValue]


def levels_of(game: str) -> tuple[Level, ...]:
    module = f"rehearsal.games.{game}.levels"
    return tuple(import_module(module).LEVELS) if find_spec(module) else ()
