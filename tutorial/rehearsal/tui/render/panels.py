"""Draws the parts of a scene as lines of a given width."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from rehearsal.scene import Block, Line, Panel, SeatLine, Span, Text, Tile, Tiles, Track, line
from rehearsal.scene.model import Amount
from rehearsal.tui.render.typeset import beside, cut, fit, padded, spread, toned, width_of, wrap

LABEL = 12
WIDEST_TILE = 30
NAME = 10
ROOMY = 6


@lru_cache(maxsize=256)
def open_panel(
    panel: Panel, width: int, lit: bool = False, card: str = "", room: int = ROOMY
) -> tuple[Line, ...]:
    """The panel's title and blocks. `card` gets a double edge.

    A tile whose words need more than `room` lines uses its short forms.
    """
    title = Span(f" ▶ {panel.title} ", "gold chip") if lit else Span(f"{panel.title}", "strong")
    left = line(title, " ", panel.pieces, " " if panel.pieces else "")
    note = line(" ", toned(panel.note, "soft")) if panel.note else ()
    rule = ("━", "gold") if lit else ("─", "faint")
    head = toned(spread(left, note, width, *rule), target=target_of(panel))
    return (head, *block_lines(panel.blocks, width, card, room))


def block_lines(
    blocks: Sequence[Block], width: int, card: str = "", room: int = ROOMY
) -> list[Line]:
    return [row for block in blocks for row in _block(block, width, card, room)]


@lru_cache(maxsize=256)
def closed_panel(panel: Panel, width: int) -> Line:
    title = Span(f"{panel.tab or panel.title} ".ljust(LABEL), "strong")
    pieces = line(" ", panel.pieces) if panel.pieces else ()
    return toned(spread(line(title, panel.summary), pieces, width), target=target_of(panel))


def target_of(panel: Panel) -> str:
    return f"panel:{panel.place}:{panel.seat}"


@lru_cache(maxsize=512)
def _block(block: Block, width: int, card: str, room: int) -> list[Line]:
    if isinstance(block, Tiles):
        return _tiles(block, width, card, room)
    if isinstance(block, Track):
        return [cut(_track(block), width)]
    return _text(block, width, card)


def _text(text: Text, width: int, card: str) -> list[Line]:
    chosen = f"card:{card}"
    spans = tuple(
        span._replace(tone=f"{span.tone} chip underline") if span.target == chosen else span
        for span in text.line
    )
    return wrap(spans, width, Span(f"{text.label} ".ljust(LABEL), "soft") if text.label else "")


def _track(track: Track) -> Line:
    reached = min(track.value, track.length)
    return line(
        Span(f"{track.label} ".ljust(LABEL), "soft"),
        Span("● " * reached, track.tone),
        Span("○ " * (track.length - reached), "soft"),
        Span(f"{track.value}  ", "strong"),
        track.note,
    )


def _tiles(block: Tiles, width: int, card: str, room: int) -> list[Line]:
    if not block.tiles:
        return []
    most = max((width + 1) // (block.width + 1), 1)
    bands = -(-len(block.tiles) // most)
    across = -(-len(block.tiles) // bands)
    each = min((width + 1) // across - 1, max(WIDEST_TILE, block.width))
    rows = []
    for start in range(0, len(block.tiles), across):
        band = block.tiles[start : start + across]
        bodies = [_body(tile, each - 3, room) for tile in band]
        height = max(map(len, bodies))
        drawn = [
            (_tile(tile, tuple(padded(body, height)), each, bool(card) and tile.card == card), each)
            for tile, body in zip(band, bodies, strict=True)
        ]
        rows += beside(drawn)
    return rows


@lru_cache(maxsize=256)
def _body(tile: Tile, width: int, room: int) -> list[Line]:
    for form in (tile.lines, tile.trimmed or tile.lines):
        rows = [row for text in form for row in _hung(text, width)]
        if len(rows) <= room or len(tile.brief) != len(tile.lines):
            return rows
    pairs = zip(tile.lines, tile.brief, strict=True)
    texts = (text if width_of(text) <= width else brief for text, brief in pairs)
    return [row for text in texts for row in _hung(text, width)]


def _hung(text: Line, width: int) -> list[Line]:
    """What follows a short label wraps under itself, so that it is not read as a new line."""
    label, rest = text[:1], text[1:]
    room = width - width_of(label)
    labelled = rest and label[0].text.endswith(" ") and room > width // 2
    if labelled and all(width_of((span,)) <= room for span in rest if span.say == span.text):
        return wrap(rest, width, label)
    return wrap(text, width)


@lru_cache(maxsize=256)
def _tile(tile: Tile, body: tuple[Line, ...], width: int, chosen: bool) -> list[Line]:
    corners = list("╔╗╚╝═║" if chosen else "╭╮╰╯┄┆" if tile.empty else "╭╮╰╯─│")
    top_left, top_right, low_left, low_right, flat, upright = corners
    edge = "gold strong" if chosen else "faint" if tile.empty else tile.tone or "soft"
    title = Span(f" {tile.title} ", "soft" if tile.empty else f"{tile.tone} chip")
    badge = line(" ", tile.badge) if tile.badge else ()
    if width_of(line(title, badge)) > width - 2:
        title = title._replace(text=tile.title)
    if width_of(line(title, badge)) > width - 2:
        badge = line(tile.badge)
    foot = line(" ", toned(tile.foot, "soft"), " ") if tile.foot else ()
    face = "" if tile.empty else "on-lit" if chosen else "on-card"

    def framed(left: str, inside: Line, right: str) -> Line:
        row = line(Span(left, edge), inside, Span(right, edge))
        return toned(row, target=f"card:{tile.card}" if tile.card else "")

    return [
        framed(top_left, spread((title,), badge, width - 2, flat, edge), top_right),
        *(framed(upright, toned(fit(line(" ", row), width - 2), face), upright) for row in body),
        framed(low_left, spread((), cut(foot, width - 2), width - 2, flat, edge), low_right),
    ]


def seat_lines(seats: Sequence[SeatLine], width: int) -> list[Line]:
    """Each seat's holdings, with what has just changed as before → after."""
    longest = max(width_of(line(seat.name)) for seat in seats)
    for most, (short, gap) in product((2 * NAME, NAME), ((False, "  "), (True, "  "), (True, " "))):
        rows = [_seat(seat, min(longest, most) + 2, short, gap) for seat in seats]
        if max(map(width_of, rows)) <= width:
            break
    return [cut(row, width) for row in rows]


@lru_cache(maxsize=64)
def _seat(seat: SeatLine, name_width: int, short: bool, gap: str) -> Line:
    name = toned(fit(line(f" {seat.name}"), name_width), f"{seat.seat} chip")
    parts = (*(_amount(each, short) for each in seat.amounts), seat.pinned)
    marker = Span("▶" if seat.to_move else " ", "gold")
    return line(marker, name, *(line(gap, part) for part in parts if part))


@lru_cache(maxsize=256)
def _amount(amount: Amount, short: bool) -> Line:
    holding = amount.holding
    sign = not holding.short[-1:].isalpha()
    name = holding.short if sign else f"{holding.short if short else holding.label} "
    label = Span(name, holding.tone)
    if amount.now == amount.before:
        return line(label, Span(str(amount.now), "strong" if amount.now else "soft"))
    tone = "good" if amount.now > amount.before else "bad"
    return toned(line(label, Span(f"{amount.before}→{amount.now}", f"{tone} strong")), "on-lit")
