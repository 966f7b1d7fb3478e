"""Opening and closing the server, inside the event loop that the front end already runs."""

import asyncio
import errno
import logging
import os
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from pathlib import Path

from aiohttp import web

from rehearsal.controller.navigator import Navigator, OpenPage
from rehearsal.controller.pages.phones import ALONE
from rehearsal.controller.session import Session
from rehearsal.web.address import LOOPBACK, lan_address
from rehearsal.web.limits import Door
from rehearsal.web.links import Links
from rehearsal.web.navigator import PhoneNavigator
from rehearsal.web.routes import Routes
from rehearsal.web.streams import Broadcast

USUAL_PORT = 8470
ANY_PORT = 0
IDLE = 20
"""Seconds before a connection that asks for nothing is closed."""
_EVERYWHERE = ("0.0.0.0", "::")
_ONLY_HERE = "Only this computer can reach that. For phones, join a Wi-Fi network, or give --host."
_SILENT = logging.Logger("phones", logging.CRITICAL + 1)
"""A garbled request gets its refusal, and must not scribble on the conductor's screen."""


class Phones:
    def __init__(self, nav: Navigator, host: str | None, port: int | None) -> None:
        """Serves whatever `nav` is doing, and what follows it. Nothing listens until `open`."""
        self._nav, activity = nav, nav.activity
        assert activity is not None
        self._shared = bool(nav.sessions) and nav.sessions[0].shared
        self.names = nav.sessions[0].names() if self._shared else {ALONE: "You"}
        """Of each link's holder."""
        nav.phones = self
        nav.listeners.append(self._follow)
        self.links = Links(_filed_as(activity), self.names)
        self.links.kept.host = host or self.links.kept.host
        navigators = {s: PhoneNavigator(nav, s if self._shared else None) for s in self.names}
        self.broadcast = Broadcast(nav, navigators)
        self.broadcast.follow(activity)
        self.on_change = self.broadcast.on_change
        self.address = ""
        """The TV's page. Empty while nothing listens."""
        self.notice = ""
        """Why the server did not open, or what the conductor should know about it."""
        self.on_failure: Callable[[Exception], object] | None = None
        """Told of an unexpected error, after which the game must not go on."""
        self._port = port
        self._listener: asyncio.Server | None = None
        self._server: web.Server | None = None

    async def open(self, port: int | None = None) -> None:
        """Start listening. If that fails, `notice` says why, and the table goes on."""
        kept = self.links.kept
        host, chosen = kept.host or lan_address(), self._port if port is None else port
        wanted = (kept.port or USUAL_PORT) if chosen is None else chosen
        self.notice = ""
        try:
            kept.port = await self._listen(host, wanted)
        except (OSError, UnicodeError) as error:
            busy = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
            if busy and chosen is None:
                await self.open(ANY_PORT)
                self.notice = f"Port {wanted} is busy, so the links are new. {self.notice}".strip()
            else:
                self.notice = f"{_refusal(error, host, wanted)} The table goes on without phones."
            return
        self.links.write()
        shown = lan_address() if host in _EVERYWHERE else host
        self.address = f"http://{f'[{shown}]' if ':' in shown else shown}:{kept.port}"
        self.notice = self.links.problem or (_ONLY_HERE if shown == LOOPBACK else "")
        self._tell_session()

    def _tell_session(self) -> None:
        if (session := self.broadcast.session) is not None:
            session.on_phones = self._shared and bool(self.address)
            session.changed()

    def try_another_port(self) -> None:
        self._opening = asyncio.ensure_future(self.open(ANY_PORT))
        self._opening.add_done_callback(lambda _: self._nav.changed())

    async def _listen(self, host: str, port: int) -> int:
        runner = web.AppRunner(
            Routes(self.links, self.broadcast, self._failed).application(),
            handler_cancellation=True,
            keepalive_timeout=IDLE,
            auto_decompress=False,
            access_log=None,
            logger=_SILENT,
        )
        await runner.setup()
        assert runner.server is not None
        self._server = runner.server
        door = partial(Door, runner.server)
        self._listener = await asyncio.get_running_loop().create_server(door, host, port)
        return int(self._listener.sockets[0].getsockname()[1])

    def close(self) -> None:
        """Safe to call twice, or after the loop has gone."""
        listener, self._listener, self.address = self._listener, None, ""
        for nav in self.broadcast.navigators.values():
            nav.to_menu()
        if listener and self._server and not listener.get_loop().is_closed():
            listener.close()
            for connection in self._server.connections:
                connection.force_close()

    def _follow(self) -> None:
        """The links end with the activity, so that none ever leads to the laptop's menu."""
        nav, activity = self._nav, self._nav.activity
        if nav.phones is not self:
            return
        if activity is None or (self._shared and not nav.sessions):
            self.close()
            nav.phones = None
        elif activity is not self.broadcast.activity:
            self.links.file_under(_filed_as(activity))
            self.links.write()
            self.broadcast.follow(activity)
            self._tell_session()
        elif nav.page is not None:
            self.broadcast.refresh()

    def joined(self, audience: str) -> bool:
        return bool(self.broadcast.count(audience))

    def link(self, seat: str) -> str:
        return f"{self.address}/s/{self.links.kept.tokens[seat]}"

    def replace(self, seat: str) -> None:
        """Give `seat` a new link. Pages that have the old one lose the seat at once."""
        self.links.replace(seat)
        self.broadcast.end(seat)
        self.notice = self.links.problem or self.notice

    def _failed(self, error: Exception) -> None:
        if self.on_failure is not None:
            self.on_failure(error)


def _filed_as(activity: Session | OpenPage) -> str:
    """Names the file of an activity's links: the same after a restart, if it has a save."""
    if isinstance(activity, OpenPage):
        name = getattr(activity.page.saved, "path", None) or activity.page.title
    elif activity.id:
        return activity.id
    else:
        name = activity.autosave.path or activity.kind
    return sha256(os.fsencode(name.resolve() if isinstance(name, Path) else name)).hexdigest()[:16]


def _refusal(error: Exception, host: str, port: int) -> str:
    number = getattr(error, "errno", None) or -1
    if number == errno.EADDRINUSE:
        return f"Port {port} is busy: another program is using it."
    if number == errno.EACCES:
        return f"This computer does not let the app use port {port}."
    if number < 0 or number == errno.EADDRNOTAVAIL:
        return f"{host} is not an address of this computer. Give another with --host."
    return f"Could not listen on {host}, port {port}: {os.strerror(number)}."
