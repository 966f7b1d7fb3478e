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
        return _strip(spans, self.size.width, self.rich_style)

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
def _strip(spans: Line, width: int, base: Style) -> Strip:
    segments = [Segment(clean(s.text).replace("\n", " "), style_of(s.tone, base)) for s in spans]
    return Strip(segments).adjust_cell_length(width, base).simplify()
