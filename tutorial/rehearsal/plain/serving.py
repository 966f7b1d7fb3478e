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
    loop, wanted, typed = asyncio.get_running_loop(), Semaphore(0), True
    later = partial(loop.call_later, SAVE_AFTER)

    def read_lines() -> None:
        """Only when one is wanted, so that `quit` leaves no read half done."""
        with suppress(RuntimeError):  # the loop has closed
            while wanted.acquire():
                loop.call_soon_threadsafe(happenings.put_nowait, ask())

    Thread(target=read_lines, daemon=True).start()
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
                wanted.release()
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
