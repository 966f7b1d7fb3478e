"""Opening and closing the server, inside the event loop that the front end already runs."""

import asyncio
import errno
import logging
import os
from collections.abc import Callable
from functools import partial

from aiohttp import web

from rehearsal.controller.navigator import Navigator
from rehearsal.web.address import LOOPBACK, lan_address
from rehearsal.web.limits import Door
from rehearsal.web.links import Links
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
        """Serves whichever session `nav` is at. Nothing listens until `open`."""
        session, self._nav = nav.session, nav
        nav.phones = self
        nav.listeners.append(self._follow)
        self.links = Links(session.id, session.people)
        self.links.kept.host = host or self.links.kept.host
        self.broadcast = Broadcast(session)
        self.broadcast.on_join.append(nav.changed)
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
        self.broadcast.session.on_phones = True
        self.broadcast.session.changed()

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
        if listener and self._server and not listener.get_loop().is_closed():
            listener.close()
            for connection in self._server.connections:
                connection.force_close()

    def _follow(self) -> None:
        sessions = self._nav.sessions
        if self._nav.phones is self and sessions and sessions[0] is not self.broadcast.session:
            sessions[0].on_phones = bool(self.address)
            self.broadcast.follow(sessions[0])
            sessions[0].changed()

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


def _refusal(error: Exception, host: str, port: int) -> str:
    number = getattr(error, "errno", None) or -1
    if number == errno.EADDRINUSE:
        return f"Port {port} is busy: another program is using it."
    if number == errno.EACCES:
        return f"This computer does not let the app use port {port}."
    if number < 0 or number == errno.EADDRNOTAVAIL:
        return f"{host} is not an address of this computer. Give another with --host."
    return f"Could not listen on {host}, port {port}: {os.strerror(number)}."
