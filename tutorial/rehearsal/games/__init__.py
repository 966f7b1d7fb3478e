"""How each game looks. A game's `scene` module has `panels(view)` and `HOLDINGS`."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, cast

if TYPE_CHECKING:
    from rehearsal.scene import Holding, Panel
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


def playable_games() -> list[str]:
    """The games that can be drawn, the default first, found without importing any."""
    found = (path.parent.name for path in Path(__file__).parent.glob("*/scene.py"))
    return sorted(found, key=lambda name: (name != DEFAULT_GAME, name))
