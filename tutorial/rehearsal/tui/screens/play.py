"""The play screen: the board, the move panel, and what each key does there."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from functools import partial
from pathlib import Path

from textual.app import ComposeResult

from rehearsal import collector
from rehearsal.controller.chooser import Row
from rehearsal.controller.commands import command_in, commands_for, pause_menu, run_command
from rehearsal.controller.frame import Frame
from rehearsal.controller.navigator import Navigator, Selection
from rehearsal.controller.pages.keys import key_name
from rehearsal.controller.pages.lookups import find_panel
from rehearsal.controller.pages.results import final_score_page
from rehearsal.controller.reply import Reply
from rehearsal.controller.session import Session
from rehearsal.scene.model import said_of
from rehearsal.tui.render.banner import banner
from rehearsal.tui.render.typeset import Key, key_line
from rehearsal.tui.screens.board_cursor import Spot, next_card, next_panel
from rehearsal.tui.screens.canvas_screen import CanvasScreen
from rehearsal.tui.screens.play_clicks import Pointer
from rehearsal.tui.widgets.board import BoardView
from rehearsal.tui.widgets.canvas import Canvas, at_once
from rehearsal.tui.widgets.layout import PlayArea, arrange
from rehearsal.tui.widgets.move_panel import MovePanel
from rehearsal.tui.widgets.replay_panel import ReplayPanel
from rehearsal_engine.core.notation import MAX_LENGTH

WRITING = 0.002
"""Seconds left to the thread that writes a paint to the terminal, before a save begins."""
IDLE = 0.02
"""Seconds without a key, after which the selected move's frame is prepared."""


class PlayScreen(CanvasScreen):
    BLANK = True
    DEFAULT_CSS = Path(__file__).with_suffix(".tcss").read_text("utf-8")
    """Not `CSS_PATH`, which would have every style parsed again when a game opens."""
    SCOPED_CSS = False

    def __init__(self, nav: Navigator, session: Session) -> None:
        super().__init__(nav, session)
        self.session = session
        self.board = BoardView(id="board")
        self.panel = (ReplayPanel if self.frame.timeline else MovePanel)(id="desk")
        self.panel.summary = self._summary
        self.spot: Spot | None = None
        self._banner = Canvas(lambda width, _: [banner(self.frame, width)], id="banner")
        self._keys = Canvas(lambda width, _: [key_line(self.keys(), width)], id="keys")
        self._pointer = Pointer(self)
        self._preparing: asyncio.TimerHandle | None = None
        self.browsed = False
        """The player has moved in the menu, so the board follows it rather than the text."""
        self._shown_result = self.frame.waiting == "over"
        self.panel.show(self.frame)

    @property
    def frame(self) -> Frame:
        return self.session.frame()

    def compose(self) -> ComposeResult:
        yield self._banner
        with PlayArea(id="play"):
            yield self.board
            yield self.panel
        yield self._keys

    def on_mount(self) -> None:
        self.session.listeners.append(self._moved_on)
        # Asked of the screen, this would come before the panel had told it of anything to paint.
        self.session.autosave.later = lambda save: self.panel.call_after_refresh(self._save)
        self.on_resize()
        if job := self.session.bot_job():
            self.think(job)
        self.redraw()

    def on_unmount(self) -> None:
        self.session.listeners.remove(self._moved_on)

    def on_resize(self) -> None:
        arrange(self)
        self.call_after_refresh(self.redraw)

    async def _save(self) -> None:
        await asyncio.sleep(WRITING)
        self.session.autosave.flush()
        collector.tidy()
        if self.panel.problem != self.session.autosave.problem:
            self.redraw()

    def _moved_on(self) -> None:
        self.stop_thinking()
        self.spot, self.browsed = None, False
        self.panel.show(self.frame)
        if self.frame.waiting == "curtain":
            self.settle()
        if job := self.session.bot_job():
            self.think(job)
        if self._shown_result or self.frame.waiting == "over":
            self.call_later(self._show_result)
        self.changed()

    def _show_result(self) -> None:
        over = self.frame.waiting == "over"
        if over and not self._shown_result and self.is_active:
            self.act(partial(self.nav.open, final_score_page))
        self._shown_result = over

    def redraw(self) -> None:
        frame, panel, spot = self.frame, self.panel, self.spot
        sheet = self.session.lookup.card(spot.card) if spot else None
        name = sheet.name if sheet else spot.panel.title if spot else ""
        panel.looking = (spot and said_of(spot.panel, spot.card).rstrip(". ")) or name
        panel.problem = self.session.autosave.problem
        with at_once(panel, self._banner, self._keys, self.board):
            for canvas in (panel, self._banner, self._keys):
                canvas.repaint()
            self.board.show(frame.scene, *self._highlight(frame, panel))
        if self._preparing is not None:
            self._preparing.cancel()
        if not self.app.is_headless:
            loop = asyncio.get_running_loop()
            self._preparing = loop.call_later(IDLE, self.call_later, self._prepare)

    def _prepare(self) -> None:
        """Draw the selected move's frame out of sight, so that Enter finds it all in the caches."""
        row = self.panel.chooser.selected
        if not (row and row.move and self.is_active):
            return
        with suppress(Exception):  # a fault in a move that is not played must not end the game
            if frame := self.session.prepare(row.move["move"]):
                panel, board = MovePanel(), BoardView()
                panel.summary = self._summary
                panel.show(frame)
                self.panel.as_text(panel.paint(*self.panel.size))
                board.show(frame.scene, *self._highlight(frame, panel))
                self.board.as_text(board.paint(*self.board.size))

    def _summary(self, row: Row) -> str:
        name = row.shared("rule")
        rule = self.session.lookup.reference.rule(name) if name != self.frame.rule else None
        return rule.summary if rule else ""

    def _highlight(self, frame: Frame, panel: MovePanel) -> tuple[str, str, str]:
        """The place, its seat and the card that the player's attention is on."""
        spot, row = self.spot, panel.chooser.selected
        place, seat, card = frame.place, frame.actor, ""
        if spot is not None:
            place, seat, card = spot.panel.place, spot.panel.seat, spot.card
        elif panel.catching_up:
            acted = [entry for entry in frame.news if entry["why"] and entry["place"]]
            place, seat = (acted[-1]["place"], acted[-1]["seat"]) if acted else (place, seat)
        elif row is not None and (self.browsed or not frame.heading):
            place, card = row.shared("place") or place, row.shared("card")
        elif panel.reply is not None:
            place = panel.reply.place or place
        return place, seat, card

    def keys(self) -> list[Key]:
        lesson = self.frame.progress is not None
        own = {keys.split()[0]: label for keys, label, _ in self.session.keys if label}
        if own.pop("home", None):
            own["end"] = ""  # its name stands for both
        explain, views = ("question_mark", "explain"), [("ctrl+s", "score")]
        if (game := self.session.game).rules.looks_ahead:
            views += [("ctrl+n", "plan"), *[("ctrl+f", "forecast")] * ("ai" in game.seats)]
        usual = [
            *([("ctrl+p", "phones")] if self.nav.phones else []),
            ("ctrl+t", "hint"),
            ("ctrl+d", "do it"),
            ("ctrl+z", "back" if lesson else "undo"),
            *([("ctrl+g", "jump"), explain] if lesson else views[:2]),
            ("tab", "board"),
            ("f1", "help"),
            ("escape", "menu"),
            *(views if lesson else [explain, *views[2:]]),
            ("slash", "rules"),
            ("ctrl+l", "log"),
        ]
        stepping = {key: label for key, label in own.items() if key not in ("s", "escape")}
        shown = (stepping | {"tab": "board"} | own).items() if own else usual
        return [(key_name(key), label, key) for key, label in shown]

    def press(self, key: str, character: str = "") -> None:
        chooser = self.panel.chooser
        command = next((each for each in commands_for(self.nav) if each.key == key), None)
        own = [text for keys, _, text in self.session.keys if key.lower() in keys.split()]
        if own and not chooser.typed:
            self.submit(own[0])
        elif command and not (character and chooser.typed):
            self.command(command.name)
        elif key == "enter":
            self._enter()
        elif key == "escape":
            self._back_out()
        elif key in ("up", "down"):
            self._step(1 if key == "down" else -1)
        elif key in ("pageup", "pagedown") or (key == "space" and not chooser.typed):
            self.panel.turn(pages=-1 if key == "pageup" else 1)
        elif key in ("tab", "right") and chooser.typed:
            self._type(chooser.completion())
        elif key in ("left", "right", "tab", "shift+tab"):
            self._look(key)
        elif key == "backspace" and chooser.typed:
            self._type(chooser.typed[:-1])
        elif key in ("ctrl+u", "ctrl+w"):
            self._type("".join(chooser.typed.rstrip().rpartition(" ")[:2]) * (key == "ctrl+w"))
        elif character:
            self._type(chooser.typed + character)

    def _type(self, text: str) -> None:
        self.panel.skip_news()
        self.spot, self.browsed, self.panel.reply = None, True, None
        self.panel.chooser.type(text[:MAX_LENGTH], self.session.game)
        if command_in(self.nav, text):
            self.panel.chooser.index = -1

    def _step(self, by: int) -> None:
        self.spot, self.browsed = None, True
        if self.panel.reply is not None and self.panel.reply.kind == "illegal":
            self.panel.reply = None
        if self.panel.chooser.rows and not self.panel.catching_up:
            self.panel.chooser.step(by)
        else:
            self.panel.turn(lines=by)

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
        elif self.panel.catching_up:
            self.panel.skip_news()
        elif self.job is not None and self.frame.waiting == "move":
            self.stop_thinking()
            self.panel.reply = None
        elif not self.panel.chooser.back():
            self.act(partial(pause_menu, self.nav))

    def _enter(self) -> None:
        chooser = self.panel.chooser
        row, typed = chooser.selected, chooser.typed.strip()
        command = command_in(self.nav, typed) if typed else None
        if self.spot is not None:
            self.inspect(self.spot)
        elif self.panel.catching_up:
            self.panel.read_on()
            if not self.panel.catching_up:
                self.settle()
        elif row is not None and row.move is None:
            chooser.open(row)
            self.browsed = True
        elif row is not None and row.move is not None:
            if typed:
                chooser.type("")
                chooser.point_at(row.move["move"])
            self.submit(row.move["move"])
        elif typed and not command and chooser.undecided:
            chooser.pin()
        elif typed:
            chooser.type("")
            self.command(*command) if command else self.submit(typed)
        elif chooser.point_at(self.frame.wanted):
            self.browsed = True
        elif chooser.rows and not self.frame.question:
            self._step(1)
        elif self.frame.waiting == "over":
            self.act(partial(self.nav.open, final_score_page))
        else:
            self.act(self.session.advance)

    def submit(self, text: str) -> None:
        self.act(partial(self.session.submit, text))

    def command(self, name: str, text: str = "") -> None:
        if name == "board" and text.lower() != "all":  # the board is in sight already
            found = find_panel(self.frame.scene, text) or self.board.lit
            self.spot = Spot(found) if found else None
        elif name == "explain" and self.spot is not None:
            self.inspect(self.spot)
        else:
            row = self.panel.chooser.selected
            rule, move = (row.shared("rule"), row.move) if row else ("", None)
            self.nav.selection = Selection(card=self.board.card, rule=rule, move=move)
            self.act(partial(run_command, self.nav, name, text))

    def inspect(self, spot: Spot) -> None:
        self.nav.selection = Selection(spot.panel.place, spot.panel.seat, spot.card)
        self.act(partial(run_command, self.nav, "explain"))

    def answer(self, reply: Reply) -> None:
        if reply == Reply("done"):
            return
        if reply.kind == "hint":
            self.browsed = self.panel.chooser.point_at(reply.move)
            self.spot = self.spot if reply.move else None
        if reply.kind != "done":
            self.panel.skip_news()
        self.panel.reply = reply
        self.changed()

    def click(self, event: Canvas.Clicked) -> None:
        self._pointer.click(event)

    def on_canvas_wheeled(self, event: Canvas.Wheeled) -> None:
        if event.canvas is self.panel:
            self.panel.turn(lines=event.by)
            self.redraw()
