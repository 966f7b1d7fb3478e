"""What the lesson's screen and the free game's share: opening the server, and showing the codes."""

import asyncio
from collections.abc import Callable
from typing import NoReturn

from rehearsal.controller.sessions.room import PHONES_OFF, Room
from rehearsal.controller.sessions.table_game import TableGame
from rehearsal.tui.app import RehearsalApp
from rehearsal.tui.dialogs import Key
from rehearsal.tui.final import show_final_score
from rehearsal.tui.screens.canvas_screen import CanvasScreen
from rehearsal.tui.screens.play import PlayScreen


async def host(app: RehearsalApp, room: Room) -> None:
    """Open the server if phones were asked for and it has not been tried, and show the codes."""
    phones = room.phones
    if phones is not None and phones.on_failure is None:
        phones.on_failure = lambda error: app.call_later(_raise, error)
        await phones.open()
        show_codes(app, room)


def _raise(error: Exception) -> NoReturn:
    raise error


def after_the_phones(screen: CanvasScreen, draw: Callable[[], None]) -> None:
    """A screen's own queue would run ahead of the streams that a move has just woken."""
    asyncio.get_running_loop().call_soon(screen.call_later, draw)


def show_codes(app: RehearsalApp, room: Room) -> None:
    if room.phones is None:
        app.tell("Phones", PHONES_OFF)
        return
    from rehearsal.table.screens.codes import CodesScreen

    room.narrator.hold()
    app.push_screen(CodesScreen(room.phones))


class TableGameScreen(PlayScreen):
    def __init__(self, session: TableGame) -> None:
        super().__init__(session)
        self._room = session.room

    def on_mount(self) -> None:
        self.call_later(host, self.rehearsal, self._room)
        self.session.listeners.append(self._look_for_result)

    def redraw(self) -> None:
        if self._room.phones is None:
            super().redraw()
        else:
            after_the_phones(self, super().redraw)

    def _look_for_result(self) -> None:
        self.call_later(self._show_result)

    def _show_result(self) -> None:
        """The last move may have come from a phone."""
        if self.frame.waiting == "over" and self.is_active:
            show_final_score(self.rehearsal, self.session)

    def keys(self) -> list[Key]:
        return [*([("^P", "phones", "ctrl+p")] if self._room.phones else []), *super().keys()]

    def press(self, key: str, character: str = "") -> None:
        if key == "ctrl+p":
            show_codes(self.rehearsal, self._room)
        else:
            super().press(key, character)
