"""Draws the pictures of a table and its phones in docs/images/. Needs Playwright and Chromium."""

import asyncio
import os
import shutil
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.async_api import Browser, async_playwright

from rehearsal.controller.sessions.conducting import Conducting
from rehearsal.controller.sessions.table_opening import open_lesson
from rehearsal.table.seating import Seating
from rehearsal.tui.app import RehearsalApp
from rehearsal.web.server import ANY_PORT, Phones

IMAGES = Path(__file__).parent.parent / "docs" / "images"
PHONE, TV = (390, 844), (1280, 720)


async def terminal(app: RehearsalApp, browser: Browser, name: str) -> None:
    """As a PNG, since an SVG's letters depend on the reader's fonts."""
    svg = app.export_screenshot(title="rehearsal conduct").replace("Fira Code", "DejaVu Sans Mono")
    page = await browser.new_page(offline=True)
    solid_blocks = "<style>text { font-size: 20.8px }</style>"
    await page.set_content(f'{solid_blocks}<body style="margin:0;width:900px">{svg}')
    await page.locator("svg").screenshot(path=IMAGES / f"conduct-{name}.png", omit_background=True)


async def web(browser: Browser, link: str, size: tuple[int, int], place: str = "") -> bytes:
    page = await browser.new_page(viewport={"width": size[0], "height": size[1]})
    await page.goto(link)
    await page.wait_for_selector("body[data-stamp]")
    if place:
        await page.click("nav >> text=Board")
        await page.click(f".board .jumps >> text={place}")
    shot = bytes(await page.screenshot())
    await page.close()
    return shot


def play_to(session: Conducting, step: str) -> None:
    """Phones do not follow a jump."""
    while session.page().id != step:
        session.do()


async def phones_and_tv(browser: Browser, session: Conducting, phones: Phones) -> None:
    play_to(session, "blue-plan-2")
    shots = [await web(browser, phones.link("blue"), PHONE)]
    play_to(session, "green-plan-2")
    (IMAGES / "conduct-tv.png").write_bytes(await web(browser, phones.address, TV))
    play_to(session, "yellow-performs")
    session.move_on()
    shots.append(await web(browser, phones.link("green"), PHONE, "Perform"))
    shots.append(await web(browser, phones.link("yellow"), PHONE))
    sources = (f"data:image/png;base64,{b64encode(shot).decode()}" for shot in shots)
    images = "".join(f'<img style="border-radius:18px" src="{source}">' for source in sources)
    page = await browser.new_page()
    await page.set_content(f'<div style="display:inline-flex;gap:24px">{images}</div>')
    await page.locator("div").screenshot(path=IMAGES / "conduct-phones.png", omit_background=True)


async def draw(browser: Browser) -> None:
    session = open_lesson("luthier", Seating(4), seed=1)
    app = RehearsalApp(lambda app: None)
    app.nav.play(session)
    phones = Phones(app.nav, "127.0.0.1", ANY_PORT)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause(0.5)
        await terminal(app, browser, "codes")
        await pilot.press("escape")
        session.jump("blue-plan-2")
        await pilot.resize_terminal(110, 30)
        await pilot.pause()
        await terminal(app, browser, "lesson")
        await pilot.resize_terminal(80, 24)
        await pilot.press("c", "down", "down", "1")
        await terminal(app, browser, "check")
        await phones_and_tv(browser, session, phones)
        session.close()


async def main() -> None:
    async with async_playwright() as playwright:
        await draw(await playwright.chromium.launch(executable_path=shutil.which("chromium")))


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["REHEARSAL_HOME"] = home
        asyncio.run(main())
