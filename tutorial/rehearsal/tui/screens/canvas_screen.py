"""What every screen shares: it draws one layer of the navigator, and passes actions to it."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import cast

from textual.events import Event
from textual.screen import Screen
from textual.widget import Widget

from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import Action
from rehearsal.controller.reply import Job, Reply
from rehearsal.storage import notices
from rehearsal.tui.widgets.canvas import Canvas


class CanvasScreen(Screen[None], inherit_css=False):
    """Keys go to `press` and clicks to `click`, and only while this screen is on top."""

    COMPONENT_CLASSES = Screen.COMPONENT_CLASSES
    SETTLE = 0.25
    """Seconds after coming to the top in which Enter counts as a bounce of the key before."""

    def __init__(self, nav: Navigator, shown: object) -> None:
        super().__init__()
        self.nav, self.shown = nav, shown
        self.job: Job | None = None
        self.settled_at = Event().time
        """An Enter pressed before this was meant for what was here before."""
        self._responding = False

    def _extend_compose(self, widgets: list[Widget]) -> None:
        """We show no tooltips or toasts, and Textual has no public way to leave them out."""

    def press(self, key: str, character: str = "") -> None:
        raise NotImplementedError

    def click(self, event: Canvas.Clicked) -> None:
        raise NotImplementedError

    def answer(self, reply: Reply) -> None:
        """Show the reply to an action."""
        raise NotImplementedError

    def redraw(self) -> None:
        for canvas in self.query(Canvas):
            canvas.repaint()

    def changed(self) -> None:
        """Redraw, unless the key or click in hand is about to."""
        if self._responding or not self.is_mounted:
            return
        if self.nav.phones is None:
            self.redraw()
        else:  # after the streams that a move has just woken
            asyncio.get_running_loop().call_soon(self.call_later, self.redraw)

    def settle(self) -> None:
        self.settled_at = Event().time + self.SETTLE

    def act(self, action: Action) -> None:
        """Carry out `action`. Its reply goes to the screen that is then on top."""
        reply = self.nav.do(action)
        top = cast(CanvasScreen, self.app.screen)
        if reply.job is not None:
            top.think(reply.job)
        top.answer(reply)
        self.tell_notices()

    def tell_notices(self) -> None:
        if waiting := notices.take():
            self.nav.tell("Your files", "\n\n".join(waiting))
            self.nav.changed()

    def think(self, job: Job) -> None:
        self.stop_thinking()
        self.job, app = job, self.app
        app.run_worker(lambda: app.call_later(self._thought, job, job.run()), thread=True)

    def _thought(self, job: Job, result: object) -> None:
        if job is self.job:
            self.job = None
            self.answer(self.nav.do(partial(job.finish, result)))

    def stop_thinking(self) -> None:
        if self.job is not None:
            self.job.cancelled.set()
            self.job = None

    def on_unmount(self) -> None:
        self.stop_thinking()

    async def take_key(self, key: str, character: str = "") -> None:
        """`character` is any text that the key types, or all of a paste."""
        with self._one_redraw():
            self.press(key, character)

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
        self.changed()
