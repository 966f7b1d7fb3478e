"""Records every byte that the server sends to one audience, and finds secrets in it."""

import asyncio
import json
import re
from contextlib import suppress

from rehearsal_engine import ONLOOKER
from tests.table.tables import LOOPBACK


class Tap:
    """A relay on a port of its own."""

    def __init__(self, phones, audience):
        self.heard = b""
        self._port = phones.links.kept.port
        link = phones.address if audience == ONLOOKER else phones.link(audience)
        self._path = link.removeprefix(phones.address)

    async def open(self):
        self.server = await asyncio.start_server(self._relay, LOOPBACK, 0)
        self.link = f"http://{LOOPBACK}:{self.server.sockets[0].getsockname()[1]}{self._path}"
        return self

    async def _relay(self, from_phone, to_phone):
        with suppress(asyncio.CancelledError, ConnectionError):
            from_table, to_table = await asyncio.open_connection(LOOPBACK, self._port)
            await asyncio.gather(
                self._pump(from_phone, to_table), self._pump(from_table, to_phone, 1)
            )

    async def _pump(self, reader, writer, keep=False):
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                self.heard += data if keep else b""
                writer.write(data)
        writer.close()

    def take(self):
        heard, self.heard = self.heard, b""
        return heard.decode(errors="replace")


class LossyNetwork(Tap):
    """Drops, delays and repeats. A connection that has lost anything stays silent for good."""

    down = False
    lose_replies = 0
    repeat = False
    delay = 0

    async def _relay(self, from_phone, to_phone):
        from_table, to_table = await asyncio.open_connection(LOOPBACK, self._port)
        broken = False

        async def up():
            nonlocal broken
            request = b""
            while data := await from_phone.read(2**16):
                broken |= self.down
                if broken:
                    continue
                await asyncio.sleep(self.delay)
                to_table.write(data)
                request = data if data.startswith((b"GET", b"POST")) else request + data
                if request.startswith(b"POST") and request.endswith(b"}"):
                    if self.lose_replies:
                        self.lose_replies, broken = self.lose_replies - 1, True
                    if self.repeat:
                        await self._send_again(request)
            to_table.close()

        async def down():
            nonlocal broken
            while data := await from_table.read(2**16):
                broken |= self.down
                await asyncio.sleep(self.delay)
                to_phone.write(b"" if broken else data)

        with suppress(asyncio.CancelledError, ConnectionError):
            await asyncio.gather(up(), down())

    async def _send_again(self, request):
        reader, writer = await asyncio.open_connection(LOOPBACK, self._port)
        writer.write(request)
        self.heard += await reader.readline()
        writer.close()


def secrets_now(session, phones):
    """For each seat, the words that only it may be sent at this step."""
    secrets = {}
    for seat in session.people:
        page, frame = session.page(seat), session.frame(seat)
        secrets[seat] = [phones.links.kept.tokens[seat]]
        if page.secret:
            moves = [each for each in frame.moves if each["move"] in page.moves]
            secrets[seat] += [page.secret, *(m[key] for m in moves for key in ("move", "label"))]
    return secrets


def holds(heard, text):
    return (
        any(json.dumps(text, ensure_ascii=e)[1:-1] in heard for e in (True, False)) or text in heard
    )


def leaks(heard, audience, secrets, session):
    """What `audience` was sent that is another seat's, or the conductor's."""
    others = [seat for seat in secrets if seat != audience]
    private = [text for seat in others for text in secrets[seat]]
    found = [text for text in (*private, session.page().callout) if text and holds(heard, text)]
    if session.page().chapter == "Planning":
        for seat in others:  # a piece in their colour with a worker's number on it
            found += re.findall(rf'\[" [A-Z]?\d[^"]*","{seat} chip"', heard)
    return found
