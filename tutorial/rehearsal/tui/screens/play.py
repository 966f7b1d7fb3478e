"""The table: the board, the desk, and what each key and click does there."""

from __future__ import annotations

import asyncio
from functools import partial

from textual import events
from textual.app import ComposeResult

from rehearsal import collector
from rehearsal.controller.chooser import Row
from rehearsal.controller.commands import read_command
from rehearsal.controller.frame import Frame, Job, Reply
from rehearsal.controller.session import Session
from rehearsal.scene import clean
from rehearsal.scene.model import said_of
from rehearsal.tui import asking
from rehearsal.tui.dialogs import Item, Key, Picker
from rehearsal.tui.final import show_final_score
from rehearsal.tui.render.banner import banner
from rehearsal.tui.render.typeset import key_line
from rehearsal.tui.screens.board_cursor import Spot, next_card, next_panel
from rehearsal.tui.screens.canvas_screen import CanvasScreen
from rehearsal.tui.screens.play_clicks import Pointer
from rehearsal.tui.widgets.board import BoardView
from rehearsal.tui.widgets.canvas import Canvas
from rehearsal.tui.widgets.layout import PlayArea, arrange
from rehearsal.tui.widgets.move_panel import MovePanel
from rehearsal_engine.core.notation import MAX_LENGTH

WRITING = 0.002
"""Seconds left to the thread that writes a paint to the terminal, before a save begins."""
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


class PlayScreen(CanvasScreen):
    BLANK = True

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.board = BoardView(id="board")
        self.desk = MovePanel(id="desk")
        self.desk.summary = self._summary
        self.spot: Spot | None = None
        self._banner = Canvas(lambda width, _: [banner(self.frame, width)], id="banner")
        self._keys = Canvas(lambda width, _: [key_line(self.keys(), width)], id="keys")
        self._job: Job | None = None
        self._pointer = Pointer(self)
        self.browsed = False
        """The player has moved in the menu, so the board follows it rather than the text."""

    @property
    def frame(self) -> Frame:
        return self.session.frame()

    def compose(self) -> ComposeResult:
        yield self._banner
        with PlayArea(id="play"):
            yield self.board
            yield self.desk
        yield self._keys

    def on_mount(self) -> None:
        self.session.listeners.append(self._moved_on)
        # Asked of the screen, this would come before the desk had told it of anything to paint.
        self.session.autosave.later = lambda save: self.desk.call_after_refresh(self._save)
        self.on_resize()
        self._moved_on()

    def on_unmount(self) -> None:
        self._stop_thinking()
        self.session.listeners.remove(self._moved_on)

    def on_resize(self) -> None:
        arrange(self)
        self.call_after_refresh(self.redraw)

    async def _save(self) -> None:
        await asyncio.sleep(WRITING)
        self.session.autosave.flush()
        collector.tidy()
        if self.desk.problem != self.session.autosave.problem:
            self.redraw()

    def _moved_on(self) -> None:
        self._stop_thinking()
        self.spot, self.browsed = None, False
        self.desk.show(self.frame)
        if self.frame.waiting == "curtain":
            self.settle()
        if job := self.session.bot_job():
            self._think(job)
        self.changed()

    def redraw(self) -> None:
        frame, desk, spot = self.frame, self.desk, self.spot
        sheet = self.session.lookup.card(spot.card) if spot else None
        name = sheet.name if sheet else spot.panel.title if spot else ""
        desk.looking = (spot and said_of(spot.panel, spot.card).rstrip(". ")) or name
        desk.problem = self.session.autosave.problem
        for canvas in (desk, self._banner, self._keys):
            canvas.repaint()
        self.board.show(frame.scene, *self._highlight())

    def _summary(self, row: Row) -> str:
        name = row.shared("rule")
        rule = self.session.lookup.reference.rule(name) if name != self.frame.rule else None
        return rule.summary if rule else ""

    def _highlight(self) -> tuple[str, str, str]:
        """The place, its seat and the card that the player's attention is on."""
        frame, desk, spot = self.frame, self.desk, self.spot
        row = desk.chooser.selected
        place, seat, card = frame.place, frame.actor, ""
        if spot is not None:
            place, seat, card = spot.panel.place, spot.panel.seat, spot.card
        elif desk.catching_up:
            acted = [entry for entry in frame.news if entry["why"] and entry["place"]]
            place, seat = (acted[-1]["place"], acted[-1]["seat"]) if acted else (place, seat)
        elif row is not None and (self.browsed or not frame.heading):
            place, card = row.shared("place") or place, row.shared("card")
        elif desk.reply is not None:
            place = desk.reply.place or place
        return place, seat, card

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
        self.desk.skip_news()
        self.spot, self.browsed, self.desk.reply = None, True, None
        self.desk.chooser.type(text[:MAX_LENGTH])
        if read_command(text, self.session.game.rules.verbs):
            self.desk.chooser.index = -1

    def _step(self, by: int) -> None:
        self.spot, self.browsed = None, True
        if self.desk.reply is not None and self.desk.reply.kind == "illegal":
            self.desk.reply = None
        if self.desk.chooser.rows and not self.desk.catching_up:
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
        elif self.desk.catching_up:
            self.desk.skip_news()
        elif self._job is not None and self.frame.waiting == "move":
            self._stop_thinking()
            self.desk.reply = None
        elif not self.desk.chooser.back():
            asking.pause(self)

    def _enter(self) -> None:
        chooser = self.desk.chooser
        row, typed = chooser.selected, chooser.typed.strip()
        command = read_command(typed, self.session.game.rules.verbs) if typed else None
        if self.spot is not None:
            asking.inspect(self, self.spot)
        elif self.desk.catching_up:
            self.desk.read_on()
            if not self.desk.catching_up:
                self.settle()
        elif row is not None and row.move is None:
            chooser.open(row)
            self.browsed = True
        elif row is not None and row.move is not None:
            if typed:
                chooser.type("")
                chooser.point_at(row.move["move"])
            self.answer(self.session.submit(row.move["move"]))
        elif typed and not command and chooser.undecided:
            self._step(1)
        elif typed:
            chooser.type("")
            self.command(*command) if command else self.answer(self.session.submit(typed))
        elif chooser.point_at(self.frame.wanted):
            self.browsed = True
        elif chooser.rows:
            self._step(1)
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
            self.browsed = self.desk.chooser.point_at(reply.move)
            self.spot = self.spot if reply.move else None
        if reply.kind != "done":
            self.desk.skip_news()
        self.desk.reply = reply
        self.changed()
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
        self._pointer.click(event)

    def on_canvas_wheeled(self, event: Canvas.Wheeled) -> None:
        if event.canvas is self.desk:
            self.desk.turn(lines=event.by)
            self.redraw()
