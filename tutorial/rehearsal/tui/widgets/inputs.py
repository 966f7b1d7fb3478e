"""Textual's list and text input, placed over a page and given their keys by its screen."""

from rich.style import Style
from rich.text import Text
from textual.binding import Binding
from textual.widget import Widget
from textual.widgets import OptionList

from rehearsal.scene import Line, clean
from rehearsal.tui.render.palette import style_of


class RowList(OptionList, can_focus=False, inherit_css=False):
    """Our own styles replace nearly all of Textual's, which take a while to parse."""

    COMPONENT_CLASSES = OptionList.COMPONENT_CLASSES

    def __init__(self) -> None:
        super().__init__(id="rows")
        self.lines: list[Line] = []

    def show(self, lines: list[Line], highlighted: int) -> None:
        if len(lines) != len(self.lines):
            self.set_options(map(_text, lines))
        else:
            for at, (old, new) in enumerate(zip(self.lines, lines, strict=True)):
                if old != new:
                    self.replace_option_prompt_at_index(at, _text(new))
        self.lines, self.highlighted = lines, highlighted if highlighted >= 0 else None


def _text(spans: Line) -> Text:
    """Never markup, whatever a name holds."""
    styled = ((clean(s.text).replace("\n", " "), style_of(s.tone, Style())) for s in spans)
    return Text.assemble(*styled)


def place(widget: Widget, x: int, y: int, width: int, height: int) -> None:
    widget.display = width > 0 and height > 0
    widget.styles.offset = (x, y)
    widget.styles.width, widget.styles.height = max(width, 1), max(height, 1)


async def run_binding(widget: Widget, key: str) -> None:
    """Do what `key` does in that kind of widget, if anything."""
    for binding in Binding.make_bindings(widget.BINDINGS):
        if binding.key == key:
            await widget.run_action(binding.action)
