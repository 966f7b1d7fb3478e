"""Blocks that only a browser draws, since it is not bound to a grid of characters."""

from msgspec import Struct

from rehearsal.scene.model import Block
from rehearsal.scene.spans import Line


class Space(Struct, frozen=True):
    """One space of the board: a chair, a step of a track, a stretch of canal."""

    label: str
    say: str
    """All about it, for a tap or a screen reader."""
    picture: str = ""
    """An id in `web/static/pictures.svg`, or `die` and a number."""
    tone: str = ""
    taken: bool = False
    note: Line = ()


class Spaces(Struct, frozen=True):
    """Side by side, across the whole panel."""

    spaces: tuple[Space, ...]
    label: str = ""
    note: Line = ()


class Grid(Struct, frozen=True):
    columns: tuple[Line, ...]
    rows: tuple[tuple[Line, tuple[Line | tuple[Space, ...], ...]], ...]
    """Each is a heading and its cells."""


Layout = tuple[Block | Spaces | Grid, ...]
"""Takes the place of a panel's blocks, unless it is empty."""
