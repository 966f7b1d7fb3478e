"""The board as any front end may draw it: panels of tiles, tracks and text."""

from rehearsal.scene.model import Block, Holding, Panel, Scene, SeatLine, Text, Tile, Tiles, Track
from rehearsal.scene.spans import Line, Span, chip, clean, joined, line, shown, spoken

__all__ = [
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
]
