"""What a phone may ask for on behalf of its seat."""

import asyncio
from typing import Annotated, Literal

import msgspec

from rehearsal.controller.reply import Reply
from rehearsal.controller.session import STALE, Session, refusal
from rehearsal.table.checking import MOST
from rehearsal.web.streams import Broadcast
from rehearsal_engine import RehearsalError

_REVEALED = "Something has been revealed since that move. The table can undo it on the laptop."


class Action(msgspec.Struct, forbid_unknown_fields=True):
    do: Literal["move", "hint", "undo", "count"]
    stamp: str
    text: str = ""
    counts: dict[str, Annotated[int, msgspec.Meta(ge=0, le=MOST)]] = {}


class Actions:
    def __init__(self, broadcast: Broadcast) -> None:
        self._broadcast = broadcast
        self._thinking = asyncio.Lock()

    async def answer(self, seat: str, action: Action) -> Reply:
        session = self._broadcast.session
        if action.stamp != self._broadcast.stamp:
            return STALE
        if action.do == "move":
            return session.submit(action.text, seat)
        if action.do == "hint":
            return await self._hint(session, seat)
        if action.do == "count":
            try:
                return session.check_counts(seat, action.counts)
            except RehearsalError as error:
                return refusal(error)
        reply = session.undo(seat)
        return Reply("info", _REVEALED) if reply.kind == "confirm" else reply

    async def _hint(self, session: Session, seat: str) -> Reply:
        async with self._thinking:
            reply = session.hint(seat)
            if reply.job is None:
                return reply
            try:
                return reply.job.finish(await asyncio.to_thread(reply.job.run))
            finally:
                reply.job.cancelled.set()
