"""The QR codes, one at a time, so that nobody scans a neighbour's by mistake."""

from textual.app import ComposeResult

from rehearsal.scene import Line, Span, line
from rehearsal.scene.half_blocks import qr_rows
from rehearsal.tui.dialogs import Item, list_rows
from rehearsal.tui.render.typeset import beside, key_line, padded, prose
from rehearsal.tui.screens.canvas_screen import CanvasScreen
from rehearsal.tui.widgets.canvas import Canvas
from rehearsal.web.server import ANY_PORT, Phones
from rehearsal_engine import ONLOOKER

TEXT = 44


class CodesScreen(CanvasScreen):
    def __init__(self, phones: Phones) -> None:
        super().__init__()
        self._phones = phones
        self._session = phones.broadcast.session
        self._audiences = (*self._session.people, ONLOOKER)
        self._index = 0
        self._said = ""

    def compose(self) -> ComposeResult:
        yield Canvas(self._paint, id="page")
        yield Canvas(lambda width, _: [key_line(self._keys(), width)], id="keys")

    def on_mount(self) -> None:
        self._phones.broadcast.on_join.append(self.redraw)

    def on_unmount(self) -> None:
        self._phones.broadcast.on_join.remove(self.redraw)

    def _paint(self, width: int, height: int) -> list[Line]:
        phones, audience = self._phones, self._audiences[self._index]
        if not phones.address:
            return [(), *prose(phones.notice, width - 2, "orange", " ")]
        link = phones.address if audience == ONLOOKER else phones.link(audience)
        code = [line(Span(row, "on-paper")) for row in qr_rows(link)]
        size = len(code[0][0].text)
        if len(code) > height or size + 20 > width:
            return prose(f"Make the window larger to see the code, or type this:\n{link}", width)
        room = min(width - size - 4, TEXT)
        words = self._words(audience, room)
        rows = [*beside([(code, size), (words, room)], "  "), (), *prose(link, width - 2, "soft")]
        margin = " " * ((width - size - room - 2) // 2)
        return [*padded([], (height - len(rows)) // 2), *(line(margin, row) for row in rows)]

    def _words(self, audience: str, width: int) -> list[Line]:
        phones, name = self._phones, self._session.game.name_of(audience)
        title, text = f"{name}, scan this", "It opens your seat, so it is for you alone."
        if audience == ONLOOKER:
            title, text = "For a TV", "The board and the story, with no secrets."
        items = [self._item(each) for each in self._audiences]
        return [
            *prose(title, width, "gold strong"),
            *prose(f"{text} Use the same Wi-Fi as this laptop.", width),
            (),
            *list_rows(items, self._index, width, len(items)),
            (),
            *prose(f"Listening on {phones.address}", width, "teal"),
            *prose(f"{self._said} {phones.notice}", width, "orange"),
        ]

    def _item(self, audience: str) -> Item:
        name = "TV" if audience == ONLOOKER else self._session.game.name_of(audience)
        return Item(
            audience, name, note="✓ joined" if self._phones.broadcast.count(audience) else ""
        )

    def _keys(self) -> list[tuple[str, str, str]]:
        if not self._phones.address:
            return [("Enter", "go on without phones", "escape"), ("O", "try another port", "o")]
        return [
            ("Space", "next code", "space"),
            ("R", "replace this link", "r"),
            ("Enter", "to the table", "enter"),
        ]

    def press(self, key: str, character: str = "") -> None:
        audience, self._said = self._audiences[self._index], ""
        if key in ("enter", "escape"):
            self.app.pop_screen()
            self._session.room.narrator.release()
        elif not self._phones.address:
            if key == "o":
                self.call_later(self._try_another_port)
        elif key in ("space", "down", "right", "tab", "up", "left"):
            self._index = (self._index + (-1 if key in ("up", "left") else 1)) % len(
                self._audiences
            )
        elif key == "r" and audience != ONLOOKER:
            self._phones.replace(audience)
            self._said = "This is a new link. The old one no longer works."

    async def _try_another_port(self) -> None:
        if not self._phones.address:
            await self._phones.open(ANY_PORT)
            self.redraw()

    def click(self, event: Canvas.Clicked) -> None:
        if event.kind == "row":
            self._index = int(event.value)
        elif event.kind == "command" and not event.again:
            self.press(event.value)
