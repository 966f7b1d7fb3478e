"""Lays a page out as lines, leaving room for its list and its text box."""

from collections.abc import Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from rehearsal.controller.page import (
    GAP,
    Block,
    Button,
    Columns,
    Field,
    Heading,
    Item,
    Page,
    Prose,
    Table,
)
from rehearsal.scene import Line, Span, line
from rehearsal.scene.spans import Part
from rehearsal.tui.render.typeset import (
    ListRow,
    beside,
    button,
    centred,
    cut,
    fit,
    heading,
    list_row,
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
NAME, NOTE, LONGEST_BAR = 14, 10, 50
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
    step: int = 1
    """How far one page up or down scrolls."""
    more: bool = False
    """There is more text below."""


def rows_of(page: Page) -> list[Row]:
    grouped = groupby(page.fields, lambda each: each.label if each.column else id(each))
    return [*(list(fields) for _, fields in grouped), *page.items]


def block_lines(blocks: Sequence[Block], width: int, height: int) -> list[Line]:
    """With a blank line between blocks, but not after a heading or between the lines of a list."""
    rows: list[Line] = []
    for before, block in zip((None, *blocks), blocks, strict=False):
        listed = isinstance(block, Prose) and (block.lead or not isinstance(block.text, str))
        close = isinstance(before, Heading) or (listed and isinstance(before, Prose))
        close = close or _needs_no_gap(before) or _needs_no_gap(block)
        if drawn := _block(block, width, height - len(blocks) + 1):
            rows += [*[()] * bool(rows and not close), *drawn]
    return rows


def _needs_no_gap(block: Block | None) -> bool:
    return block is GAP or _is_centred(block)


def _is_centred(block: Block | None) -> bool:
    return isinstance(block, Prose) and block.fit == "centre"


def _block(block: Block, width: int, height: int) -> list[Line]:
    match block:
        case Prose() if block is GAP:
            return [()]
        case Prose(text, tone, fit="centre"):
            return [centred(row, width) for row in wrap(toned(line(text), tone), width)]
        case Prose(text, fit="hang"):
            return wrap(text, width, " ", "   ")
        case Prose(str(text), tone, lead, "margin"):
            return prose(text, width, tone, lead)
        case Prose(text, fit="cut"):
            return [cut(line(text), width)]
        case Prose(str(text), tone, ""):
            return prose(text, width, tone) if text else []
        case Prose(text, tone, lead):
            return wrap(toned(line(text), tone), width, lead) if width_of(line(text)) else []
        case Heading(text, note, tone):
            return [heading(text, width, note, tone)]
        case Table(rows):
            sizes = (NAME, max(width - NAME - NOTE - 2, 1), NOTE)
            drawn = ([(wrap(c, n), n) for c, n in zip(cells, sizes, strict=True)] for cells in rows)
            return [row for columns in drawn for row in beside(columns)]
        case Columns(left, right, most):
            first = block_lines(left, max(width - min(most, width // 2) - 2, 1), height)
            size = max(map(width_of, first), default=0)
            rest = max(min(width - size - 2, most), 1)
            return beside([(first, size), (block_lines(right, rest, height), rest)], "  ")
    from rehearsal.tui.render.blocks import figure_lines

    return figure_lines(block, width, height)


def _column_widths(page: Page, width: int, gap: int) -> list[int]:
    """As wide as each needs. The widest gives way if they do not all fit."""
    table = [(each.label, *each.cells) for each in page.items if each.cells]
    columns = zip_longest(page.columns, [" " * n for n in page.widths], *table, fillvalue="")
    sizes = [max(width_of(line(cell)) for cell in column) for column in columns]
    over = sum(sizes) + gap * (len(sizes) - 1) - width
    if over > 0:
        sizes[sizes.index(max(sizes))] = max(max(sizes) - over, 1)
    return sizes


def _label(page: Page, field: Field) -> str:
    """Among choices, a field to type in is set in, under the choice that it follows from."""
    return f"  {field.label}" if page.fields[0].kind == "choice" else field.label


def label_width(page: Page) -> int:
    typed = (len(_label(page, each)) for each in page.fields if each.kind != "choice")
    return min(max(typed, default=0) + 2, LABEL)


def grid_columns(page: Page) -> dict[str, str]:
    """The tone of each column's heading."""
    return {each.column: each.column_tone for each in page.fields if each.column}


def cell_prefix(field: Field) -> str:
    """A count in a grid is typed after what it should be."""
    return f"{field.placeholder}, has " if field.placeholder else ""


def list_lines(page: Page, width: int, here: Field | None) -> tuple[list[Line], list[ListRow]]:
    """The headings of the columns, if there are any, and each row, with any totals last."""
    gap = 4 if page.style == "title" else 1 if page.widths else 2
    sizes, label = _column_widths(page, width - 2, gap), label_width(page)

    def aligned(cells: Sequence[Part]) -> Line:
        spaced = (line(fit(line(c), n), " " * gap) for c, n in zip(cells, sizes, strict=False))
        return line(*spaced)[:-1]

    def cell(field: Field) -> Line:
        shown = cell_prefix(field) if field.value else field.placeholder or "·"
        mark = Span("▸" if field is here else " ", "gold")
        drawn = fit(line(mark, shown, Span(field.value, "gold strong")), CELL)
        return toned(drawn, "on-lit") if field is here else drawn

    rows = []
    for at, row in enumerate((*rows_of(page), *filter(None, [page.totals])), 1):
        if isinstance(row, Item):
            number = f"{at} " * page.numbered + (row.tick_box and f"{row.tick_box} ")
            text = aligned((row.label, *row.cells)) if row.cells else number + row.label
            if row.submits:
                text = line(Span(f" {row.label} ", "gold chip"))
            if row.bar is not None:
                text = line(text, " ", row.bar(min(width - width_of(line(text)) - 3, LONGEST_BAR)))
            rows.append(ListRow(text, row.note))
        elif row[0].kind == "choice":
            rows.append(ListRow(row[0].label, f"‹ {row[0].value} ›"))
        else:
            value = line(*map(cell, row)) if row[0].column else Span(row[0].value, "strong")
            in_grid = bool(row[0].column)
            name = fit(line(Span(_label(page, row[0]), "soft")), label - 1)
            rows.append(ListRow(line(name, "  " if in_grid else " ", value), row[0].note, in_grid))
    grid = [Span(f" {name} ", tone) for name, tone in grid_columns(page).items()]
    names = (fit(cut((name,), CELL - 1), CELL) for name in grid)
    head = line(" " * (label - 1), *names) if grid else aligned(page.columns)
    return [line("  ", head)] if head else [], rows


class Showing(NamedTuple):
    """What a screen knows of its page, beyond what the page says."""

    highlighted: int
    top: int
    """The scroll of the text."""
    reply: list[Line]
    typed: str | None
    """What is in the field that is being edited."""


def lay_out(page: Page, width: int, height: int, showing: Showing) -> Layout:
    if page.style == "title":
        return _title_layout(page, width, height)
    if page.side and width >= SIDE_BY_SIDE:
        left = min(width - SIDE - 3, READABLE)
        main = _layout(page, left, height, showing)
        side = [(), *block_lines(page.side, SIDE, height)]
        both = [(padded(main.lines, height), left), (padded(side, height), SIDE)]
        return main._replace(lines=beside(both, Span(" │ ", "faint")))
    main = _layout(page, width, height, showing)
    if page.style == "centred":
        margin = " " * ((width - max(map(width_of, main.lines), default=0)) // 2)
        above = padded([], (height - len(main.lines)) // 2)
        return main._replace(lines=[*above, *(line(margin, row) for row in main.lines)])
    if page.style == "secret" and all(map(_is_centred, page.blocks)):
        return main._replace(lines=[*padded([], height // 2 - 1), *main.lines])
    if not page.side:
        return main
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
        elif isinstance(block, Prose) and block is not GAP:
            entry = line(title, toned(line(block.text), "soft"))
            both = line(*rows[-1:], "   " if title else " · ", entry)
            if rows and width_of(both) <= width:
                rows[-1] = both
            else:
                rows += wrap(entry, width)
            title = ""
    return rows


def shows_box(page: Page) -> bool:
    """Answers that are listed need no line to type on, until something is typed."""
    return page.box is not None and bool(page.box.text or not (page.numbered and page.items))


def enter_button(page: Page) -> Button | None:
    """On a page that asks, Enter's button is drawn under the question, and not among the keys."""
    return page.button_for("enter") if page.style == "full" else None


def _asking(page: Page, width: int) -> tuple[list[Line], list[Line], list[Line]]:
    """The question, the line to type on, and what follows the list."""
    asked = prose(page.prompt, width, "gold strong") if page.prompt else []
    if page.box is not None and shows_box(page):
        asked += prose(page.box.placeholder, width, "soft") if asked and not page.items else []
        return asked, [line(Span("› ", "gold strong")), *_suggestions(page, width)], []
    enter, ticks = enter_button(page), any(each.ticked is not None for each in page.items)
    if enter is None or (page.items and not ticks):
        return asked, [], []
    how = Span("   Space or a number ticks a box", "soft") if ticks else ""
    return asked, [], [line(button(enter.label.capitalize()), how)]


def _layout(page: Page, width: int, height: int, showing: Showing) -> Layout:
    (index, top, said, typed), rows, search = showing, rows_of(page), page.style == "search"
    asked, box, below = _asking(page, width)
    head, listing = list_lines(page, width, None)
    below += [toned(list_row(row, width), "strong on-card") for row in listing[len(rows) :]]
    room = height - len(asked) - len(box) - len(head) - len(below)

    def detail(row: Row, typed: str | None = None) -> list[Line]:
        if isinstance(row, Item) and row.laid_out:
            return block_lines(row.laid_out, width, height)
        text = row.detail if isinstance(row, Item) else row[0].help_for(typed or row[0].value)
        return prose(text, width, "" if search else "soft") if text else []

    notes = detail(rows[index], typed) if 0 <= index < len(rows) else []
    for_answer = room - SEARCH_ROWS - 1
    if search and 0 < for_answer < len(notes):
        notes[for_answer - 1] = line(Span("▼ Enter reads it all", "gold", target="command:enter"))
    held = for_answer if search and rows else max(map(len, map(detail, rows[:40])), default=0)
    held += bool(held and page.fields)  # so that a form stays still when it refuses a value
    foot = block_lines(page.foot, width, height)
    notes = padded([*said, *notes], max(held, len(said) + len(notes) * (not search))) + foot
    gap: list[Line] = [rule(width)] if search else [()] * (page.style != "full")
    notes = (gap * bool(notes) + notes)[: max(room - min(len(rows), SEARCH_ROWS), 0)]
    room -= len(notes)
    spaced = page.blocks and not (
        _needs_no_gap(last := page.blocks[-1]) or isinstance(last, Heading)
    )
    gap = [()] * bool(spaced and (rows or asked or box))
    text = block_lines(page.blocks, width, room - len(rows))
    if 0 < len(text) + len(gap) + len(rows) - room <= text.count(()) + len(gap):
        text, gap = [row for row in text if row], []  # it fits without its blank lines
    listed = min(len(rows), max(room - min(len(text) + len(gap), room // 2), 1))
    listed = max(listed, min(room, SEARCH_ROWS)) if search and rows else listed
    gap *= len(text) + listed < room
    keys = ("PgUp", "PgDn") if rows or asked else ("↑", "↓")
    shown, top = window(text, top, room - listed - len(gap), keys)
    above = [*shown, *gap, *asked]
    lines = [*above, *box, *head, *[()] * listed, *below, *notes]
    step, more = max(len(shown) - 2, 1), top + len(shown) < len(text)
    list_y = len(above) + len(box) + len(head)
    return Layout(lines, len(above), (0, list_y, width, listed), top, step, more)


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
