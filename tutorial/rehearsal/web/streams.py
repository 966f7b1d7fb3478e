"""Keeps every open page up to date. Each audience's message is built once for each change."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress

from rehearsal.controller.commands import commands_for
from rehearsal.controller.navigator import Navigator, OpenPage
from rehearsal.controller.session import Session
from rehearsal.web.navigator import PhoneNavigator
from rehearsal.web.page_data import PageData
from rehearsal.web.payload import Json, encode, payload
from rehearsal_engine import ONLOOKER

PAGES_PER_SEAT = 6
HEARTBEAT = 2.5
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
    def __init__(self, laptop: Navigator, navigators: dict[str, PhoneNavigator]) -> None:
        """`navigators` has one for each link."""
        self.laptop, self.navigators = laptop, navigators
        self.activity: Session | OpenPage | None = None
        self.session: Session | None = None
        """The activity, unless that is a page."""
        self.on_change: list[Callable[[], object]] = []
        self._streams: dict[str, list[Stream]] = {}
        self._messages: dict[str, bytes] = {}

    def follow(self, activity: Session | OpenPage) -> None:
        self.activity, self._epoch = activity, secrets.token_hex(4)
        self.session = None if isinstance(activity, OpenPage) else activity
        if self.session is not None:
            self.session.listeners.append(self.refresh)
        for nav in self.navigators.values():
            nav.follow(activity)
        self.refresh()

    @property
    def stamp(self) -> str:
        """Names this moment. No page from another moment, session or run of the app has it."""
        return f"{self._epoch}-{self.session.version if self.session else 0}"

    def count(self, audience: str) -> int:
        return len(self._streams.get(audience, ()))

    def message(self, audience: str) -> bytes:
        if audience not in self._messages:
            state = self._public() if audience == ONLOOKER else _own(self.navigators[audience])
            data = encode({"stamp": self.stamp, **state})
            self._messages[audience] = b"data: " + data + b"\n\n"
        return self._messages[audience]

    def _public(self) -> Json:
        """Nothing of a page, or of a session that has only one seat's view to give."""
        session = self.session
        public = session is not None and session.frame(ONLOOKER).seat == ONLOOKER
        return payload(session, ONLOOKER) if session and public else {}

    @contextmanager
    def subscribed(self, audience: str) -> Iterator[AsyncIterator[bytes]]:
        """A phone that slept leaves a dead stream behind, so a seat's oldest makes way."""
        stream, streams = Stream(), self._streams.setdefault(audience, [])
        streams.append(stream)
        if audience != ONLOOKER:
            for old in streams[:-PAGES_PER_SEAT]:
                old.end()
        self.laptop.changed()  # it shows whose phones have joined
        try:
            yield self._messages_for(audience, stream)
        finally:
            streams.remove(stream)
            self.laptop.changed()

    async def _messages_for(self, audience: str, stream: Stream) -> AsyncIterator[bytes]:
        """Always the latest: a slow page skips what it missed, and holds nobody up."""
        sent = b""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT):
                    await stream.due.wait()
            if stream.ended:
                return
            due = stream.due.is_set()
            stream.due.clear()
            if not due:
                yield _PING
            elif sent != (sent := self.message(audience)):
                yield sent

    def end(self, audience: str) -> None:
        for stream in self._streams.get(audience, ()):
            stream.end()

    def refresh(self, only: str = "") -> None:
        """Send whatever has changed, to the seats before the onlookers."""
        for audience in [only] if only else [*self.navigators, ONLOOKER]:
            self._messages.pop(audience, None)
            for stream in self._streams.get(audience, ()):
                stream.due.set()
        for listener in self.on_change:
            listener()


def _own(nav: PhoneNavigator) -> Json:
    """A link's frame, its top page, and its commands."""
    page = nav.shown_page()
    state: Json = {"alone": nav.seat is None, "page": page and PageData(nav, page).json}
    saved = nav.sessions[0].autosave if nav.sessions else page and page.saved
    state["unsaved"] = bool(saved and saved.problem)
    if nav.sessions:
        commands = [{"name": c.name, "takes": c.takes, "help": c.help} for c in commands_for(nav)]
        state |= {**payload(nav.session, nav.seat), "commands": commands}
    return state
