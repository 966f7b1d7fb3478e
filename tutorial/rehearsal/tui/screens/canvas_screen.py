"""What the full screens share."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, cast

from textual import events
from textual.screen import Screen

from rehearsal.tui.widgets.canvas import Canvas

if TYPE_CHECKING:
    from rehearsal.tui.app import RehearsalApp


class CanvasScreen(Screen[None]):
    """Keys go to `press` and clicks to `click`, and only while this screen is on top."""

    SETTLE = 0.25
    """Seconds after coming to the top in which Enter counts as a bounce of the key before."""

    def __init__(self) -> None:
        super().__init__()
        self._covered = False
        self._uncovered_at = 0.0
        self._responding = False

    @property
    def rehearsal(self) -> RehearsalApp:
        return cast("RehearsalApp", self.app)

    def press(self, key: str, character: str = "") -> None:
        raise NotImplementedError

    def click(self, event: Canvas.Clicked) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        for canvas in self.query(Canvas):
            canvas.repaint()

    def changed(self) -> None:
        """Redraw, unless the key or click in hand is about to."""
        if not self._responding:
            self.redraw()

    def settle(self) -> None:
        self._uncovered_at = time.monotonic()

    def on_screen_suspend(self) -> None:
        self._covered = True

    def on_screen_resume(self) -> None:
        if self._covered:
            self.settle()
        self._covered = False

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        bounce = self._covered or time.monotonic() - self._uncovered_at < self.SETTLE
        if self.is_active and not (bounce and event.key == "enter"):
            with self._one_redraw():
                self.press(event.key, event.character or "" if event.is_printable else "")

    def on_canvas_clicked(self, event: Canvas.Clicked) -> None:
        if self.is_active:
            with self._one_redraw():
                self.click(event)

    @contextmanager
    def _one_redraw(self) -> Iterator[None]:
        self._responding = True
        try:
            yield
        finally:
            self._responding = False
        self.redraw()
