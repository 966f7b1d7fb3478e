"""The first screen."""

from collections.abc import Callable
from functools import partial

from rich.cells import set_cell_size
from textual.app import ComposeResult

from rehearsal.games import playable_games
from rehearsal.scene import Line, Span, line
from rehearsal.storage.save_index import unfinished
from rehearsal.tui.dialogs import Item, list_rows
from rehearsal.tui.entries import MENU, Entry
from rehearsal.tui.render.typeset import centred, key_line
from rehearsal.tui.screens.canvas_screen import CanvasScreen
from rehearsal.tui.widgets.canvas import Canvas

WIDTH = 70
_NAME = (
    "█▀▀▄ █▀▀▀ █  █ █▀▀▀ ▄▀▀▄ █▀▀▄ ▄▀▀▀ ▄▀▀▄ █   ",
    "█▄▄▀ █▀▀  █▀▀█ █▀▀  █▄▄█ █▄▄▀  ▀▀▄ █▄▄█ █   ",
    "▀  ▀ ▀▀▀▀ ▀  ▀ ▀▀▀▀ ▀  ▀ ▀  ▀ ▀▀▀  ▀  ▀ ▀▀▀▀",
)
_MOTTO = "Learn a big board game by playing it"
_NOTICE = "Unofficial. Many card values are our own stand-ins."
_KEYS = [("↑↓", "choose", ""), ("Enter", "go", "enter"), ("^Q", "quit", "ctrl+q")]
_RESUME = Entry("Resume", "", "rehearsal.tui.setup:resume")
_SAVES = Entry("Saved games", "Carry on with another.", "rehearsal.tui.setup:saves")
_GAME = Entry("Game", "", "rehearsal.tui.setup:choose_game")
_PACK = Entry("Cards", "Choose ours, or a pack of your own.", "rehearsal.tui.setup:choose_pack")


class MenuScreen(CanvasScreen):
    def __init__(self) -> None:
        super().__init__()
        self.items: list[Item] = []
        self.index = 0

    def compose(self) -> ComposeResult:
        self.restock()
        yield Canvas(self._paint, id="page")
        yield Canvas(lambda width, _: [key_line(_KEYS, width)], id="keys")

    def restock(self) -> None:
        app, saves = self.rehearsal, unfinished()
        chosen = self.items[self.index].label if self.items else ""
        items = [self._item(entry) for entry in MENU]
        if saves:
            resume = partial(_RESUME.open, app, saves[0].path)
            items.insert(0, Item(resume, _RESUME.label, f"{saves[0].label} ({saves[0].when})"))
        if len(saves) > 1:
            items.insert(1, self._item(_SAVES, f"{len(saves)} unfinished."))
        if others := [name.capitalize() for name in playable_games() if name != app.game]:
            now = f"{app.game.capitalize()}. You can also learn {' or '.join(others)}."
            items.append(self._item(_GAME, now))
        items.append(self._item(_PACK, f"{app.pack.name if app.pack else 'Built in'}."))
        self.items = [*items, Item(app.exit, "Quit")]
        self.index = next((at for at, item in enumerate(self.items) if item.label == chosen), 0)

    def _item(self, entry: Entry, now: str = "") -> Item:
        action = partial(entry.open, self.rehearsal)
        return Item(action, entry.label, f"{now} {entry.detail}".strip())

    def on_screen_resume(self) -> None:
        self.restock()
        self.redraw()

    def _paint(self, width: int, height: int) -> list[Line]:
        inner = min(WIDTH, width)
        stave = line(Span("─" * (inner // 2 - 4), "faint"))
        tall = height >= len(self.items) + 8
        head = [line(Span(row, "gold")) for row in (_NAME if tall else ("Rehearsal",))]
        head += [line(Span(_MOTTO, "soft")), line(stave, Span(" ♪ ♫ ♪ ", "gold"), stave)]
        column = max(len(item.label) for item in self.items) + 3
        items = [
            item._replace(note=set_cell_size(item.detail, max(inner - column - 4, 0)))
            for item in self.items
        ]
        rows = list_rows(items, self.index, inner, max(height - len(head) - 2, 1))
        block = [*head, *rows, (), line(Span(_NOTICE, "soft italic"))]
        return [*[()] * ((height - len(block)) // 2), *(centred(row, width) for row in block)]

    def press(self, key: str, character: str = "") -> None:
        if key == "enter":
            action: Callable[[], object] = self.items[self.index].key
            self.rehearsal.attempt(action)
        elif key == "ctrl+q" or character == "q":
            self.app.exit()
        elif key in ("up", "down"):
            self.index = (self.index + (1 if key == "down" else -1)) % len(self.items)

    def click(self, event: Canvas.Clicked) -> None:
        if event.kind == "command":
            self.press(event.value)
        elif event.kind == "row" and not event.again:
            self.index = int(event.value)
            self.press("enter")
