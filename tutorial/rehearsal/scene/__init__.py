"""The board as any front end may draw it: panels of tiles, tracks and text."""

from typing import TYPE_CHECKING

from rehearsal.lazy import imported
from rehearsal.scene.spans import (
    STAND_IN,
    Line,
    Span,
    chip,
    clean,
    joined,
    line,
    shown,
    spoken,
    stand_in,
)

if TYPE_CHECKING:
    from rehearsal.scene.model import (
        Block,
        Holding,
        Panel,
        Scene,
        SeatLine,
        Text,
        Tile,
        Tiles,
        Track,
    )
else:

    def __getattr__(name):
        """The menu needs only spans, so the model is imported when it is first asked for."""
        if name not in __all__:
            raise AttributeError(name)
        return imported(f"rehearsal.scene.model:{name}")


__all__ = [
    "STAND_IN",
    "Block",
    "Holding",
    "Line",
    "Panel",
    "Scene",
    "SeatLine",
    "Span",
    "Text",
    "Tile",
    "Tiles",
    "Track",
    "chip",
    "clean",
    "joined",
    "line",
    "shown",
    "spoken",
    "stand_in",
]
