"""The first screen."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult

from rehearsal.controller.shelf import unfinished
from rehearsal.games import playable_games
from rehearsal.scene import Line, Span, line
from rehearsal.tui.canvas import Canvas
from rehearsal.tui.dialogs import Item, list_rows
from rehearsal.tui.entries import MENU, Entry
from rehearsal.tui.page import Page
from rehearsal.tui.typeset import centred, key_line, padded, prose

WIDTH = 56
_NAME = (
    "█▀▀▄ █▀▀▀ █  █ █▀▀▀ ▄▀▀▄ █▀▀▄ ▄▀▀▀ ▄▀▀▄ █   ",
    "█▄▄▀ █▀▀  █▀▀█ █▀▀  █▄▄█ █▄▄▀  ▀▀▄ █▄▄█ █   ",
    "▀  ▀ ▀▀▀▀ ▀  ▀ ▀▀▀▀ ▀  ▀ ▀  ▀ ▀▀▀  ▀  ▀ ▀▀▀▀",
)
_MOTTO = "Rehearsal: learn a big board game by playing it"
_NOTICE = "Unofficial. Many card values are our own stand-ins."
_KEYS = [("↑↓", "choose", ""), ("Enter", "go", "enter"), ("^Q", "quit", "ctrl+q")]
_RESUME = Entry("Resume", "", "rehearsal.tui.setup:resume")
_SAVES = Entry("Saved games", "Carry on with another game.", "rehearsal.tui.setup:saves")
_GAME = Entry("Game", "Choose which game to learn or play.", "rehearsal.tui.setup:choose_game")
_PACK = Entry("Cards", "Ours, or a pack of your own.", "rehearsal.tui.setup:choose_pack")


class MenuScreen(Page):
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
            newest = saves[0]
            resume = partial(_RESUME.open, app, newest.path)
            items.insert(0, Item(resume, _RESUME.label, f"Saved {newest.when}.", newest.label))
        if len(saves) > 1:
            items.insert(1, self._item(_SAVES, str(len(saves))))
        if len(playable_games()) > 1:
            items.append(self._item(_GAME, app.game.capitalize()))
        items.append(self._item(_PACK, app.pack.name if app.pack else "Built in"))
        self.items = [*items, Item(app.exit, "Quit")]
        self.index = next((at for at, item in enumerate(self.items) if item.label == chosen), 0)

    def _item(self, entry: Entry, note: str = "") -> Item:
        return Item(partial(entry.open, self.rehearsal), entry.label, entry.detail, note)

    def on_screen_resume(self) -> None:
        self.restock()
        self.redraw()

    def _paint(self, width: int, height: int) -> list[Line]:
        inner = min(WIDTH, width)
        stave = line(Span("─" * (inner // 2 - 4), "faint"))
        head = [line(Span(row, "gold")) for row in _NAME] if height >= len(self.items) + 9 else []
        head += [line(Span(_MOTTO, "soft")), line(stave, Span(" ♪ ♫ ♪ ", "gold"), stave)]
        rows = list_rows(self.items, self.index, inner, max(height - len(head) - 3, 1))
        detail = padded(prose(self.items[self.index].detail, inner, "teal"), 2)
        block = [*head, *rows, (), *detail, line(Span(_NOTICE, "soft italic"))]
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
