"""Keeps every open page up to date. Each audience's message is built once for each change."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress

import msgspec

from rehearsal.controller.session import Session
from rehearsal.web.payload import payload
from rehearsal_engine import ONLOOKER

PAGES_PER_SEAT = 6
HEARTBEAT = 15
"""Seconds of quiet before a page is told that the table is still there."""
_PING = b"event: ping\ndata: 1\n\n"


class Stream:
    def __init__(self) -> None:
        self.due = asyncio.Event()
        self.due.set()
        self.ended = False

    def end(self) -> None:
        self.ended = True
        self.due.set()


class Broadcast:
    def __init__(self, session: Session) -> None:
        self.on_join: list[Callable[[], object]] = []
        """Called when a seat's phone comes or goes."""
        self.on_change: list[Callable[[], object]] = []
        self._streams: dict[str, list[Stream]] = {}
        self._messages: dict[str, bytes] = {}
        self.follow(session)

    def follow(self, session: Session) -> None:
        self.session = session
        self._epoch = secrets.token_hex(4)
        session.listeners.append(self._changed)
        self._changed()

    @property
    def stamp(self) -> str:
        """Names this moment. No page from another moment, session or run of the app has it."""
        return f"{self._epoch}-{self.session.version}"

    def count(self, audience: str) -> int:
        return len(self._streams.get(audience, ()))

    def message(self, audience: str) -> bytes:
        if audience not in self._messages:
            data = msgspec.json.encode({"stamp": self.stamp, **payload(self.session, audience)})
            self._messages[audience] = b"data: " + data + b"\n\n"
        return self._messages[audience]

    @contextmanager
    def subscribed(self, audience: str) -> Iterator[AsyncIterator[bytes]]:
        """A phone that slept leaves a dead stream behind, so a seat's oldest makes way."""
        stream, streams = Stream(), self._streams.setdefault(audience, [])
        streams.append(stream)
        if audience != ONLOOKER:
            for old in streams[:-PAGES_PER_SEAT]:
                old.end()
        self._joined()
        try:
            yield self._messages_for(audience, stream)
        finally:
            streams.remove(stream)
            self._joined()

    async def _messages_for(self, audience: str, stream: Stream) -> AsyncIterator[bytes]:
        """Always the latest: a slow page skips what it missed, and holds nobody up."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT):
                    await stream.due.wait()
            if stream.ended:
                return
            due = stream.due.is_set()
            stream.due.clear()
            yield self.message(audience) if due else _PING

    def end(self, audience: str) -> None:
        for stream in self._streams.get(audience, ()):
            stream.end()

    def _changed(self) -> None:
        self._messages.clear()
        for audience in sorted(self._streams, key=lambda each: each == ONLOOKER):
            for stream in self._streams[audience]:
                stream.due.set()
        for listener in self.on_change:
            listener()

    def _joined(self) -> None:
        for listener in self.on_join:
            listener()
