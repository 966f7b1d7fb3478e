"""Serves the phones while waiting for the conductor's next line."""

import asyncio
from contextlib import suppress
from functools import partial
from threading import Semaphore, Thread

from rehearsal.controller.pages.phones import phones
from rehearsal.plain.console import ask
from rehearsal.plain.loop import Console

SAVE_AFTER = 0.02
"""Seconds: the phones hear of a move before the disk does."""
_CHANGED = True
Happening = str | bool | Exception | None
"""A line, a change made by a phone, a failure, or the end of the input."""


def serve(console: Console) -> None:
    asyncio.run(_serve(console))


async def _serve(console: Console) -> None:
    """It outlasts the game, so that the phones can go on showing the final score."""
    nav, happenings = console.nav, asyncio.Queue[Happening]()
    server = nav.phones
    assert server is not None
    server.on_failure = happenings.put_nowait
    server.on_change.append(lambda: happenings.put_nowait(_CHANGED))
    await server.open()
    console.do(lambda: phones(nav))
    keyboard, typed = _Keyboard(happenings), True
    later = partial(asyncio.get_running_loop().call_later, SAVE_AFTER)
    try:
        while nav.stack and not nav.quitting:
            for session in nav.sessions:
                session.autosave.later = later
                while job := session.bot_job():
                    job.finish(await asyncio.to_thread(job.run))
            console.show()
            if not nav.stack:
                break
            if typed:
                keyboard.wanted.release()
            print(end="", flush=True)
            happening = await happenings.get()
            if isinstance(happening, Exception):
                raise happening
            if happening is None:
                return
            if typed := isinstance(happening, str):
                console.handle(str(happening))
        await asyncio.sleep(SAVE_AFTER)  # the phones get the last page
    finally:
        server.close()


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
