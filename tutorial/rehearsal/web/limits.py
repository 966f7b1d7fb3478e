"""How much one visitor may ask of the server, so that a flood never stops the table."""

import asyncio
import time
from collections.abc import Callable
from typing import cast

from aiohttp import web

LARGEST_BODY = 2048
BURST, PER_SECOND = 200, 25
ONLOOKERS = 80
CONNECTIONS_EACH, CONNECTIONS = 120, 200
"""In all, well under the 256 open files that some systems allow: the save needs one too."""
_REMEMBERED = 1024
_REFUSAL = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Length: %d\r\n\r\n"
_TOO_MANY = b"Too many connections to this table. Close some pages, then try again."


class Allowance:
    """Each visitor may make a burst of requests, and then a steady few."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._left: dict[str, tuple[float, float]] = {}

    def spend(self, visitor: str) -> bool:
        now = self._clock()
        left, then = self._left.pop(visitor, (BURST, now))
        left = min(BURST, left + (now - then) * PER_SECOND)
        self._left[visitor] = (left - 1 if left >= 1 else left, now)
        if len(self._left) > _REMEMBERED:
            del self._left[next(iter(self._left))]
        return left >= 1


class Door(asyncio.Protocol):
    """Hands a new connection to the server, or turns it away if there are too many."""

    def __init__(self, server: web.Server) -> None:
        self._server = server

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        peers = [_peer(each.transport) for each in self._server.connections if each.transport]
        if len(peers) < CONNECTIONS and peers.count(_peer(transport)) < CONNECTIONS_EACH:
            handler = self._server()
            transport.set_protocol(handler)
            handler.connection_made(transport)
            return
        cast(asyncio.Transport, transport).write(_REFUSAL % len(_TOO_MANY) + _TOO_MANY)
        transport.close()


def _peer(transport: asyncio.BaseTransport) -> str:
    return str((transport.get_extra_info("peername") or ("",))[0])
