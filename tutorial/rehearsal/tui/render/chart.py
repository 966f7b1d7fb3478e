"""The scores as the game went. Each seat has a stroke of its own, so colour is not needed."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from rehearsal.scene import Line, Span, line
from rehearsal.tui.render.typeset import cut
from rehearsal_engine.coach import Point

STROKES = ("━┃┏┓┗┛", "─│╭╮╰╯", "═║╔╗╚╝", "╌╎++++", "······")
"""Level, upright, and the corners: top left, top right, bottom left, bottom right."""
AXIS, LABEL = 5, 12
ENDING = 4
"""The columns given to final scoring."""
_STEPS = (1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000)

Grid = list[list[Span]]


def chart_lines(
    points: Sequence[Point], names: Mapping[str, str], width: int, height: int
) -> list[Line]:
    """`names` has each seat to draw; the first is drawn on top. The last two lines are the axis."""
    ends = {seat: f" {points[-1].scores[seat]} {name}" for seat, name in names.items()}
    label = min(max(map(len, ends.values())), LABEL)
    columns, rows = width - AXIS - label, height - 2
    if columns < ENDING + 2 or rows < len(names):
        return []
    scores = [score for point in points for score in point.scores.values()]
    low, high = min(0, *scores), max(1, *scores)

    def row_of(score: int) -> int:
        return round((high - score) * (rows - 1) / (high - low))

    played = _sampled(points, columns - ENDING)
    moments = [*played, *[points[-1]] * ENDING]
    grid = [[Span(" ")] * columns for _ in range(rows)]
    for index, seat in reversed(list(enumerate(names))):
        heights = [row_of(moment.scores[seat]) for moment in moments]
        _draw(grid, heights, STROKES[index % len(STROKES)], seat)
    step = next((n for n in _STEPS if n * (rows - 1) >= 2 * (high - low)), high)
    ticks = {row_of(score): score for score in range(0, high + 1, step)}
    final = points[-1].scores
    ranked = sorted(names, key=lambda seat: -final[seat])
    labels = dict(zip(_apart([row_of(final[seat]) for seat in ranked], rows), ranked, strict=True))
    drawn = [
        line(
            Span(f"{ticks[y]:>{AXIS - 2}} ┤" if y in ticks else "│".rjust(AXIS), "soft"),
            *grid[y],
            cut(line(Span(ends[labels[y]], f"{labels[y]} strong")), label) if y in labels else "",
        )
        for y in range(rows)
    ]
    return [*drawn, *_rounds(played)]


def _sampled(points: Sequence[Point], columns: int) -> list[Point]:
    """The score at each column, with the moves before the last spread evenly across."""
    moves = (max(points[-1].move - 1, 0) * x / (columns - 1) for x in range(columns))
    return [next(each for each in reversed(points) if each.move <= move) for move in moves]


def _draw(grid: Grid, heights: Sequence[int], stroke: str, tone: str) -> None:
    level, upright, top_left, top_right, bottom_left, bottom_right = list(stroke)
    for x, (was, now) in enumerate(zip((heights[0], *heights), heights, strict=False)):
        marks = dict.fromkeys(range(min(was, now), max(was, now)), upright)
        if now < was:
            marks |= {was: bottom_right, now: top_left}
        elif now > was:
            marks |= {was: top_right, now: bottom_left}
        for y, mark in (marks or {now: level}).items():
            grid[y][x] = Span(mark, tone)


def _apart(wanted: Sequence[int], rows: int) -> list[int]:
    """Rows as near as can be to those `wanted`, with no two the same."""
    placed: list[int] = []
    for index, row in enumerate(wanted):
        lowest = rows - len(wanted) + index
        placed.append(min(max(row, placed[-1] + 1 if placed else 0), lowest))
    return placed


def _rounds(moments: Sequence[Point]) -> list[Line]:
    axis, numbers = "", ""
    for number, run in groupby(max(moment.round, 1) for moment in moments):
        size = len(list(run))
        axis += ("┬" if axis else "─") + "─" * (size - 1)
        numbers += f"{number if len(str(number)) <= size else '':^{size}}"
    label = "Round" if numbers.startswith(" ") else "Rnd".ljust(AXIS)
    rows = ("└".rjust(AXIS) + axis + "┬".ljust(ENDING, "─"), f"{label}{numbers} End")
    return [line(Span(row, "soft")) for row in rows]
