"""Draws the blocks of a page that need the game's own types. The menu imports none of this."""

from collections import Counter
from collections.abc import Iterable

from rehearsal.controller.page import Block, Board, Chart, Meter, News, QrCode, Scores
from rehearsal.scene import Line, Span, line
from rehearsal.scene.half_blocks import qr_rows
from rehearsal.tui.render.chart import chart_lines
from rehearsal.tui.render.panels import block_lines, open_panel, seat_lines
from rehearsal.tui.render.story import entry_lines
from rehearsal.tui.render.typeset import fit, heading, prose, toned, width_of

PART, METER, TALLEST_CHART = 22, 40, 25
_REST = "all the rest"


def figure_lines(block: Block, width: int, height: int) -> list[Line]:
    """A chart fills `height`, and a QR code must fit in it."""
    match block:
        case News(entries):
            return entry_lines(entries, width)
        case Board([panel], []):
            return block_lines((*panel.blocks, *panel.more), width)
        case Board(panels, seats):
            opened = (row for panel in panels for row in ((), *open_panel(panel, width)))
            return [*(seat_lines(seats, width) if seats else []), *opened]
        case Scores():
            return (_brief_table if block.brief else score_table)(_within(block, height - 2), width)
        case Chart(points, names):
            return chart_lines(points, names, width, min(height, TALLEST_CHART))
        case Meter(share):
            done = round(share * METER)
            bar = line(Span("━" * done, "gold"), Span("┄" * (METER - done), "soft"))
            return [line(bar, Span(f" {share:.0%}", "soft"))]
        case QrCode(link):
            code = [line(Span(row, "on-paper")) for row in qr_rows(link)]
            fits = len(code) <= height and width_of(code[0]) <= width
            return code if fits else prose("Make the window larger to see the code.", width)
    raise TypeError(block)


def _within(scores: Scores, most: int) -> Scores:
    """If there are more than `most` sources of points, the smallest are added together."""
    parts = {seat: scores.parts[seat] for seat in scores.names}
    sizes = Counter[str]()
    for each in parts.values():
        sizes.update({part: abs(points) for part, points in each.items() if points})
    if not 0 < most < len(sizes):
        return scores
    kept = dict(sizes.most_common(most - 1))
    for seat, each in parts.items():
        rest = sum(points for part, points in each.items() if part not in kept)
        parts[seat] = {part: n for part, n in each.items() if part in kept} | {_REST: rest}
    return scores._replace(parts=parts)


def _brief_table(scores: Scores, width: int) -> list[Line]:
    names, parts = scores.names, [scores.parts[seat] for seat in scores.names]
    column = max((width - PART) // len(names), 5)
    rows = {part: [each.get(part, 0) for each in parts] for own in parts for part in own}
    order = sorted(rows, key=lambda part: (part == _REST, -max(map(abs, rows[part]))))

    def row(label: Line, cells: Iterable[object], tone: str = "") -> Line:
        pairs = zip(names, cells, strict=True)
        figures = (Span(f"{cell:>{column}}", f"{seat} {tone}") for seat, cell in pairs)
        return line(fit(label, width - column * len(names)), *figures)

    short = (name if len(name) < column else name[:3] for name in names.values())
    return [
        row(heading("Points", width - column * len(names)), short, "strong"),
        *(
            row(line(Span(part[:1].upper() + part[1:], "soft")), (n or "·" for n in rows[part]))
            for part in order
            if any(rows[part])
        ),
        row(line(Span("Total", "strong")), (sum(each.values()) for each in parts), "strong"),
    ]


def score_table(scores: Scores, width: int) -> list[Line]:
    seats, breakdown = list(scores.names), scores.parts
    column = max((width - PART) // len(seats), 5)
    parts = dict.fromkeys(part for seat in seats for part, n in breakdown[seat].items() if n)
    if _REST in parts:
        parts[_REST] = parts.pop(_REST)
    most = max((points for seat in seats for points in breakdown[seat].values()), default=0)

    def row(label: Span, cells: list[Line]) -> Line:
        return line(fit((label,), PART), *(fit(cell, column) for cell in cells))

    def cell(seat: str, part: str) -> Line:
        if part not in breakdown[seat]:
            return line(Span("  ·", "soft"))
        points = breakdown[seat][part]
        figure = line(f"{points:>3} ")
        bar = -(-max(points, 0) * (column - width_of(figure) - 1) // max(most, 1))
        return line(figure, Span("■" * bar, seat))

    names = [line(Span(f" {scores.names[seat]} ", f"{seat} chip")) for seat in seats]
    totals = [line(Span(f"{sum(breakdown[seat].values()):>3}", seat)) for seat in seats]
    return [
        row(Span(""), names),
        *(row(Span(p[:1].upper() + p[1:], "soft"), [cell(s, p) for s in seats]) for p in parts),
        toned(row(Span("Total"), totals), "strong on-lit"),
    ]
