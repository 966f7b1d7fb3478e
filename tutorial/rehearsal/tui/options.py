"""A form for a game's options."""

from collections.abc import Sequence

from rehearsal.scene import Line
from rehearsal.tui.dialogs import Dialog, Item, Key, list_rows
from rehearsal.tui.render.typeset import prose
from rehearsal.tui.widgets.canvas import Canvas
from rehearsal_engine.core.options import Option, OptionValue

HELP_LINES = 3


class OptionsForm(Dialog[dict[str, OptionValue]]):
    """Closes with the value of every option."""

    def __init__(self, title: str, options: Sequence[Option]) -> None:
        super().__init__(title)
        self._options = options
        self.values = {option.name: option.default for option in options}
        self.index = 0

    def wanted_height(self, width: int) -> int:
        return len(self._options) + HELP_LINES + 1

    def body(self, width: int, height: int) -> list[Line]:
        items = [Item(None, each.label, note=f"‹ {self._shown(each)} ›") for each in self._options]
        rows = list_rows(items, self.index, width, max(height - HELP_LINES - 1, 1))
        return [*rows, (), *prose(self._options[self.index].help, width, "soft")]

    def _shown(self, option: Option) -> str:
        value = self.values[option.name]
        return (
            ("yes" if value else "no") if isinstance(value, bool) else str(value).replace("-", " ")
        )

    def keys(self) -> list[Key]:
        moving = [("↑↓", "choose", ""), ("←→", "change", "right")]
        return [("Enter", "start", "enter"), *moving, ("Esc", "back", "escape")]

    def press(self, key: str, character: str = "") -> None:
        if key == "enter":
            self.close(self.values)
        elif key in ("up", "down"):
            self.index = (self.index + (1 if key == "down" else -1)) % len(self._options)
        elif key in ("left", "right", "space"):
            option = self._options[self.index]
            by = -1 if key == "left" else 1
            self.values[option.name] = _stepped(option, self.values[option.name], by)

    def click(self, event: Canvas.Clicked) -> None:
        if event.kind == "row":
            self.index = int(event.value)
            self.press("right")


def _stepped(option: Option, value: OptionValue, by: int) -> OptionValue:
    if option.choices:
        return option.choices[(option.choices.index(value) + by) % len(option.choices)]
    if isinstance(value, bool):
        return not value
    return max(value + by, 0) if isinstance(value, int) else value
