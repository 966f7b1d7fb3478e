"""The conductor's screen. Space moves on; every other key leaves the place as it is."""

from textual.app import ComposeResult
from textual.containers import Horizontal

from rehearsal.controller.frame import Reply
from rehearsal.controller.sessions.conducting import Conducting
from rehearsal.table.screens import tools
from rehearsal.table.screens.hosting import after_the_phones, host
from rehearsal.tui.render.banner import banner
from rehearsal.tui.render.typeset import key_line
from rehearsal.tui.screens.canvas_screen import CanvasScreen
from rehearsal.tui.widgets.board import BoardView
from rehearsal.tui.widgets.canvas import Canvas
from rehearsal.tui.widgets.conductor_panel import ConductorPanel

BOARD = 80
BESIDE_TEXT, BESIDE_LARGE_PRINT = 60, 120
"""The board is shown if it leaves the text this much width."""
_ON = ("space", "enter", "right")
_SCROLL = {"up": -1, "down": 1, "pageup": -8, "pagedown": 8}


class ConductorScreen(CanvasScreen):
    def __init__(self, session: Conducting) -> None:
        super().__init__()
        self.session: Conducting = session
        self.stand: ConductorPanel = ConductorPanel(session)
        self.board = BoardView()

    def compose(self) -> ComposeResult:
        self.stand.styles.width, self.board.styles.width = "1fr", BOARD
        self.stand.styles.padding = self.board.styles.padding = (0, 1)
        self.stand.styles.height = self.board.styles.height = "1fr"
        yield Canvas(lambda width, _: [banner(self.session.frame(), width)], id="banner")
        yield Horizontal(self.stand, self.board)
        yield Canvas(lambda width, _: [key_line(tools.keys(self.session), width)], id="keys")

    def on_mount(self) -> None:
        self.session.listeners.append(self._moved_on)
        self.session.autosave.later = lambda save: self.stand.call_after_refresh(self._save)
        self.session.room.narrator.watch(lambda: self.call_later(self._voice_failed))
        self.call_later(host, self.rehearsal, self.session.room)
        self.on_resize()

    def on_unmount(self) -> None:
        self.session.listeners.remove(self._moved_on)
        self.session.room.narrator.watch(None)

    def on_resize(self) -> None:
        self.redraw()

    def _save(self) -> None:
        self.session.autosave.flush()
        self.stand.repaint()

    def _voice_failed(self) -> None:
        self.stand.reply = Reply("info", self.session.room.narrator.problem)
        self.redraw()

    def _moved_on(self) -> None:
        self.stand.turn_page()
        after_the_phones(self, self.redraw)

    def redraw(self) -> None:
        room = self.app.size.width - BOARD
        self.board.display = room >= (BESIDE_LARGE_PRINT if self.stand.large else BESIDE_TEXT)
        if self.board.display:
            frame = self.session.frame()
            self.board.show(frame.scene, frame.place, frame.actor)
        super().redraw()

    def press(self, key: str, character: str = "") -> None:
        stand = self.stand
        self.session.room.narrator.hush()
        stand.reply = None
        if character.isdecimal():
            self.session.take_up_dice()
        if stand.rolling and stand.type_dice(key, character):
            return
        if key in _ON:
            self._go_on()
        elif stand.choose(key, character):
            return
        elif key in _SCROLL:
            stand.top += _SCROLL[key]
        elif key in ("left", "backspace", "ctrl+z"):
            self.answer(self.session.undo())
        elif key == "d" and stand.rolling:
            self.answer(self.session.do())
        elif tool := tools.TOOLS.get(character.lower() or key):
            tool(self)

    def _go_on(self) -> None:
        stand = self.stand
        if stand.answer:
            self.answer(self.session.submit(stand.answer))
        elif not stand.read_on():
            self.answer(self.session.move_on())

    def answer(self, reply: Reply) -> None:
        if reply.session is not None:
            self.rehearsal.play(reply.session)
        elif self.session.finished:
            self.rehearsal.to_menu()
        elif reply.kind != "done":
            self.stand.reply, self.stand.typed = reply, ""
            self.stand.repaint()

    def click(self, event: Canvas.Clicked) -> None:
        if event.kind == "command" and not event.again:
            self.press(event.value)
        elif event.kind == "scroll":
            self.press("pagedown" if event.value == "1" else "pageup")
        elif event.kind == "row" and self.stand.index == int(event.value):
            self.press("enter")
        elif event.kind == "row":
            self.stand.index = int(event.value)
        elif event.kind in ("panel", "card"):
            self.press("b")

    def on_canvas_wheeled(self, event: Canvas.Wheeled) -> None:
        self.stand.top += event.by
        self.stand.repaint()
