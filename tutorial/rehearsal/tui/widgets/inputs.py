"""Textual's list and text input, placed over a page and given their keys by its screen."""

from textual.binding import Binding
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import OptionList

from rehearsal.scene import Line
from rehearsal.tui.widgets.canvas import printer


class RowList(OptionList, can_focus=False, inherit_css=False):
    COMPONENT_CLASSES = OptionList.COMPONENT_CLASSES

    def __init__(self) -> None:
        super().__init__(id="rows")
        self.lines: list[Line] = []

    def show(self, lines: list[Line], highlighted: int) -> None:
        if len(lines) != len(self.lines):
            self.set_options([""] * len(lines))
        if lines != self.lines:
            self.refresh()
        self.lines, self.highlighted = lines, highlighted if highlighted >= 0 else None

    def render_line(self, y: int) -> Strip:
        """As a canvas would: in half the time, and never as markup, whatever a name holds."""
        at, width = self.scroll_offset.y + y, self.size.width
        draw = printer(0, width, width, self.visual_style.rich_style)
        return draw(self.lines[at]).apply_meta({"option": at}) if at < len(self.lines) else draw(())


def place(widget: Widget, x: int, y: int, width: int, height: int) -> None:
    widget.display = width > 0 and height > 0
    widget.styles.offset = (x, y)
    widget.styles.width, widget.styles.height = max(width, 1), max(height, 1)


async def run_binding(widget: Widget, key: str) -> None:
    """Do what `key` does in that kind of widget, if anything."""
    for binding in Binding.make_bindings(widget.BINDINGS):
        if binding.key == key:
            await widget.run_action(binding.action)
