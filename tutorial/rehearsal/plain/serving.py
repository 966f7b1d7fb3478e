"""Serves the phones while waiting for the conductor's next line."""

import asyncio
from contextlib import suppress
from functools import partial
from threading import Semaphore, Thread

from rehearsal.plain.console import ask, say
from rehearsal.plain.loop import PlainTable
from rehearsal.table.plain.words import phones_word
from rehearsal.web.server import Phones

SAVE_AFTER = 0.02
"""Seconds: the phones hear of a move before the disk does."""
_CHANGED = True
Happening = str | bool | Exception | None
"""A line, a change made by a phone, a failure, or the end of the input."""


def serve(table: PlainTable, phones: Phones) -> None:
    asyncio.run(_serve(table, phones))


async def _serve(table: PlainTable, phones: Phones) -> None:
    happenings: asyncio.Queue[Happening] = asyncio.Queue()
    phones.on_failure = happenings.put_nowait
    phones.broadcast.on_change.append(lambda: happenings.put_nowait(_CHANGED))
    await phones.open()
    say(phones_word(phones.broadcast.session))
    keyboard = _Keyboard(happenings)
    try:
        await _converse(table, happenings, keyboard)
    finally:
        phones.close()


async def _converse(
    table: PlainTable, happenings: asyncio.Queue[Happening], keyboard: "_Keyboard"
) -> None:
    """It outlasts the game, so that the phones can go on showing the final score."""
    typed = True
    later = partial(asyncio.get_running_loop().call_later, SAVE_AFTER)
    while True:
        table.session.autosave.later = later
        while job := table.session.bot_job():
            job.finish(await asyncio.to_thread(job.run))
        table.show()
        if typed:
            keyboard.wanted.release()
        print(end="", flush=True)
        happening = await happenings.get()
        if isinstance(happening, Exception):
            raise happening
        typed = isinstance(happening, str)
        if happening is None or (isinstance(happening, str) and not table.handle(happening)):
            return


class _Keyboard(Thread):
    """Reads a line only when one is wanted, so that `quit` leaves no read half done."""

    def __init__(self, happenings: asyncio.Queue[Happening]) -> None:
        super().__init__(daemon=True)
        self.wanted = Semaphore(0)
        self._loop, self._happenings = asyncio.get_running_loop(), happenings
        self.start()

    def run(self) -> None:
        with suppress(RuntimeError):  # the loop has closed
            while self.wanted.acquire():
                self._loop.call_soon_threadsafe(self._happenings.put_nowait, ask())
