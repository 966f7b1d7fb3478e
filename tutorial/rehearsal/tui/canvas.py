"""A widget that paints lines of spans, and repaints only the lines that changed."""

from collections.abc import Callable
from functools import lru_cache

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from rehearsal.scene import Line, clean
from rehearsal.tui.palette import style_of

Painter = Callable[[int, int], list[Line]]


class Canvas(Widget):
    """Give it a painter, or override `paint`. Call `repaint` when what it shows has changed."""

    ALLOW_SELECT = False

    class Clicked(Message):
        def __init__(self, target: str, again: bool) -> None:
            super().__init__()
            self.kind, _, self.value = target.partition(":")
            self.target = target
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

    def paint(self, width: int, height: int) -> list[Line]:
        return self._painter(width, height) if self._painter else []

    def repaint(self) -> None:
        width, height = self.size
        old, self.lines = self.lines, self.paint(width, height) if width and height else []
        changed = [y for y in range(height) if old[y : y + 1] != self.lines[y : y + 1]]
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def on_resize(self) -> None:
        self.repaint()

    def render_line(self, y: int) -> Strip:
        spans = self.lines[y] if y < len(self.lines) else ()
        return _strip(spans, 0, self.size.width, self.size.width, self.rich_style)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Does its own padding: Textual's way costs more than the rest of a repaint together."""
        if self.styles.border:
            return super().render_lines(crop)
        padding, base, paper = self.styles.padding, self.rich_style, self.background_colors[1]
        inner, outer, filters = self.size.width, self.outer_size.width, self.get_line_filters()
        strips = []
        for y in crop.line_range:
            spans = self.lines[y - padding.top] if 0 <= y - padding.top < len(self.lines) else ()
            strip = _strip(spans, padding.left, inner, outer, base)
            for each in filters:
                strip = strip.apply_filter(each, paper)
            strips.append(strip.crop(crop.x, crop.right))
        return strips

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self)
        if at is None or at.y >= len(self.lines):
            return
        edge = 0
        for span in self.lines[at.y]:
            edge += cell_len(span.text)
            if at.x < edge:
                if span.target:
                    self.post_message(self.Clicked(span.target, event.chain > 1))
                return

    def on_mouse_scroll_down(self) -> None:
        self.post_message(self.Wheeled(self, 1))

    def on_mouse_scroll_up(self) -> None:
        self.post_message(self.Wheeled(self, -1))


@lru_cache(maxsize=512)
def _strip(spans: Line, left: int, inner: int, outer: int, base: Style) -> Strip:
    segments = [Segment(clean(s.text).replace("\n", " "), style_of(s.tone, base)) for s in spans]
    text = Segment.adjust_line_length(segments, inner, base)
    before, after = Segment(" " * left, base), Segment(" " * (outer - left - inner), base)
    return Strip(Segment.simplify([before, *text, after]))
