"""What a click does on the play screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rehearsal.tui.screens.board_cursor import Spot
from rehearsal.tui.widgets.canvas import Canvas

if TYPE_CHECKING:
    from rehearsal.tui.screens.play import PlayScreen


class Pointer:
    def __init__(self, screen: PlayScreen) -> None:
        self._screen = screen
        self._selected = False
        """The last click only selected, so the second half of a double click may confirm."""

    def click(self, event: Canvas.Clicked) -> None:
        screen, kind, value = self._screen, event.kind, event.value
        scene = screen.frame.scene
        may_act, self._selected = self._selected or not event.again, False
        if kind == "scroll":
            screen.panel.turn(pages=int(value))
        elif not may_act:
            return
        elif kind == "command":
            screen.press(value)
        elif kind == "say":
            screen.submit(value)
        elif kind == "row":
            self._row(int(value))
        elif kind == "card" and (panel := scene.panel_with(value)):
            self._spot(Spot(panel, value))
        elif kind == "panel" and (panel := scene.panel_at(*value.split(":", 1))):
            self._spot(Spot(panel))

    def _row(self, index: int) -> None:
        """A click selects a move, so that its cost shows, and a second click plays it."""
        screen, chooser = self._screen, self._screen.panel.chooser
        if index >= len(chooser.rows):
            return
        self._selected = chooser.rows[index].move is not None and index != chooser.index
        screen.spot, screen.browsed, chooser.index = None, True, index
        if not self._selected:
            screen.press("enter")

    def _spot(self, spot: Spot) -> None:
        """A first click picks out a card's move, or a place. Any other shows the details."""
        screen, chooser = self._screen, self._screen.panel.chooser
        screen.panel.skip_news()
        if not spot.card and spot.panel != screen.board.lit:
            screen.spot, self._selected = spot, True
        elif spot.card not in ("", screen.board.card) and chooser.point_at(spot.card, "card"):
            screen.spot, screen.browsed, self._selected = None, True, True
        else:
            screen.inspect(spot)
