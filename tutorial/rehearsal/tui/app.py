"""The application. It imports little, so that the first frame comes at once."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import ANSIToTruecolor, LineFilter
from textual.screen import Screen
from textual.theme import Theme

from rehearsal import collector
from rehearsal.games import DEFAULT_GAME
from rehearsal.lazy import imported
from rehearsal.storage.settings import remember_pack, remembered_pack
from rehearsal.tui.dialogs import Reader
from rehearsal.tui.entries import SCREENS
from rehearsal.tui.menu import MenuScreen
from rehearsal.tui.render.palette import THEME
from rehearsal.tui.render.typeset import prose

if TYPE_CHECKING:
    from rehearsal.controller.session import Session
    from rehearsal.controller.sessions.companion import CompanionGame

Start = Callable[["RehearsalApp"], object]


class RehearsalApp(App[None]):
    CSS_PATH = "styles.tcss"
    TITLE = "Rehearsal"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    def __init__(
        self, start: Start | None = None, game: str = DEFAULT_GAME, pack: Path | None = None
    ) -> None:
        """`start` opens something over the menu."""
        super().__init__()
        self.game, self.pack = game, pack or remembered_pack(game)
        self.session: Session | None = None
        self.companion: CompanionGame | None = None
        self.failure: Exception | None = None
        self._start = start

    @property
    def current_theme(self) -> Theme:
        """Setting `theme` instead would parse every style a second time."""
        return THEME

    def get_line_filters(self) -> Sequence[LineFilter]:
        """The palette has no ANSI colours, so no line need be copied to convert them."""
        filters = super().get_line_filters()
        return [each for each in filters if not isinstance(each, ANSIToTruecolor)]

    def get_default_screen(self) -> Screen[Any]:
        return MenuScreen()

    def on_mount(self) -> None:
        if self._start is not None:
            self._start(self)

    def play(self, session: Session) -> None:
        """Leave whatever is open, and show `session`."""
        self.to_menu()
        self.session = session
        screen = imported(SCREENS.get(session.kind, "rehearsal.tui.screens.play:PlayScreen"))
        self.push_screen(screen(session))
        if not self.is_headless:
            self.call_after_refresh(_get_ready, session)

    def use_pack(self, pack: Path | None) -> None:
        """Start this game with `pack` from now on."""
        self.pack = pack
        remember_pack(self.game, pack)

    def to_menu(self) -> None:
        if self.session is not None:
            self.session.close()
            self.session = None
        self.companion = None
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def attempt(self, action: Callable[[], object]) -> None:
        """Do `action`. If it fails in a way that the user can put right, say how."""
        from rehearsal_engine import RehearsalError

        try:
            action()
        except RehearsalError as error:
            self.tell("That did not work", str(error))

    def tell(self, title: str, text: str) -> None:
        self.push_screen(Reader(title, lambda width: prose(text, width)))

    def _handle_exception(self, error: Exception) -> None:
        # Textual has no public way to keep its traceback off the user's terminal.
        self.failure = self.failure or error
        if self.is_headless:
            super()._handle_exception(error)
        else:
            self.exit(return_code=1)


def _get_ready(session: Session) -> None:
    with suppress(Exception):  # a fault in an imagined game must not end the real one
        session.warm_up()
    collector.set_aside()
