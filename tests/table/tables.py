"""Tables to test with, and phones that reach them over loopback."""

import asyncio
import json
import random
from contextlib import asynccontextmanager

from aiohttp import ClientSession, TCPConnector

from rehearsal.controller.navigator import Navigator
from rehearsal.controller.sessions.table_opening import open_table
from rehearsal.table.seating import Seating
from rehearsal.web.server import Phones

LOOPBACK = "127.0.0.1"
NAMES = ("Anna", "Ben", "Cleo", "Dev")
ODD_NAMES = ("[/b]", "<b>x</b>", "=1+1", "[Blue]")


def lesson(people=4, at="", names=NAMES, **seating):
    session = open_table("luthier", Seating(people, names[:people], **seating), seed=1)
    if at:
        assert session.jump(at).kind == "done"
    return session


def free_game(game="luthier", people=2, bots=0):
    return open_table(game, Seating(people, NAMES[:people], free=True, bots=bots), seed=1)


def to_the_end(session):
    while session.frame().waiting != "handover":
        assert session.do().kind == "done"
    return session


def played_on(session, until=lambda game: False):
    """Makes seeded random moves in a free game, to its end or `until`."""
    chance = random.Random(2)
    while not (session.game.over or until(session.game)):
        seat = session.game.to_move if session.shared else None
        assert session.submit(chance.choice(session.game.legal_moves()), seat).kind == "done"
    return session


def words_of(frame):
    return " ".join(passage.text for passage in frame.passages)


class Phone:
    def __init__(self, client, link):
        self.client, self.link = client, link

    async def join(self):
        self.stream = await self.client.get(f"{self.link}/events", raise_for_status=True)
        await self.update()
        return self

    async def update(self):
        """The next state, or None if the table ended the stream."""
        async with asyncio.timeout(20):
            while (message := await self.stream.content.readuntil(b"\n\n")).startswith(b"event"):
                pass
        self.state = json.loads(message.removeprefix(b"data: ")) if message else None
        return self.state

    async def ask(self, do, **details):
        body = {"do": do, "stamp": self.state["stamp"], **details}
        async with self.client.post(f"{self.link}/act", json=body, raise_for_status=True) as reply:
            return await reply.json()


def new_client():
    return ClientSession(connector=TCPConnector(limit=0), read_bufsize=2**20)


@asynccontextmanager
async def served(session, port=0, nav=None):
    """The session's server on loopback, and a client for it. With no session, `nav`'s page."""
    nav = nav or Navigator("lines")
    if session is not None:
        nav.play(session)
    phones, failures = Phones(nav, LOOPBACK, port), []
    phones.on_failure = failures.append
    await phones.open()
    try:
        async with new_client() as client:
            yield phones, client
    finally:
        phones.close()
        nav.close()
    assert not failures
