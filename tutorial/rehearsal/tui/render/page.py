"""Lays a page out as lines, leaving room for its list and its text box."""

from collections.abc import Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from rehearsal.controller.page import Block, Columns, Field, Heading, Item, Page, Prose, Table
from rehearsal.scene import Line, Span, line
from rehearsal.scene.spans import Part
from rehearsal.tui.render.typeset import (
    ListRow,
    beside,
    centred,
    cut,
    fit,
    heading,
    padded,
    prose,
    rule,
    toned,
    width_of,
    window,
    wrap,
)

Row = Item | list[Field]
"""An item, a field, or the fields of one line of a grid."""
SIDE_BY_SIDE, SIDE, READABLE, STRIP = 106, 44, 96, 5
MENU_WIDTH, LABEL, CELL, SEARCH_ROWS = 70, 24, 15, 6
_LOGO = (
    "█▀▀▄ █▀▀▀ █  █ █▀▀▀ ▄▀▀▄ █▀▀▄ ▄▀▀▀ ▄▀▀▄ █   ",
    "█▄▄▀ █▀▀  █▀▀█ █▀▀  █▄▄█ █▄▄▀  ▀▀▄ █▄▄█ █   ",
    "▀  ▀ ▀▀▀▀ ▀  ▀ ▀▀▀▀ ▀  ▀ ▀  ▀ ▀▀▀  ▀  ▀ ▀▀▀▀",
)


class Layout(NamedTuple):
    lines: list[Line]
    box_y: int
    list_region: tuple[int, int, int, int]
    """Its x, y, width and height."""
    top: int = 0
    """The first line of the page's text that is in sight."""
    unread: int = 0
    """How far one page down would scroll, if there is more text below."""


def rows_of(page: Page) -> list[Row]:
    grouped = groupby(page.fields, lambda each: each.label if each.column else id(each))
    return [*(list(fields) for _, fields in grouped), *page.items]


def block_lines(blocks: Sequence[Block], width: int, height: int) -> list[Line]:
    """With a blank line between blocks, but not after a heading or between the lines of a list."""
    rows: list[Line] = []
    for before, block in zip((None, *blocks), blocks, strict=False):
        listed = isinstance(block, Prose) and (block.lead or not isinstance(block.text, str))
        close = isinstance(before, Heading) or (listed and isinstance(before, Prose))
        if drawn := _block(block, width, height - len(blocks) + 1):
            rows += [*[()] * bool(rows and not close), *drawn]
    return rows


def _block(block: Block, width: int, height: int) -> list[Line]:
    match block:
        case Prose(str(text), tone, ""):
            return prose(text, width, tone) if text else []
        case Prose(text, tone, lead):
            return wrap(toned(line(text), tone), width, lead) if width_of(line(text)) else []
        case Heading(text, note, tone):
            return [heading(text, width, note, tone)]
        case Table(rows):
            sizes = _column_widths(rows, width)
            drawn = ([(wrap(c, n), n) for c, n in zip(cells, sizes, strict=True)] for cells in rows)
            return [row for columns in drawn for row in beside(columns, "  ")]
        case Columns(left, right):
            first = block_lines(left, max(width - min(SIDE, width // 2 - 2) - 2, 1), height)
            size = max(map(width_of, first), default=0)
            second = block_lines(right, max(width - size - 2, 1), height)
            return beside([(first, size), (second, max(width - size - 2, 1))], "  ")
    from rehearsal.tui.render.blocks import figure_lines

    return figure_lines(block, width, height)


def _column_widths(rows: Sequence[Sequence[Part]], width: int, gap: int = 2) -> list[int]:
    """As wide as each needs. The widest gives way if they do not all fit."""
    columns = zip_longest(*rows, fillvalue="")
    sizes = [max(width_of(line(cell)) for cell in column) for column in columns]
    over = sum(sizes) + gap * (len(sizes) - 1) - width
    if over > 0:
        sizes[sizes.index(max(sizes))] = max(max(sizes) - over, 1)
    return sizes


def label_width(page: Page) -> int:
    return min(max((len(each.label) for each in page.fields), default=0) + 2, LABEL)


def cell_prefix(field: Field) -> str:
    """A count in a grid is typed after what it should be."""
    return f"{field.placeholder}, has " if field.placeholder else ""


def list_lines(page: Page, width: int, here: Field | None) -> tuple[list[Line], list[ListRow]]:
    """The headings of the columns, if there are any, and each row."""
    table = [page.columns, *((each.label, *each.cells) for each in page.items if each.cells)]
    gap = 1 if page.columns else 4 if page.style == "title" else 2
    sizes, label = _column_widths(table, width - 2, gap), label_width(page)

    def aligned(cells: Sequence[Part]) -> Line:
        spaced = (line(fit(line(c), n), " " * gap) for c, n in zip(cells, sizes, strict=False))
        return line(*spaced)[:-1]

    def cell(field: Field) -> Line:
        shown = cell_prefix(field) if field.value or field is here else field.placeholder or "·"
        return fit(line(shown, Span(field.value, "gold strong")), CELL)

    rows = []
    for at, row in enumerate(rows_of(page), 1):
        if isinstance(row, Item):
            number = f"{at} " * page.numbered
            text = aligned((row.label, *row.cells)) if row.cells else number + row.label
            rows.append(ListRow(text, row.note))
        elif row[0].kind == "choice":
            rows.append(ListRow(row[0].label, f"‹ {row[0].value} ›"))
        else:
            value = line(*map(cell, row)) if row[0].column else Span(row[0].value, "strong")
            name = fit(line(Span(row[0].label, "soft")), label)
            rows.append(ListRow(line(name, value), row[0].note))
    grid = dict.fromkeys(each.column for each in page.fields if each.column)
    names = (fit(cut(line(Span(name, "gold strong")), CELL - 1), CELL) for name in grid)
    head = line(" " * label, *names) if grid else aligned(page.columns)
    return [line("  ", head)] if head else [], rows


def lay_out(page: Page, width: int, height: int, index: int, top: int, said: list[Line]) -> Layout:
    """`index` is the highlighted row, `top` the scroll of the text, and `said` the last reply."""
    if page.style == "title":
        return _title_layout(page, width, height)
    if not page.side:
        return _layout(page, width, height, index, top, said)
    if width >= SIDE_BY_SIDE:
        left = min(width - SIDE - 3, READABLE)
        main = _layout(page, left, height, index, top, said)
        side = block_lines(page.side, SIDE, height)
        both = [(padded(main.lines, height), left), (padded(side, height), SIDE)]
        return main._replace(lines=beside(both, Span(" │ ", "faint")))
    main = _layout(page, width, height, index, top, said)
    strip = _strip(page.side, width)[: max(min(height - len(main.lines) - 2, STRIP), 0)]
    foot = [rule(width), *strip] if strip else []
    return main._replace(lines=[*padded(main.lines, height - len(foot)), *foot])


def _strip(blocks: Sequence[Block], width: int) -> list[Line]:
    """Run together, with lines that break between entries where they can."""
    rows: list[Line] = []
    title: Part = ""
    for block in blocks:
        if isinstance(block, Heading):
            title = Span(f"{block.text}: ", block.tone)
        elif isinstance(block, Prose):
            entry = line(title, toned(line(block.text), "soft"))
            both = line(*rows[-1:], "   " if title else " · ", entry)
            if rows and width_of(both) <= width:
                rows[-1] = both
            else:
                rows += wrap(entry, width)
            title = ""
    return rows


def _layout(page: Page, width: int, height: int, index: int, top: int, said: list[Line]) -> Layout:
    rows, search = rows_of(page), page.style == "search"
    asked = prose(page.prompt, width, "gold strong") if page.prompt else []
    box = [line(Span("› ", "gold strong")), *_suggestions(page, width)] if page.box else []
    head = list_lines(page, width, None)[0]
    room = height - len(asked) - len(box) - len(head)

    def detail(row: Row) -> list[Line]:
        text = row.detail if isinstance(row, Item) else row[0].help
        return prose(text, width, "" if search else "soft") if text else []

    notes = detail(rows[index]) if 0 <= index < len(rows) else []
    for_answer = room - SEARCH_ROWS - 1
    if search and 0 < for_answer < len(notes):
        notes[for_answer - 1] = line(Span("▼ Enter reads it all", "gold", target="command:enter"))
    held = for_answer if search and rows else max(map(len, map(detail, rows[:40])), default=0)
    foot = block_lines(page.foot, width, height)
    notes = padded([*said, *notes], max(held, len(said) + len(notes) * (not search))) + foot
    gap: list[Line] = [rule(width)] if search else [()] * (page.style != "full")
    notes = (gap * bool(notes) + notes)[: max(room - min(len(rows), SEARCH_ROWS), 0)]
    room -= len(notes)
    gap = [()] * bool(page.blocks and (rows or asked or box))
    text = block_lines(page.blocks, width, room - len(rows))
    if 0 < len(text) + len(gap) + len(rows) - room <= text.count(()) + len(gap):
        text, gap = [row for row in text if row], []  # it fits without its blank lines
    listed = min(len(rows), max(room - min(len(text) + len(gap), room // 2), 1))
    gap *= len(text) + listed < room
    keys = ("PgUp", "PgDn") if rows or asked else ("↑", "↓")
    shown, top = window(text, top, room - listed - len(gap), keys)
    above = [*shown, *gap, *asked]
    lines = [*above, *box, *head, *[()] * listed, *notes]
    unread = max(len(shown) - 2, 1) * (top + len(shown) < len(text))
    list_y = len(above) + len(box) + len(head)
    return Layout(lines, len(above), (0, list_y, width, listed), top, unread)


def _suggestions(page: Page, width: int) -> list[Line]:
    """The names that fit, on one line that slides to keep the highlighted one in sight."""
    if page.box is None or not page.box.suggestions:
        return []
    chosen = page.box.suggested
    names = [
        Span(f"▸{each.label} ", "on-lit strong", target=f"suggestion:{at}")
        if at == chosen
        else Span(f" {each.label} ", "teal", target=f"suggestion:{at}")
        for at, each in enumerate(page.box.suggestions)
    ]
    first = 0
    while first < chosen and width_of(line(*names[first : chosen + 1])) > width - 6:
        first += 1
    return [cut(line(Span("Tab ", "soft"), *names[first:]), width)]


def _title_layout(page: Page, width: int, height: int) -> Layout:
    inner = min(MENU_WIDTH, width)
    stave = rule(inner // 2 - 4)
    logo = _LOGO if height >= len(page.items) + 8 else (page.title,)
    head = [*(line(Span(row, "gold")) for row in logo), *block_lines(page.blocks, inner, height)]
    head.append(line(stave, Span(" ♪ ♫ ♪ ", "gold"), stave))
    listed = min(len(page.items), max(height - len(head) - 2, 1))
    block = [*head, *[()] * (listed + 1), *block_lines(page.foot, inner, height)]
    above = max((height - len(block)) // 2, 0)
    lines = [*[()] * above, *(centred(row, width) for row in block)]
    return Layout(lines, 0, ((width - inner) // 2, above + len(head), inner, listed))
