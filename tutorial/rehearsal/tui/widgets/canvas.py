"""A widget that paints lines of spans, and repaints only the lines that changed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache, partial
from itertools import groupby
from operator import attrgetter

from rich.segment import Segment, Segments
from rich.style import Style
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from rehearsal.scene import Line, clean
from rehearsal.tui.render.palette import style_of
from rehearsal.tui.render.typeset import cells, padded

Painter = Callable[[int, int], list[Line]]
_TEXT, _TONE = attrgetter("text"), attrgetter("tone")


class Canvas(Widget):
    """Give it a painter, or override `paint`. Call `repaint` when what it shows has changed."""

    ALLOW_SELECT = False

    class Clicked(Message):
        def __init__(self, target: str, again: bool) -> None:
            super().__init__()
            self.kind, _, self.value = target.partition(":")
            self.again = again
            """The second click of a double click."""

    class Wheeled(Message):
        def __init__(self, canvas: Widget, by: int) -> None:
            super().__init__()
            self.canvas, self.by = canvas, by

    def __init__(self, painter: Painter | None = None, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._painter = painter
        self.lines: list[Line] = []
        self._painted_for = Size()
        self.output: list[str] | None = None
        """While `at_once` is in force, the text to write to the terminal."""

    def paint(self, width: int, height: int) -> list[Line]:
        return self._painter(width, height) if self._painter else []

    def repaint(self) -> None:
        old, size = self.lines, self.size
        self._paint_for(size)
        # With the padding, so that Textual need not cut each line to fit.
        left, outer = self.styles.gutter.left, self.outer_size.width
        new = padded(self.lines, size.height)
        runs = _changed(padded(old, size.height), new)
        if self.output is not None:
            x, y = self.region.offset
            for run in runs:
                top = run[0] + self.styles.gutter.top
                for row, text in enumerate(self.as_text([new[at] for at in run]), y + top):
                    self.output.append(f"\x1b[{row + 1};{x + 1}H{text}")
        elif regions := [Region(-left, run[0], outer, len(run)) for run in runs]:
            self.refresh(*regions)

    def as_text(self, lines: list[Line]) -> list[str]:
        """With the terminal's escape sequences. Recent lines are remembered."""
        return [strip.render(self.app.console) for strip in self._strips(lines)]

    def _paint_for(self, size: Size) -> None:
        self._painted_for = size
        self.lines = self.paint(*size) if size.area else []

    def on_resize(self) -> None:
        self.repaint()

    def render_lines(self, crop: Region) -> list[Strip]:
        """Does its own padding: Textual's way costs more than the rest of a repaint together."""
        if (size := self.size) != self._painted_for:
            self._paint_for(size)  # word of a new size comes a frame late
        rows = padded([*[()] * self.styles.padding.top, *self.lines[: size.height]], crop.bottom)
        strips = self._strips(rows[crop.y :])
        if crop.width == self.outer_size.width:
            return strips
        return [strip.crop(crop.x, crop.right) for strip in strips]

    def _strips(self, lines: list[Line]) -> list[Strip]:
        padding, outer = self.styles.padding, self.outer_size.width
        draw = printer(padding.left, outer - padding.width, outer, self.visual_style.rich_style)
        strips = list(map(draw, lines))
        for each in self.get_line_filters():
            paper = self.background_colors[1]
            strips = [strip.apply_filter(each, paper) for strip in strips]
        return strips

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self)
        if at is None or at.y >= len(self.lines):
            return
        edge = 0
        for span in self.lines[at.y]:
            edge += cells(span.text)
            if at.x < edge:
                if span.target:
                    self.post_message(self.Clicked(span.target, event.chain > 1))
                return

    def on_mouse_scroll_down(self) -> None:
        self.post_message(self.Wheeled(self, 1))

    def on_mouse_scroll_up(self) -> None:
        self.post_message(self.Wheeled(self, -1))


@contextmanager
def at_once(*canvases: Canvas) -> Iterator[None]:
    """Write what these repaint straight to the terminal. Nothing may lie over them.

    Textual would first pass messages, wait for its timer and composite the screen, which takes
    longer than playing and drawing a move.
    """
    app, output = canvases[0].app, list[str]()
    direct = not app.is_headless and canvases[0].screen.is_active
    for each in canvases:
        each.output = output if direct else None
    try:
        yield
    finally:
        for each in canvases:
            each.output = None
    if output:  # Textual has no public way to write
        app._display(app.screen, Segments([Segment("".join(output))]))


def _changed(old: list[Line], new: list[Line]) -> list[list[int]]:
    """The numbers of the lines that differ, in runs."""
    runs = groupby(range(len(new)), lambda y: old[y] != new[y])
    return [list(run) for differs, run in runs if differs]


@lru_cache(maxsize=8)
def printer(left: int, inner: int, outer: int, base: Style) -> Callable[[Line], Strip]:
    """Turns lines into strips `outer` wide, remembering the last few screenfuls."""
    style = cache(partial(style_of, base=base))

    @lru_cache(maxsize=2048)
    def segment(text: str, tone: str) -> Segment:
        return Segment(clean(text).replace("\n", " "), style(tone))

    @lru_cache(maxsize=256)
    def strip(spans: Line) -> Strip:
        runs = groupby(spans, _TONE)
        segments = [segment("".join(map(_TEXT, run)), tone) for tone, run in runs]
        used = sum(map(cells, map(_TEXT, segments)))
        if used > inner:
            segments, used = Segment.adjust_line_length(segments, inner, base), inner
        before, after = Segment(" " * left, base), Segment(" " * (outer - left - used), base)
        return Strip([before, *segments, after], outer)

    return strip
