"""What a link's holder may ask for."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal

import msgspec

from rehearsal.controller.commands import enter, run_command
from rehearsal.controller.navigator import Selection
from rehearsal.controller.pages import lookups
from rehearsal.controller.reply import Job, Reply
from rehearsal.controller.session import STALE
from rehearsal.scene import clean
from rehearsal.table.checking import MOST
from rehearsal.web.navigator import PhoneNavigator
from rehearsal.web.page_data import PageData
from rehearsal.web.streams import Broadcast

REMEMBERED = 64
"""How many of a link's answers are kept, for requests that the network repeats."""
PROGRESS_EVERY = 0.4
_REVEALED = "Something has been revealed since that move. The table can undo it on the laptop."
_AT_ANY_MOMENT = ("look", "press", "close")


class Action(msgspec.Struct, forbid_unknown_fields=True):
    do: Literal["move", "hint", "undo", "count", "enter", "command", "look", "press", "close"]
    stamp: str
    text: str = ""
    counts: dict[str, Annotated[int, msgspec.Meta(ge=0, le=MOST)]] = {}
    name: str = ""
    """The command to run, the control to press, or the kind of thing to look at."""
    id: str = ""
    """A request that comes again with the same id gets the same answer, and does nothing more."""


class Actions:
    def __init__(self, broadcast: Broadcast, failed: Callable[[Exception], None]) -> None:
        self._broadcast, self._failed = broadcast, failed
        self._thinking = asyncio.Lock()
        self._answers: dict[str, dict[str, asyncio.Task[Reply]]] = {}
        self._searches: set[asyncio.Task[None]] = set()

    async def answer(self, audience: str, action: Action) -> Reply:
        if not action.id:
            return await self._answer(audience, action)
        answers = self._answers.setdefault(audience, {})
        if action.id not in answers:
            answers[action.id] = asyncio.create_task(self._answer(audience, action))
        if len(answers) > REMEMBERED:
            del answers[next(iter(answers))]
        return await asyncio.shield(answers[action.id])

    async def _answer(self, audience: str, action: Action) -> Reply:
        broadcast, nav = self._broadcast, self._broadcast.navigators[audience]
        if action.stamp != broadcast.stamp and action.do not in _AT_ANY_MOMENT:
            return STALE
        reply = nav.do(partial(_carry_out, nav, action))
        if reply.job is not None and nav.page is not None:
            search = asyncio.create_task(self._search_behind_page(audience, reply.job))
            self._searches.add(search)
            search.add_done_callback(self._searches.discard)
        elif reply.job is not None:
            reply = await self._search(nav, reply.job)
        if action.do in ("press", "enter"):  # the page may be one that others have open too
            broadcast.laptop.changed()
            broadcast.refresh()
        else:
            broadcast.refresh(audience)
        return Reply("info", _REVEALED) if reply.kind == "confirm" else reply

    async def _search(self, nav: PhoneNavigator, job: Job) -> Reply:
        try:
            async with self._thinking:
                found = await asyncio.to_thread(job.run)
            return nav.do(partial(job.finish, found))
        finally:
            job.cancelled.set()

    async def _search_behind_page(self, audience: str, job: Job) -> None:
        """The page shows how far the search has got, and closing it cancels the search."""
        search = asyncio.create_task(self._search(self._broadcast.navigators[audience], job))
        while not search.done():
            await asyncio.wait([search], timeout=PROGRESS_EVERY)
            self._broadcast.refresh(audience)
        if isinstance(error := search.exception(), Exception):
            self._failed(error)


def _carry_out(nav: PhoneNavigator, action: Action) -> Reply | None:
    text = clean(action.text).replace("\n", " ")
    if action.do == "press":
        page = nav.shown_page()
        control = page and PageData(nav, page).controls.get(action.name)
        return control(text) if control else STALE
    if action.do == "close":
        nav.back()
        return None
    if action.do == "enter":
        nav.shown_page()
        return enter(nav, text.strip())
    if not nav.sessions:
        return STALE
    if nav.page is not None and action.do != "look":
        nav.back()
    match action.do:
        case "move":
            return nav.session.submit(text, nav.seat)
        case "count":
            return nav.session.check_counts(nav.frame.seat, action.counts)
        case "look":
            return _look(nav, action.name, text)
        case _:
            return run_command(nav, action.name if action.do == "command" else action.do, text)


def _look(nav: PhoneNavigator, kind: str, text: str) -> Reply | None:
    """Open the page about something that was tapped."""
    if kind == "card":
        lookups.card(nav, text)
    elif kind in ("place", "rule"):
        place, _, seat = text.partition(" ")
        nav.selection = Selection(place, seat) if kind == "place" else Selection(rule=text)
        lookups.explain(nav, "")
        nav.selection = Selection()
    else:
        lookups.meaning(nav, text, kind)
    return None
