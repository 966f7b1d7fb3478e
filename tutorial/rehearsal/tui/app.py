"""The application: one screen for each layer of the navigator. It imports little, to start fast."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, cast

from textual import events
from textual.app import App
from textual.filter import ANSIToTruecolor, LineFilter
from textual.screen import Screen
from textual.theme import Theme

from rehearsal import collector
from rehearsal.controller.navigator import Navigator, OpenPage, PhoneServer
from rehearsal.controller.pages.menu import menu_page
from rehearsal.controller.reply import Reply
from rehearsal.games import DEFAULT_GAME
from rehearsal.scene import clean
from rehearsal.tui.render.palette import THEME
from rehearsal.tui.screens.canvas_screen import CanvasScreen
from rehearsal.tui.screens.page import PageScreen

if TYPE_CHECKING:
    from rehearsal.controller.session import Session

Start = Callable[["RehearsalApp"], Reply | None]


class RehearsalApp(App[None], inherit_css=False):
    CSS_PATH = "styles.tcss"
    TITLE = "Rehearsal"
    ENABLE_COMMAND_PALETTE = False

    def __init__(
        self, start: Start | None = None, game: str = DEFAULT_GAME, pack: Path | None = None
    ) -> None:
        """`start` opens something over the menu."""
        super().__init__()
        self.nav = Navigator("screen", game, pack)
        self.nav.open(menu_page)
        self.failure: Exception | None = None
        self._start = start
        self._mounting: Awaitable[None] | None = None

    @property
    def current_theme(self) -> Theme:
        """Setting `theme` instead would parse every style a second time."""
        return THEME

    @property
    def top(self) -> CanvasScreen:
        return cast(CanvasScreen, self.screen)

    @property
    def session(self) -> Session | None:
        return self.nav.session if self.nav.sessions else None

    def get_line_filters(self) -> Sequence[LineFilter]:
        """The palette has no ANSI colours, so no line need be copied to convert them."""
        filters = super().get_line_filters()
        return [each for each in filters if not isinstance(each, ANSIToTruecolor)]

    def get_default_screen(self) -> Screen[Any]:
        return self._screen_for(self.nav.stack[0])

    def on_mount(self) -> None:
        self.nav.listeners.append(self._follow)
        if (start := self._start) is not None:
            self.top.act(lambda: start(self))
        self.top.tell_notices()

    def play(self, session: Session) -> None:
        self.nav.do(lambda: self.nav.play(session))

    async def on_event(self, event: events.Event) -> None:
        """Each key is dealt with before the next, so that a burst of them lands where it should."""
        if not isinstance(event, events.Key | events.Paste):
            return await super().on_event(event)
        while (mounting := self._mounting) is not None:
            self._mounting = None
            await mounting
        if isinstance(event, events.Paste):
            await self.top.take_key("paste", clean(" ".join(event.text.split())))
        elif event.key in ("ctrl+c", "ctrl+q"):
            self.exit()
        elif event.key != "enter" or event.time >= self.top.settled_at:
            await self.top.take_key(event.key, event.character or "" if event.is_printable else "")
        return None

    def _follow(self) -> None:
        """Make the screens match the navigator's stack."""
        nav, shown = self.nav, [cast(CanvasScreen, each).shown for each in self.screen_stack]
        if nav.quitting or not shown:
            return self.exit()
        while shown != nav.stack[: len(shown)]:
            shown.pop()
            self.pop_screen()
            self.top.settle()
        for layer in nav.stack[len(shown) :]:
            self._mounting = self.push_screen(self._screen_for(layer))
        if nav.phones is not None and nav.phones.on_failure is None:
            nav.phones.on_failure = lambda error: self.call_later(_raise, error)
            self.call_later(self._open_phones, nav.phones)
        return self.top.changed()

    def _screen_for(self, layer: Session | OpenPage) -> CanvasScreen:
        if isinstance(layer, OpenPage):
            return PageScreen(self.nav, layer)
        from rehearsal.tui.screens.conductor import ConductorScreen
        from rehearsal.tui.screens.play import PlayScreen

        if not self.is_headless:
            self.call_after_refresh(_get_ready, layer)
        if layer.conducted:
            return ConductorScreen(self.nav, layer.conducted)
        return PlayScreen(self.nav, layer)

    async def _open_phones(self, server: PhoneServer) -> None:
        from rehearsal.controller.pages.phones import phones

        await server.open()
        self.top.act(lambda: phones(self.nav))

    def _handle_exception(self, error: Exception) -> None:
        # Textual has no public way to keep its traceback off the user's terminal.
        self.failure = self.failure or error
        if self.is_headless:
            super()._handle_exception(error)
        else:
            self.exit(return_code=1)


def _raise(error: Exception) -> NoReturn:
    raise error


def _get_ready(session: Session) -> None:
    with suppress(Exception):  # a fault in an imagined game must not end the real one
        session.warm_up()
    collector.set_aside()
