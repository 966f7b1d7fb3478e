"""A move in WebKit, the engine of every browser on an iPhone. It is driven by WebDriver."""

import asyncio
import os
import shutil
import signal
import socket
import subprocess
from contextlib import asynccontextmanager, suppress

from aiohttp import ClientConnectionError

from tests.table.tables import LOOPBACK, free_game, served
from tests.tui.driving import sync
from tests.web.browsing import DOUBLE_TAP, needs


@asynccontextmanager
async def webkit(client):
    """Yields a function that posts one WebDriver command."""
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    address = f"http://{LOOPBACK}:{port}/session"

    async def post(path, **body):
        async with client.post(address + path, json=body) as reply:
            value = (await reply.json())["value"]
            assert reply.status == 200, value
            return value

    argv = ["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"]
    with subprocess.Popen(argv, start_new_session=True) as driver:
        try:
            session = None
            async with asyncio.timeout(60):
                while session is None:
                    await asyncio.sleep(0.2)
                    with suppress(ClientConnectionError):
                        session = await post("", capabilities={})
            address += f"/{session['sessionId']}"
            await post("/timeouts", implicit=20_000)
            yield post
            await client.delete(address)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


@sync
async def test_a_move_and_a_look_at_a_card():
    needs("WebKit", shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"))
    session = free_game()
    async with served(session) as (phones, client), webkit(client) as post:

        async def find(selector):
            found = await post("/element", using="css selector", value=selector)
            return f"/element/{next(iter(found.values()))}"

        async def click(selector):
            await post(f"{await find(selector)}/click")
            await asyncio.sleep(DOUBLE_TAP)

        await post("/url", url=phones.link(session.game.to_move))
        await click(".turn .option")
        await click(".chosen .tile")
        await find("#sheet[open] .facts")
        await click("#sheet .close")
        await click("body:has(#sheet:not([open])) .chosen .play")
        await find(".since")
        assert len(session.game.moves) == 1
        size = "return document.querySelector('.top .picture use').getBoundingClientRect().width"
        assert await post("/execute/sync", script=size, args=[]) > 8
