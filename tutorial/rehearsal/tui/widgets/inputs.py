"""Textual's list and text input, placed over a page and given their keys by its screen."""

from textual import events
from textual.binding import Binding
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import OptionList

from rehearsal.scene import Line
from rehearsal.tui.widgets.canvas import Canvas, printer


class RowList(OptionList, can_focus=False, inherit_css=False):
    COMPONENT_CLASSES = OptionList.COMPONENT_CLASSES

    def __init__(self) -> None:
        super().__init__(id="rows")
        self.lines: list[Line] = []
        self.clicked_x = 0

    def show(self, lines: list[Line], highlighted: int) -> None:
        if len(lines) != len(self.lines):
            self.set_options([""] * len(lines))
        if lines != self.lines:
            self.refresh()
        self.lines, self.highlighted = lines, highlighted if highlighted >= 0 else None

    def scroll_to_highlight(self, top: bool = False) -> None:
        """To the middle, so that the rows on both sides of it are in sight."""
        super().scroll_to_highlight(top)
        middle = (self.highlighted or 0) - self.size.height // 2
        self.scroll_to(y=middle, animate=False, force=True, immediate=True)

    def on_click(self, event: events.Click) -> None:
        self.clicked_x = event.x

    def on_mouse_scroll_down(self) -> None:
        self.post_message(Canvas.Wheeled(self, 1))

    def on_mouse_scroll_up(self) -> None:
        self.post_message(Canvas.Wheeled(self, -1))

    def render_line(self, y: int) -> Strip:
        """As a canvas would: in half the time, and never as markup, whatever a name holds."""
        at, width = self.scroll_offset.y + y, self.size.width
        draw = printer(0, width, width, self.visual_style.rich_style)
        return draw(self.lines[at]).apply_meta({"option": at}) if at < len(self.lines) else draw(())


def place(widget: Widget, x: int, y: int, width: int, height: int) -> None:
    widget.display = width > 0 and height > 0
    widget.styles.offset = (x, y)
    widget.styles.width, widget.styles.height = max(width, 1), max(height, 1)


async def run_binding(widget: Widget, key: str, priority: bool = False) -> bool:
    """Do what `key` is bound to, if anything. Textual's way lets the next key overtake it."""
    for binding in Binding.make_bindings(widget.BINDINGS):
        fits = (binding.key, binding.priority) == (key, priority)
        if fits and await widget.app.run_action(binding.action, widget):
            return True
    return False
