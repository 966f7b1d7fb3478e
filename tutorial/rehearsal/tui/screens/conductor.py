"""The conductor's screen. Space moves on; every other key leaves the place as it is."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from rehearsal.controller.commands import commands_for, commands_of, pause_menu
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.pages.conductor import LARGE_PRINT
from rehearsal.controller.pages.keys import key_name
from rehearsal.controller.reply import Reply
from rehearsal.controller.sessions.conducted import Conducted
from rehearsal.storage.settings import setting
from rehearsal.tui.render.banner import banner
from rehearsal.tui.render.typeset import Key, key_line
from rehearsal.tui.screens.canvas_screen import CanvasScreen
from rehearsal.tui.widgets.board import BoardView
from rehearsal.tui.widgets.canvas import Canvas
from rehearsal.tui.widgets.conductor_panel import ConductorPanel

BOARD = 80
BESIDE_TEXT, BESIDE_LARGE_PRINT = 60, 120
"""The board is shown if it leaves the text this much width."""
_ON = ("space", "enter", "right")
_LISTED = ("j", "c", "b", "h", "t", "slash")
"""The commands on the bottom line, where the session has them."""
_SCROLL = {"up": -1, "down": 1, "pageup": -8, "pagedown": 8}


class ConductorScreen(CanvasScreen):
    def __init__(self, nav: Navigator, session: Conducted) -> None:
        super().__init__(nav, session)
        self.session: Conducted = session
        self.panel: ConductorPanel = ConductorPanel(session)
        self.board = BoardView()
        named = {each.letter: each.name for each in commands_of(session.kind)}
        self._listed = [(key, named[key]) for key in _LISTED if key in named]

    def compose(self) -> ComposeResult:
        self.panel.styles.width, self.board.styles.width = "1fr", BOARD
        self.panel.styles.padding = self.board.styles.padding = (0, 1)
        self.panel.styles.height = self.board.styles.height = "1fr"
        yield Canvas(lambda width, _: [banner(self.session.frame(), width)], id="banner")
        yield Horizontal(self.panel, self.board)
        yield Canvas(lambda width, _: [key_line(self._keys(), width)], id="keys")

    def on_mount(self) -> None:
        self.session.listeners.append(self._moved_on)
        self.session.autosave.later = lambda save: self.panel.call_after_refresh(self._save)
        self.session.narrator.watch(lambda: self.call_later(self._voice_failed))
        self.on_resize()

    def on_unmount(self) -> None:
        self.session.listeners.remove(self._moved_on)
        self.session.narrator.watch(None)

    def on_resize(self) -> None:
        self.redraw()

    def _keys(self) -> list[Key]:
        keys = [("left", "back"), *self._listed]
        keys += [("p", "phones")] * bool(self.nav.phones)
        keys += [("escape", "more")]
        if self.session.asides is not None:
            keys += [("a", f"asides {'on' if self.session.asides else 'off'}")]
        keys += [("v", f"voice {'on' if self.session.narrator.on else 'off'}")]
        return [(key_name(key), label, key) for key, label in keys]

    def _save(self) -> None:
        self.session.autosave.flush()
        self.panel.repaint()

    def _voice_failed(self) -> None:
        self.panel.reply = Reply("info", self.session.narrator.problem)
        self.redraw()

    def _moved_on(self) -> None:
        self.panel.turn_page()
        self.changed()

    def redraw(self) -> None:
        frame = self.session.frame()
        room = self.app.size.width - BOARD if frame.view["table"] else 0
        self.board.display = room >= (BESIDE_LARGE_PRINT if self.panel.large else BESIDE_TEXT)
        if self.board.display:
            self.board.show(frame.scene, frame.place, frame.actor)
        super().redraw()

    def press(self, key: str, character: str = "") -> None:
        panel = self.panel
        self.session.narrator.hush()
        panel.reply = None
        if character.isdecimal():
            self.session.take_up_dice()
        if panel.rolling and panel.type_dice(key, character):
            return
        if key in _ON:
            self._go_on()
        elif panel.choose(key, character):
            return
        elif key in _SCROLL:
            panel.top += _SCROLL[key]
        elif key in ("left", "backspace", "ctrl+z"):
            self.act(self.session.undo)
        elif key == "ctrl+r":
            self.act(self.session.redo)
        elif key == "d" and panel.rolling:
            self.act(self.session.do)
        elif key in ("escape", "f1", "question_mark"):
            self.act(partial(pause_menu, self.nav))
        elif command := next((c for c in commands_for(self.nav) if c.letter == key.lower()), None):
            self.act(partial(command.run, self.nav, ""))

    def _go_on(self) -> None:
        if self.panel.answer:
            self.act(partial(self.session.submit, self.panel.answer))
        elif not self.panel.read_on():
            self.act(self.session.move_on)

    def answer(self, reply: Reply) -> None:
        if reply.kind != "done":
            self.panel.reply, self.panel.typed = reply, ""
            self.panel.large = setting(LARGE_PRINT, True)
            self.changed()

    def click(self, event: Canvas.Clicked) -> None:
        if event.kind == "command" and not event.again:
            self.press(event.value)
        elif event.kind == "scroll":
            self.press("pagedown" if event.value == "1" else "pageup")
        elif event.kind == "row" and self.panel.index == int(event.value):
            self.press("enter")
        elif event.kind == "row":
            self.panel.index = int(event.value)
        elif event.kind in ("panel", "card"):
            self.press("b")

    def on_canvas_wheeled(self, event: Canvas.Wheeled) -> None:
        self.panel.top += event.by
        self.panel.repaint()
