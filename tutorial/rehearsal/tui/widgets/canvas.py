"""A widget that paints lines of spans, and repaints only the lines that changed."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import groupby
from operator import attrgetter

from rich.segment import Segment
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
        def __init__(self, canvas: "Canvas", by: int) -> None:
            super().__init__()
            self.canvas, self.by = canvas, by

    def __init__(self, painter: Painter | None = None, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._painter = painter
        self.lines: list[Line] = []
        self._painted_for = Size()

    def paint(self, width: int, height: int) -> list[Line]:
        return self._painter(width, height) if self._painter else []

    def repaint(self) -> None:
        old, size = self.lines, self.size
        self._paint_for(size)
        # With the padding, so that Textual need not cut each line to fit.
        left, outer = self.styles.gutter.left, self.outer_size.width
        runs = _changed(padded(old, size.height), padded(self.lines, size.height))
        if regions := [Region(-left, run[0], outer, len(run)) for run in runs]:
            self.refresh(*regions)

    def _paint_for(self, size: Size) -> None:
        self._painted_for = size
        self.lines = self.paint(*size) if size.area else []

    def on_resize(self) -> None:
        self.repaint()

    def render_line(self, y: int) -> Strip:
        spans = self.lines[y] if y < len(self.lines) else ()
        return _printer(0, self.size.width, self.size.width, self.rich_style)(spans)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Does its own padding: Textual's way costs more than the rest of a repaint together."""
        if (size := self.size) != self._painted_for:
            self._paint_for(size)  # word of a new size comes a frame late
        if self.styles.border:
            return super().render_lines(crop)
        padding, outer = self.styles.padding, self.outer_size.width
        printer = _printer(padding.left, outer - padding.width, outer, self.visual_style.rich_style)
        rows = padded([*[()] * padding.top, *self.lines[: size.height]], crop.bottom)
        strips = list(map(printer, rows[crop.y :]))
        for each in self.get_line_filters():
            paper = self.background_colors[1]
            strips = [strip.apply_filter(each, paper) for strip in strips]
        if crop.width == outer:
            return strips
        return [strip.crop(crop.x, crop.right) for strip in strips]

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


def _changed(old: list[Line], new: list[Line]) -> list[list[int]]:
    """The numbers of the lines that differ, in runs."""
    runs = groupby(range(len(new)), lambda y: old[y] != new[y])
    return [list(run) for differs, run in runs if differs]


@lru_cache(maxsize=8)
def _printer(left: int, inner: int, outer: int, base: Style) -> Callable[[Line], Strip]:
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
