"""Measuring, cutting and wrapping lines of spans, in terminal cells."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from rehearsal.scene.spans import Line, Part, Span, clean, line, quiet

Key = tuple[str, str, str]
"""A key's name, what it does, and the key that a click on it presses."""
_Piece = tuple[str, tuple[str, str | None, str]]
"""Some text, and the other fields of the span that it comes from."""
_WORDS = re.compile(r"[^ ]+| +")
_TEXT = attrgetter("text")
cells = lru_cache(maxsize=4096)(cell_len)


def width_of(spans: Line) -> int:
    return sum(map(cells, map(_TEXT, spans)))


def cut(spans: Line, width: int) -> Line:
    """At most `width` cells, ending in an ellipsis if anything was lost."""
    if width_of(spans) <= width:
        return spans
    kept: list[Span] = []
    room = width - 1
    for span in spans if width > 0 else ():
        size = cells(span.text)
        if size > room:
            return (*kept, span._replace(text=set_cell_size(span.text, room) + "…"))
        kept.append(span)
        room -= size
    return ()


def fit(spans: Line, width: int, fill: str = " ", tone: str = "") -> Line:
    """Exactly `width` cells."""
    room = width - width_of(spans)
    if room < 0:
        return cut(spans, width)
    return (*spans, Span(fill * room, tone)) if room else spans


def spread(left: Line, right: Line, width: int, fill: str = " ", tone: str = "") -> Line:
    """`left` and `right` at the two ends. The right one goes if there is no room for it."""
    room = width - width_of(right)
    if room < min(width_of(left), width // 3):
        return fit(left, width, fill, tone)
    return (*fit(left, room, fill, tone), *right)


def centred(spans: Line, width: int) -> Line:
    return line(" " * ((width - width_of(spans)) // 2), spans)


def toned(spans: Line, tone: str = "", target: str = "") -> Line:
    """`spans` with `tone` beneath their own, and `target` where they have none."""
    return tuple([Span(text, f"{tone} {own}", say, aim or target) for text, own, say, aim in spans])


def wrap(text: Part, width: int, first: Part = "", rest: Part | None = None) -> list[Line]:
    """Lines of at most `width` cells, led by `first` and then by `rest` (default: blanks)."""
    lead = line(first)
    hang = line(" " * width_of(lead) if rest is None else rest)
    rows = _wrapped(line(text), max(width - width_of(lead), 1))
    return [(*(hang if index else lead), *row) for index, row in enumerate(rows)]


@lru_cache(maxsize=1024)
def _wrapped(spans: Line, width: int) -> tuple[Line, ...]:
    spans = _quiet(spans)
    if width_of(spans) <= width:
        return (spans,)
    rows: list[list[_Piece]] = [[]]
    used = 0
    for word, size in _words(spans, width):
        if used + size > width and used:
            rows.append([])
            used = 0
        if used or not word[0][0].isspace():
            rows[-1] += word
            used += size
    return tuple(_merged(row) for row in rows if row) or ((),)


def _quiet(spans: Line) -> Line:
    return tuple([s._replace(text=quiet(s.text)) if "(" in s.text else s for s in spans])


def _words(spans: Line, width: int) -> list[tuple[list[_Piece], int]]:
    """Runs that a line may not break inside, with their widths. A chip or an amount stays whole."""
    words: list[tuple[list[_Piece], int]] = []
    after_gap = True
    for span in spans:
        whole = ("chip" in span.tone or span.say == span.text) and cells(span.text) <= width
        look = span.tone, span.say, span.target
        for text in [span.text] if whole else _WORDS.findall(span.text):
            for piece in [text] if cells(text) <= width else text:
                size, gap = cells(piece), piece.isspace()
                if gap or after_gap or words[-1][1] + size > width:
                    words.append(([(piece, look)], size))
                else:
                    words[-1] = [*words[-1][0], (piece, look)], words[-1][1] + size
                after_gap = gap
    return words


def _merged(row: list[_Piece]) -> Line:
    runs = groupby(row, itemgetter(1))
    return tuple([Span("".join([text for text, _ in run]), *look) for look, run in runs])


def prose(text: str, width: int, tone: str = "", margin: Part = "") -> list[Line]:
    """Plain text, keeping its line breaks. A dash or a dot starts a list item."""
    rows = []
    for paragraph in clean(text).strip().split("\n"):
        item = paragraph.startswith(("- ", "• "))
        words = Span(paragraph[2:] if item else paragraph, tone)
        first, rest = (Span("• ", "gold"), "  ") if item else ("", "")
        rows += wrap(words, width, line(margin, first), line(margin, rest))
    return rows


def beside(columns: Sequence[tuple[Sequence[Line], int]], gap: Part = " ") -> list[Line]:
    """Columns, each with its width, set side by side."""
    between, height = line(gap), max((len(lines) for lines, _ in columns), default=0)
    rows: list[Line] = [()] * height
    for index, (lines, width) in enumerate(columns):
        lead = between if index else ()
        pairs = zip(rows, padded(lines, height), strict=True)
        rows = [row + lead + fit(spans, width) for row, spans in pairs]
    return rows


def padded(lines: Sequence[Line], height: int) -> list[Line]:
    return [*lines[: max(height, 0)], *[()] * (height - len(lines))]


def window(
    lines: Sequence[Line], top: int, height: int, keys: tuple[str, str] = ("PgUp", "PgDn")
) -> tuple[list[Line], int]:
    """`height` lines from `top`, saying what lies above and below; and `top` made valid."""
    top = max(0, min(top, len(lines) - height))
    rows = list(lines[top : top + max(height, 0)])
    below = len(lines) - top - height
    if top and height > 2:
        rows[0] = (Span(f"▲ {top + 1} more lines · {keys[0]}", "gold", target="scroll:-1"),)
    if below > 0 and height > 2:
        rows[-1] = (Span(f"▼ {below + 1} more lines · {keys[1]}", "gold", target="scroll:1"),)
    return rows, top


def heading(text: str, width: int, note: str = "", tone: str = "gold") -> Line:
    right = line(Span(f" {note}", "soft")) if note else ()
    return spread(line(Span(f"{text} ", f"{tone} strong")), right, width, "─", "faint")


def rule(width: int) -> Line:
    return (Span("─" * width, "faint"),)


def button(label: str) -> Line:
    return toned(line(Span(" Enter ", "gold chip"), Span(f" {label}", "gold")), "", "command:enter")


def key_line(keys: Sequence[Key], width: int) -> Line:
    """As many of (key, what it does, command) as fit, each one clickable."""
    return _key_line(tuple(keys), width)


@lru_cache(maxsize=16)
def _key_line(keys: tuple[Key, ...], width: int) -> Line:
    row: Line = ()
    for key, label, command in keys:
        item = line(Span(f" {key}", "gold strong"), Span(f" {label} ", "soft"))
        if width_of(row) + width_of(item) <= width:
            row += toned(item, target=f"command:{command}" if command else "")
    return row


class ListRow(NamedTuple):
    label: Part
    note: Part = ""
    """At the right."""
    flush: bool = False
    """It is never highlighted, so it starts at the edge, and has any arrow at the right."""


def list_row(row: ListRow, width: int, mark: str = " ") -> Line:
    """With the mark `▸`, the row is highlighted."""
    label = Span(row.label, "strong" * (mark == "▸")) if isinstance(row.label, str) else row.label
    note = toned(line(" ", row.note, " "), "soft") if row.note else ()
    if row.flush:
        return spread(_quiet(line(label)), line(*note, Span(mark, "gold")), width)
    both = spread(_quiet(line(Span(f"{mark} ", "gold"), label)), note, width)
    return toned(both, "on-lit") if mark == "▸" else both


def list_marks(count: int, index: int, top: int, height: int) -> dict[int, str]:
    """By row: the highlight, and arrows where a list goes on out of sight."""
    marks = {top + height - 1: "↓"} if top + height < count else {}
    return marks | ({top: "↑"} if top else {}) | {index: "▸"}


def list_rows(items: Sequence[ListRow], index: int, width: int, height: int) -> list[Line]:
    """The items around the selected one, each clickable as `row:N`."""
    top = max(0, min(index - height // 2, len(items) - height))
    marks = list_marks(len(items), index, top, height)
    return [
        toned(list_row(item, width, marks.get(at, " ")), target=f"row:{at}")
        for at, item in enumerate(items[top : top + height], top)
    ]
