"""A saved game, one move at a time, with the board and the log."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.app import ComposeResult

from rehearsal.controller.pages.final_score import verdict
from rehearsal.controller.session import Session
from rehearsal.controller.sessions.replay import Replay
from rehearsal.scene import Line, Span, line
from rehearsal.tui.dialogs import Key
from rehearsal.tui.render.banner import banner
from rehearsal.tui.render.story import entry_lines
from rehearsal.tui.render.typeset import cut, heading, key_line, padded, prose, window
from rehearsal.tui.screens.board_cursor import next_panel
from rehearsal.tui.screens.canvas_screen import CanvasScreen
from rehearsal.tui.widgets.board import BoardView
from rehearsal.tui.widgets.canvas import Canvas
from rehearsal.tui.widgets.layout import PlayArea, arrange
from rehearsal_engine.core.game import AnyGame

if TYPE_CHECKING:
    from rehearsal.tui.app import RehearsalApp


def show_replay(app: RehearsalApp, session: Session) -> None:
    open_replay(app, session.game)


def open_replay(app: RehearsalApp, game: AnyGame, move: int = 0) -> None:
    replay = Replay(game)
    replay.go(move)
    app.push_screen(ReplayScreen(replay))


class ReplayScreen(CanvasScreen):
    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self.replay = replay
        self.frame = replay.frame()
        self.board = BoardView(id="board")
        self._top: int | None = None
        """The first line of the log in sight. None shows this move from its start."""
        self._starts = replay.round_starts()

    def compose(self) -> ComposeResult:
        yield Canvas(lambda width, _: [banner(self.frame, width)], id="banner")
        with PlayArea(id="play"):
            yield self.board
            yield Canvas(self._desk, id="desk")
        yield Canvas(lambda width, _: [key_line(self._keys(), width)], id="keys")

    def on_mount(self) -> None:
        arrange(self)
        self._moved()

    def on_resize(self) -> None:
        arrange(self)

    def _keys(self) -> list[Key]:
        stepping = [
            ("←", "back", "left"),
            ("→", "on", "right"),
            ("PgUp/Dn", "round", "pagedown"),
            ("Home/End", "", "end"),
        ]
        return [
            *(stepping if self.replay.last else []),
            ("Tab", "board", "tab"),
            *([("S", "seat", "s")] if len(self.replay.seats) > 1 else []),
            ("Esc", "leave", "escape"),
        ]

    def _moved(self) -> None:
        frame = self.frame = self.replay.frame()
        first = next((entry for entry in frame.news if entry["place"]), None)
        place, seat = (first["place"], first["seat"]) if first else (frame.place, frame.actor)
        self._top = None
        self.board.show(frame.scene, place, seat)

    def _desk(self, width: int, height: int) -> list[Line]:
        replay, frame = self.replay, self.frame
        head = [heading(replay.where, width, f"as {replay.viewer} sees it")]
        head += prose(replay.problem, width, "orange") if replay.problem else []
        foot = [self._next(width), *([self._timeline(width)] if replay.last else [])]
        room = height - len(head) - len(foot)
        earlier = entry_lines(frame.earlier, width, "soft")
        lines = earlier + entry_lines(frame.news, width)
        opening = len(lines) if replay.problem or not replay.at else len(earlier) - 1
        rows, self._top = window(
            lines, opening if self._top is None else self._top, room, ("↑", "↓")
        )
        return [*head, *padded(rows, room), *foot]

    def _next(self, width: int) -> Line:
        frame = self.frame
        if frame.waiting == "over":
            return line(Span(f"★ {verdict(frame.view)}", "gold strong"))
        who = Span(f"Next, {frame.view['names'][frame.actor]}: ", "soft")
        return cut(line(who, Span(frame.prompt, "gold")), width)

    def _timeline(self, width: int) -> Line:
        """The whole game, with a notch where each round begins. A click goes there."""
        replay = self.replay
        scale = max(width - 1, 1) / replay.last
        here = round(replay.at * scale)
        notches = {round(at * scale): at for at in self._starts}
        return tuple(
            Span(
                "●" if x == here else ("━┿" if x < here else "─┼")[x in notches],
                "gold" if x <= here else "soft",
                target=f"move:{notches.get(x, round(x / scale))}",
            )
            for x in range(width)
        )

    def press(self, key: str, character: str = "") -> None:
        replay = self.replay
        ahead = dict.fromkeys(("right", "space", "enter"), replay.at + 1)
        moves = {"left": replay.at - 1, "home": 0, "end": replay.last, **ahead}
        if key in moves:
            replay.go(moves[key])
        elif key in ("pageup", "pagedown"):
            replay.step_round(1 if key == "pagedown" else -1)
        elif key.lower() == "s":
            replay.next_seat()
        else:
            self._look(key)
            return
        self._moved()

    def _look(self, key: str) -> None:
        if key == "escape":
            self.dismiss()
        elif key in ("up", "down"):
            self._top = (self._top or 0) + (1 if key == "down" else -1)
        elif key in ("tab", "shift+tab") and self.board.lit is not None:
            panel = next_panel(self.frame.scene, self.board.lit, 1 if key == "tab" else -1).panel
            self.board.show(self.frame.scene, panel.place, panel.seat)

    def click(self, event: Canvas.Clicked) -> None:
        if event.kind == "command":
            self.press(event.value)
        elif event.kind == "scroll":
            self._top = (self._top or 0) + 5 * int(event.value)
        elif event.kind == "panel":
            self.board.show(self.frame.scene, *event.value.split(":"))
        elif event.kind == "move":
            self.replay.go(int(event.value))
            self._moved()

    def on_canvas_wheeled(self, event: Canvas.Wheeled) -> None:
        self._look("down" if event.by > 0 else "up")
        self.redraw()
