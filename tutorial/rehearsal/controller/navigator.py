"""Where one person is in the app: a stack of sessions and pages. Front ends draw its top."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Concatenate, Literal, NamedTuple, ParamSpec, Protocol

from rehearsal.controller.page import Action, Button, Item, Page, Prose, Saved
from rehearsal.controller.reply import Reply
from rehearsal.games import DEFAULT_GAME
from rehearsal.storage.settings import remember_pack, remembered_pack

if TYPE_CHECKING:
    from rehearsal.controller.frame import Frame, MenuEntry
    from rehearsal.controller.session import Session

P = ParamSpec("P")
FrontEnd = Literal["screen", "lines", "browser"]


class PhoneServer(Protocol):
    """What pages need of `web.server.Phones`."""

    address: str
    notice: str
    names: dict[str, str]
    on_failure: Callable[[Exception], object] | None
    on_change: list[Callable[[], object]]

    async def open(self) -> None: ...
    def try_another_port(self) -> None: ...
    def link(self, seat: str) -> str: ...
    def joined(self, audience: str) -> bool: ...
    def replace(self, seat: str) -> None: ...
    def close(self) -> None: ...


class Selection(NamedTuple):
    """What a front end has highlighted, for the commands that are given nothing else."""

    place: str = ""
    seat: str = ""
    card: str = ""
    rule: str = ""
    move: MenuEntry | None = None


class OpenPage:
    """A page on the stack. It is built afresh after every action, so it is never stale."""

    def __init__(self, nav: Navigator, builder: Callable[[Navigator], Page]) -> None:
        self.builder, self.build = builder, partial(builder, nav)
        self.page = self.build()

    def close(self) -> None:
        if self.page.on_close is not None:
            self.page.on_close()


class Navigator:
    def __init__(
        self,
        front_end: FrontEnd,
        game: str = DEFAULT_GAME,
        pack: Path | None = None,
        seat: str | None = None,
    ) -> None:
        """`game` and `pack` are for anything new. `seat` is a phone's; None is this keyboard."""
        self.front_end, self.seat = front_end, seat
        self.game, self.pack = game, pack or remembered_pack(game)
        self.stack: list[Session | OpenPage] = []
        self.selection = Selection()
        self.phones: PhoneServer | None = None
        self.quitting = False
        self.listeners: list[Callable[[], None]] = []
        """Told when the stack, or a page on it, may have changed."""
        self._home: Session | OpenPage | None = None

    @property
    def sessions(self) -> list[Session]:
        return [each for each in self.stack if not isinstance(each, OpenPage)]

    @property
    def session(self) -> Session:
        return self.sessions[-1]

    @property
    def activity(self) -> Session | OpenPage | None:
        """What phones are shown: the first session, or else the first page above the menu."""
        layers = (each for each in (*self.sessions, *self.stack) if each is not self._home)
        return next(layers, None)

    @property
    def frame(self) -> Frame:
        return self.session.frame(self.seat)

    @property
    def page(self) -> Page | None:
        """None while a session is on top."""
        top = self.stack[-1] if self.stack else None
        return top.page if isinstance(top, OpenPage) else None

    def open(
        self, build: Callable[Concatenate[Navigator, P], Page], *args: P.args, **named: P.kwargs
    ) -> None:
        opened = OpenPage(self, lambda nav: build(nav, *args, **named))
        if opened.page.style == "title":
            self._home = opened
        self.stack.append(opened)

    def show(self, page: Page) -> None:
        """Open a page that never changes."""
        self.open(lambda _: page)

    def tell(self, title: str, text: str) -> None:
        self.show(Page(title, [Prose(text)]))

    def ask(self, title: str, items: list[Item], text: str = "", selected: int = 0) -> None:
        """Offer `items`. The page closes when one is chosen."""
        closing = [item._replace(action=self.then(item.action)) for item in items]
        self.show(Page(title, [Prose(text)] if text else [], closing, selected=selected))

    def then(self, action: Action) -> Action:
        """An action that closes the top page first."""

        def close_first() -> Reply | None:
            self.back()
            return action()

        return close_first

    def back(self) -> None:
        if self.stack and self.stack[-1] is not self._home:
            self.stack.pop().close()

    def to_menu(self) -> None:
        while self.stack and self.stack[-1] is not self._home:
            self.back()
        if self.phones is not None:
            self.phones.close()
            self.phones = None

    def play(self, session: Session) -> None:
        """Close everything but the menu, and go to `session`. Any phones follow."""
        self.start_afresh(lambda nav: nav.stack.append(session))

    def start_afresh(self, start: Callable[[Navigator], None]) -> None:
        """As `play`, for whatever `start` opens."""
        phones, self.phones = self.phones, None
        self.to_menu()
        self.phones = phones
        start(self)

    def use_pack(self, pack: Path | None) -> None:
        """Start this game with `pack` from now on."""
        self.pack = pack
        remember_pack(self.game, pack)

    def quit(self) -> None:
        self.quitting = True

    def close(self) -> list[Saved]:
        """Close everything, and give whatever was being saved."""
        saving = (e.page.saved if isinstance(e, OpenPage) else e.autosave for e in self.stack)
        saved: list[Saved] = [each for each in saving if each is not None]
        self.to_menu()
        return saved

    def do(self, action: Action) -> Reply:
        """Carry out an action and what its reply asks for. A refusal becomes the reply."""
        from rehearsal_engine import RehearsalError

        before = self.stack[:]
        try:
            reply = action() or Reply("done")
            if reply.session is not None:
                self.play(reply.session)
            elif reply.to_course:
                from rehearsal.controller.pages.course import open_course

                open_course(self)
            elif reply.leave:
                self.back()
            elif reply.page is not None:
                self.open(reply.page)
        except RehearsalError as error:
            reply = Reply("illegal", str(error))
        self.changed(just_opened=bool(self.stack) and self.stack[-1] not in before)
        return reply

    def changed(self, *, just_opened: bool = False) -> None:
        """A page that has not been drawn yet keeps the highlight that it opened with."""
        if self.stack and isinstance(top := self.stack[-1], OpenPage):
            opening, top.page = top.page.selected, top.build()
            if just_opened and top.page.selected is None:
                top.page = replace(top.page, selected=opening)
        for listener in self.listeners[:]:
            listener()

    def back_button(self, label: str = "back") -> Button:
        return Button("escape", label, self.back, ("back",))
