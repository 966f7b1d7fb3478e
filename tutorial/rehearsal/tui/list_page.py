"""A full screen with a title, a list to choose from, and Esc to leave."""

from collections.abc import Sequence

from textual.app import ComposeResult

from rehearsal.scene import Line, Span, line
from rehearsal.tui.dialogs import SCROLL_KEYS, Key
from rehearsal.tui.render.typeset import fit, key_line, toned
from rehearsal.tui.screens.canvas_screen import CanvasScreen
from rehearsal.tui.widgets.canvas import Canvas


class ListPage(CanvasScreen):
    """Override `count`, `body`, `keys` and `choose`."""

    CSS_PATH = "pages.tcss"

    def __init__(self, name: str, about: str) -> None:
        super().__init__()
        self._banner = line(Span(f" {name} ", "gold chip"), " ", Span(about, "strong"))
        self.index = 0

    @property
    def count(self) -> int:
        raise NotImplementedError

    def body(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def keys(self) -> list[Key]:
        raise NotImplementedError

    def choose(self) -> None:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Canvas(lambda width, _: [self._banner], id="banner")
        yield Canvas(self.body, id="sheet")
        yield Canvas(lambda width, _: [key_line(self.keys(), width)], id="keys")

    def listed(self, rows: Sequence[Line], width: int, height: int) -> list[Line]:
        """The rows around the selected one, each two cells in from the edge."""
        top = max(0, min(self.index - height // 2, len(rows) - height))
        shown = range(len(rows))[top : top + max(height, 0)]
        marks = {top: "↑" * bool(top), top + height - 1: "↓" * (top + height < len(rows))}
        marks[self.index] = "▸"
        return [
            toned(
                fit(line(Span(f"{marks.get(at, ''):<2}", "gold"), rows[at]), width),
                "on-lit" if at == self.index else "",
                f"row:{at}",
            )
            for at in shown
        ]

    def press(self, key: str, character: str = "") -> None:
        if key == "escape":
            self.dismiss()
        elif key == "enter" and self.count:
            self.rehearsal.attempt(self.choose)
        else:
            self.index = max(0, min(self.index + SCROLL_KEYS.get(key, 0), self.count - 1))

    def click(self, event: Canvas.Clicked) -> None:
        """One click selects a row, and another opens it."""
        if event.kind == "command" and not event.again:
            self.press(event.value)
        elif event.kind == "row" and int(event.value) == self.index:
            self.press("enter")
        elif event.kind == "row":
            self.index = int(event.value)

    def on_canvas_wheeled(self, event: Canvas.Wheeled) -> None:
        self.press("down" if event.by > 0 else "up")
        self.redraw()
