"""How each game looks. A game's `scene` module has `panels(view)` and `HOLDINGS`."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, cast

if TYPE_CHECKING:
    from rehearsal.scene import Holding, Panel
    from rehearsal.scene.layouts import Layout
    from rehearsal_engine import View

DEFAULT_GAME = "luthier"


class Look(Protocol):
    HOLDINGS: tuple[Holding, ...]
    """The holdings shown beside each seat's name, in order."""

    def status(self, view: View) -> str:
        """Where the game stands, such as `Round 2 of 6 · Planning`."""

    def panels(self, view: View) -> list[Panel]: ...


def look_of(game: str) -> Look:
    return cast(Look, import_module(f"rehearsal.games.{game}.scene"))


@cache
def layout_of(game: str) -> Callable[[View, Panel], Layout]:
    """How a browser lays out a panel. A game needs a `layouts` module only for its odd ones."""
    name = f"rehearsal.games.{game}.layouts"
    return import_module(name).layout if find_spec(name) else lambda view, panel: ()


def playable_games() -> list[str]:
    """The games that can be drawn, the default first, found without importing any."""
    found = (path.parent.name for path in Path(__file__).parent.glob("*/scene.py"))
    return sorted(found, key=lambda name: (name != DEFAULT_GAME, name))
