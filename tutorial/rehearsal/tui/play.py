"""The table: the board, the desk, and what each key and click does there."""

from __future__ import annotations

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Container

from rehearsal.controller.commands import read_command
from rehearsal.controller.frame import Frame, Job, Reply
from rehearsal.controller.session import Session
from rehearsal.scene import clean
from rehearsal.tui import asking
from rehearsal.tui.banner import banner
from rehearsal.tui.board import BoardView
from rehearsal.tui.canvas import Canvas
from rehearsal.tui.desk import Desk
from rehearsal.tui.dialogs import Item, Key, Picker
from rehearsal.tui.final import show_final_score
from rehearsal.tui.looking import Spot, next_card, next_panel
from rehearsal.tui.page import Page
from rehearsal.tui.typeset import key_line
from rehearsal_engine.core.notation import MAX_LENGTH

WIDE, VAST, TALL = 116, 150, 34
SHORTCUTS = {
    "ctrl+t": "hint",
    "ctrl+d": "do",
    "ctrl+z": "undo",
    "ctrl+g": "jump",
    "ctrl+y": "try",
    "ctrl+l": "log",
    "f1": "help",
    "question_mark": "explain",
    "slash": "rules",
}


def arrange(screen: Page) -> None:
    """Lay the board and the desk out to suit the terminal."""
    width, height = screen.app.size
    screen.set_class(width >= WIDE, "-wide")
    screen.set_class(WIDE <= width < VAST, "-split")
    screen.set_class(width >= VAST, "-vast")
    screen.set_class(width < WIDE and height >= TALL, "-tall")


class PlayScreen(Page):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.board = BoardView(id="board")
        self.desk = Desk(id="desk")
        self.spot: Spot | None = None
        self._banner = Canvas(lambda width, _: [banner(self.frame, width)], id="banner")
        self._keys = Canvas(lambda width, _: [key_line(self.keys(), width)], id="keys")
        self._job: Job | None = None
        self._clicked_row = False
        self._browsed = False
        """The player has moved in the menu, so the board follows it rather than the text."""

    @property
    def frame(self) -> Frame:
        return self.session.frame()

    def compose(self) -> ComposeResult:
        yield self._banner
        with Container(id="play"):
            yield self.board
            yield self.desk
        yield self._keys

    def on_mount(self) -> None:
        self.session.listeners.append(self._moved_on)
        self.session.autosave.later = lambda save: self.call_after_refresh(self._save)
        self.on_resize()
        self._moved_on()

    def on_unmount(self) -> None:
        self._stop_thinking()
        self.session.listeners.remove(self._moved_on)

    def on_resize(self) -> None:
        arrange(self)

    def _save(self) -> None:
        self.session.autosave.flush()
        if self.desk.problem != self.session.autosave.problem:
            self.redraw()

    def _moved_on(self) -> None:
        self._stop_thinking()
        self.spot, self._browsed = None, False
        self.desk.show(self.frame)
        if self.frame.waiting == "curtain":
            self.settle()
        if job := self.session.bot_job():
            self._think(job)
        self.redraw()

    def redraw(self) -> None:
        frame, desk, spot = self.frame, self.desk, self.spot
        row = desk.chooser.selected
        place, seat, card = frame.place, frame.actor, ""
        if spot is not None:
            place, seat, card = spot.panel.place, spot.panel.seat, spot.card
        elif row is not None and (self._browsed or not frame.heading):
            place, card = row.shared("place") or place, row.shared("card")
        elif desk.reply is not None:
            place = desk.reply.place or place
        sheet = self.session.lookup.card(spot.card) if spot else None
        desk.looking = sheet.name if sheet else spot.panel.title if spot else ""
        desk.problem = self.session.autosave.problem
        self.board.show(frame.scene, place, seat, card)
        for canvas in (desk, self._banner, self._keys):
            canvas.repaint()

    def keys(self) -> list[Key]:
        lesson = self.frame.progress is not None
        return [
            ("^T", "hint", "hint"),
            ("^D", "do it", "do"),
            ("^Z", "back" if lesson else "undo", "undo"),
            *([("^G", "jump", "jump")] if lesson else []),
            ("?", "explain", "explain"),
            ("Tab", "board", "tab"),
            ("F1", "help", "help"),
            ("Esc", "menu", "escape"),
            ("/", "rules", "rules"),
            ("^L", "log", "log"),
        ]

    def press(self, key: str, character: str = "") -> None:
        chooser = self.desk.chooser
        if key in SHORTCUTS and not (character and chooser.typed):
            self.command(SHORTCUTS[key])
        elif key == "enter":
            self._enter()
        elif key == "escape":
            self._back_out()
        elif key in ("up", "down"):
            self._step(1 if key == "down" else -1)
        elif key in ("pageup", "pagedown") or (key == "space" and not chooser.typed):
            self.desk.turn(pages=-1 if key == "pageup" else 1)
        elif key in ("tab", "right") and chooser.typed:
            self._type(chooser.completion())
        elif key in ("left", "right", "tab", "shift+tab"):
            self._look(key)
        elif key == "backspace" and chooser.typed:
            self._type(chooser.typed[:-1])
        elif character:
            self._type(chooser.typed + character)

    def on_paste(self, event: events.Paste) -> None:
        self._type(self.desk.chooser.typed + " ".join(clean(event.text).split()))
        self.redraw()

    def _type(self, text: str) -> None:
        self.spot, self._browsed, self.desk.reply = None, True, None
        self.desk.chooser.type(text[:MAX_LENGTH])
        if read_command(text, self.session.game.rules.verbs):
            self.desk.chooser.index = -1

    def _step(self, by: int) -> None:
        self.spot, self._browsed = None, True
        if self.desk.chooser.rows:
            self.desk.chooser.step(by)
        else:
            self.desk.turn(lines=by)

    def _look(self, key: str) -> None:
        scene, lit = self.frame.scene, self.board.lit
        by = 1 if key in ("right", "tab") else -1
        if lit is not None and "tab" in key:
            self.spot = next_panel(scene, lit, by)
        elif lit is not None:
            self.spot = next_card(scene, lit, self.spot, by)

    def _back_out(self) -> None:
        if self.spot is not None:
            self.spot = None
        elif self._job is not None and self.frame.waiting == "move":
            self._stop_thinking()
            self.desk.reply = None
        elif not self.desk.chooser.back():
            asking.pause(self)

    def _enter(self) -> None:
        chooser = self.desk.chooser
        row, typed = chooser.selected, chooser.typed.strip()
        if self.spot is not None:
            asking.inspect(self, self.spot)
        elif row is not None and row.move is None:
            chooser.open(row)
            self._browsed = True
        elif row is not None and row.move is not None:
            self.answer(self.session.submit(row.move["move"]))
        elif typed:
            chooser.type("")
            command = read_command(typed, self.session.game.rules.verbs)
            self.command(*command) if command else self.answer(self.session.submit(typed))
        elif self.frame.waiting == "over":
            show_final_score(self.rehearsal, self.session)
        else:
            self.answer(self.session.advance())

    def command(self, name: str, text: str = "") -> None:
        session = self.session
        if name in ("hint", "do", "undo"):
            self.answer(getattr(session, name)())
        elif name == "undo anyway":
            self.answer(session.undo(force=True))
        elif name == "try":
            self.answer(session.what_if(text))
        elif name == "quit":
            self.app.exit()
        elif name in asking.DIALOGS:
            asking.DIALOGS[name](self, text)
        else:
            self.press(name)

    def answer(self, reply: Reply) -> None:
        if reply.session is not None:
            self.rehearsal.play(reply.session)
            return
        if reply.kind == "confirm":
            choices = [Item(False, "Stay here"), Item(True, "Undo, and mark the game as practice")]
            self.app.push_screen(Picker("Undo?", choices, reply.text), self._undo_anyway)
            return
        if reply.job is not None:
            self._think(reply.job)
        if reply.kind == "hint":
            self._browsed = self.desk.chooser.point_at(reply.move)
            self.spot = self.spot if reply.move else None
        self.desk.reply = reply
        self.redraw()
        if reply.kind == "done" and self.frame.waiting == "over" and self.is_active:
            show_final_score(self.rehearsal, self.session)

    def _undo_anyway(self, sure: bool | None) -> None:
        if sure:
            self.command("undo anyway")

    def _think(self, job: Job) -> None:
        self._stop_thinking()
        self._job = job
        self.run_worker(partial(self._work, job), thread=True)

    def _work(self, job: Job) -> None:
        self.call_later(self._thought, job, job.run())

    def _thought(self, job: Job, result: object) -> None:
        if job is self._job:
            self._job = None
            self.answer(job.finish(result))

    def _stop_thinking(self) -> None:
        if self._job is not None:
            self._job.cancelled.set()
            self._job = None

    def click(self, event: Canvas.Clicked) -> None:
        if event.kind == "scroll":
            self.desk.turn(pages=int(event.value))
        elif event.kind == "command" and not event.again:
            self.command(event.value)
        elif event.kind == "say" and not event.again:
            self.answer(self.session.submit(event.value))
        elif event.kind == "row":
            self._click_row(int(event.value), event.again)
        elif event.kind == "card" and (panel := self.frame.scene.panel_with(event.value)):
            self._click_spot(Spot(panel, event.value))
        elif event.kind == "panel" and (
            panel := self.frame.scene.panel_at(*event.value.split(":"))
        ):
            self._click_spot(Spot(panel))

    def _click_row(self, index: int, again: bool) -> None:
        """A click selects a move, so that its cost shows, and a second click plays it."""
        chooser = self.desk.chooser
        if index >= len(chooser.rows) or (again and not self._clicked_row):
            return
        confirmed = chooser.rows[index].move is None or (index == chooser.index)
        self.spot, self._browsed, chooser.index = None, True, index
        self._clicked_row = not confirmed
        if confirmed:
            self._enter()

    def _click_spot(self, spot: Spot) -> None:
        """A click picks a card's move or opens a place. Otherwise it shows the details."""
        if spot.card and spot.card != self.board.card:
            self._browsed = self.desk.chooser.point_at(spot.card, "card")
            if self._browsed:
                self.spot = None
                return
        if spot.card or spot.panel == self.board.lit:
            asking.inspect(self, spot)
        else:
            self.spot = spot

    def on_canvas_wheeled(self, event: Canvas.Wheeled) -> None:
        if event.canvas is self.desk:
            self.desk.turn(lines=event.by)
            self.redraw()
