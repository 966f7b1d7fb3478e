"""What a game shows of one seat's view."""

from typing import Literal, NamedTuple

from msgspec import Struct

from rehearsal.scene.spans import Line


class Tile(Struct, frozen=True, cache_hash=True):
    """A card, or a place for one. Two lines of about 16 cells suit every screen."""

    title: str
    lines: tuple[Line, ...] = ()
    foot: Line = ()
    """Set in the bottom edge: a price or a position."""
    card: str = ""
    """The card's id, if it may be looked at."""
    tone: str = ""
    empty: bool = False
    badge: Line = ()
    """Set in the top edge, at the right: its points."""
    brief: tuple[Line, ...] = ()
    """Shorter `lines`, for when those do not fit."""
    trimmed: tuple[Line, ...] = ()
    """Between the two, and tried before `brief`."""


class Tiles(Struct, frozen=True, cache_hash=True):
    """Drawn left to right, wrapping when they do not fit."""

    tiles: tuple[Tile, ...]
    width: int = 16
    """The narrowest a tile may be, edges included."""


class Track(Struct, frozen=True, cache_hash=True):
    label: str
    value: int
    length: int
    """0 if it is not known."""
    note: Line = ()
    tone: str = "gold"


class Text(Struct, frozen=True, cache_hash=True):
    """A line of words and chips, wrapped when it does not fit."""

    line: Line
    label: str = ""


Block = Tiles | Track | Text


class Panel(Struct, frozen=True, cache_hash=True):
    place: str
    """Its key. The engine's prompts, choices and events point at places."""
    title: str
    blocks: tuple[Block, ...]
    summary: Line = ()
    """The panel in one line, for when there is no room for the blocks."""
    pieces: Line = ()
    """Chips that stand here, always shown beside the title."""
    note: Line = ()
    """At the right of the title, such as the size of the deck."""
    side: Literal["table", "own"] = "table"
    """The column it goes in on a wide screen."""
    also: tuple[str, ...] = ()
    """Other places that it shows."""
    seat: str = ""
    """Whose it is, when several seats have a panel for the same places."""
    rule: str = ""
    rank: int = 5
    """Lower ranks stay open longer as room runs out."""
    tab: str = ""
    """A shorter title, for the strip of places on a small screen."""
    more: tuple[Block, ...] = ()
    """Follows the blocks when the panel is highlighted and there is room."""
    pinned: Line = ()
    """Shown at all times, after the holdings of the panel's seat."""


class Holding(NamedTuple):
    key: str
    """As in the view's `holdings`."""
    label: str
    short: str
    """Goes before the number where room is tight, such as `$`."""
    tone: str = ""


class Amount(NamedTuple):
    holding: Holding
    now: int
    before: int


class SeatLine(Struct, frozen=True, cache_hash=True):
    seat: str
    name: str
    score: int
    amounts: tuple[Amount, ...]
    to_move: bool
    pinned: Line = ()
    projected: str = ""
    """Its score if the game ended now, where that differs. A `+` stands for secret points."""


class Scene(Struct, frozen=True, cache_hash=True):
    status: str
    seats: tuple[SeatLine, ...]
    """The viewer's seat first."""
    panels: tuple[Panel, ...]

    def panel_at(self, place: str, seat: str = "") -> Panel | None:
        """The panel that shows `place`; `seat`'s, if several do."""
        found = [each for each in self.panels if place == each.place or place in each.also]
        return next((each for each in found if each.seat == seat), found[0] if found else None)

    def panel_with(self, card: str) -> Panel | None:
        return next((each for each in self.panels if card in cards_in(each)), None)


def tiles_in(panel: Panel) -> list[Tile]:
    return [tile for block in panel.blocks if isinstance(block, Tiles) for tile in block.tiles]


def said_of(panel: Panel, card: str) -> str:
    """How `card` stands, if the panel's text only names it and has more to say."""
    spans = (span for block in panel.blocks if isinstance(block, Text) for span in block.line)
    return next((span.say for span in spans if span.say and span.target == f"card:{card}"), "")


def cards_in(panel: Panel) -> list[str]:
    """The cards of its tiles, and those that its text points at."""
    spans = (span for block in panel.blocks if isinstance(block, Text) for span in block.line)
    named = [span.target.removeprefix("card:") for span in spans if span.target]
    return list(dict.fromkeys([tile.card for tile in tiles_in(panel) if tile.card] + named))
