"""Boxes over the screen: one to read, one to choose from."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen

from rehearsal.scene import Line, Span, line
from rehearsal.tui.render.typeset import (
    fit,
    heading,
    key_line,
    padded,
    prose,
    spread,
    toned,
    window,
)
from rehearsal.tui.widgets.canvas import Canvas

T = TypeVar("T")
Key = tuple[str, str, str]
"""A key's name, what it does, and the command that a click on it gives."""
SCROLL_KEYS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -9999, "end": 9999}
WIDEST = 86
_FRAME = 4
"""The title, the keys, and a blank line beside each."""


class Dialog(ModalScreen[T | None]):
    """Override `body`, `keys` and `press`. Esc closes it with None."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.heading = title
        self.canvas = Canvas(self._paint, id="dialog")
        self._answered = False

    def compose(self) -> ComposeResult:
        yield self.canvas

    def body(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def keys(self) -> list[Key]:
        return [("Esc", "close", "escape")]

    def press(self, key: str, character: str = "") -> None:
        raise NotImplementedError

    def click(self, event: Canvas.Clicked) -> None:
        if event.kind == "scroll":
            self.press("pagedown" if event.value == "1" else "pageup")

    def wanted_height(self, width: int) -> int | None:
        """The lines that the body needs; None takes all there are."""
        return None

    def close(self, result: T | None = None) -> None:
        if not self._answered and self.is_active:
            self._answered = True
            self.dismiss(result)

    def on_mount(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        styles = self.canvas.styles
        width = min(WIDEST, self.app.size.width) - styles.gutter.width
        wanted = self.wanted_height(max(width, 1))
        styles.width = WIDEST
        if wanted is not None:
            styles.height = wanted + _FRAME + styles.gutter.height

    def _paint(self, width: int, height: int) -> list[Line]:
        room = max(height - _FRAME, 1)
        body = padded(self.body(width, room), room)
        return [heading(self.heading, width), (), *body, (), key_line(self.keys(), width)]

    def _key(self, key: str, character: str = "") -> None:
        if key == "escape":
            self.close()
        elif not self._answered:
            self.press(key, character)
            self.canvas.repaint()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        self._key(event.key, event.character or "" if event.is_printable else "")

    def on_canvas_clicked(self, event: Canvas.Clicked) -> None:
        if event.kind == "command":
            self._key(event.value)
        elif not (event.again or self._answered):
            self.click(event)
            self.canvas.repaint()

    def on_canvas_wheeled(self, event: Canvas.Wheeled) -> None:
        self._key("down" if event.by > 0 else "up")


class Reader(Dialog[str]):
    """Scrolling lines. It closes with the key of one of `actions`, if that is pressed."""

    def __init__(
        self,
        title: str,
        paint: Callable[[int], Sequence[Line]],
        actions: Sequence[Key] = (),
        *,
        at_end: bool = False,
    ) -> None:
        super().__init__(title)
        self._painter, self._actions = paint, actions
        self._lines: dict[int, Sequence[Line]] = {}
        self._at_end = at_end
        self._top = 0

    def _at(self, width: int) -> Sequence[Line]:
        if width not in self._lines:
            self._lines = {width: self._painter(width)}
        return self._lines[width]

    def wanted_height(self, width: int) -> int:
        return len(self._at(width))

    def body(self, width: int, height: int) -> list[Line]:
        lines = self._at(width)
        rows, self._top = window(
            lines, len(lines) if self._at_end else self._top, height, ("↑", "↓")
        )
        return rows

    def keys(self) -> list[Key]:
        return [*self._actions, *super().keys()]

    def press(self, key: str, character: str = "") -> None:
        if any(key == action for _, _, action in self._actions):
            self.close(key)
        elif key == "enter":
            self.close()
        elif key in SCROLL_KEYS:
            self._at_end = False
            self._top += SCROLL_KEYS[key]


class Item(NamedTuple):
    key: Any
    label: str
    detail: str = ""
    note: str = ""
    """Shown at the right of the label."""


def list_rows(items: Sequence[Item], index: int, width: int, height: int) -> list[Line]:
    """The items around the selected one, each clickable as `row:N`."""
    top = max(0, min(index - height // 2, len(items) - height))
    rows = []
    for at, item in list(enumerate(items))[top : top + height]:
        more = (at == top and top) or (at == top + height - 1 and at < len(items) - 1)
        mark = "▸" if at == index else ("↑" if at == top else "↓") if more else " "
        left = line(Span(f"{mark} ", "gold"), Span(item.label, "strong" if at == index else ""))
        row = spread(left, line(Span(f" {item.note} ", "soft")) if item.note else (), width)
        rows.append(toned(fit(row, width), "on-lit" if at == index else "", f"row:{at}"))
    return rows


class Picker(Dialog[Any]):
    """Closes with the key of the chosen item."""

    def __init__(self, title: str, items: Sequence[Item], text: str = "", index: int = 0) -> None:
        super().__init__(title)
        self.items, self.text, self.index = items, text, index

    def _around(self, width: int) -> tuple[list[Line], int]:
        """The lines above the list, and how many to keep below it for the details."""
        above = [*prose(self.text, width), ()] if self.text else []
        details = [len(prose(item.detail, width)) + 1 for item in self.items if item.detail]
        return above, max(details, default=0)

    def wanted_height(self, width: int) -> int:
        above, below = self._around(width)
        return len(above) + len(self.items) + below

    def body(self, width: int, height: int) -> list[Line]:
        above, below = self._around(width)
        rows = list_rows(self.items, self.index, width, max(height - len(above) - below, 1))
        detail = self.items[self.index].detail if self.items else ""
        return [*above, *rows, (), *prose(detail, width, "soft")]

    def keys(self) -> list[Key]:
        return [("↑↓", "choose", ""), ("Enter", "go", "enter"), ("Esc", "back", "escape")]

    def press(self, key: str, character: str = "") -> None:
        if key == "enter" and self.items:
            self.close(self.items[self.index].key)
        self.index = max(0, min(self.index + SCROLL_KEYS.get(key, 0), len(self.items) - 1))

    def click(self, event: Canvas.Clicked) -> None:
        if event.kind == "row":
            self.index = int(event.value)
            self.press("enter")
