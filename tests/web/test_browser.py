"""Four phones and a TV, in a real Chromium."""

import asyncio
import os
import re
import shutil
from contextlib import asynccontextmanager
from importlib.util import find_spec

import pytest

from rehearsal.controller.sessions.table_opening import resume_table
from rehearsal.table.paper import paper
from rehearsal_engine import ONLOOKER
from tests.table.tables import ODD_NAMES, free_game, lesson, served
from tests.tui.driving import sync
from tests.web.wiretap import Tap, holds, leaks, secrets_now

PATH = os.environ["PATH"]
BROWSER = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}
TV = {"viewport": {"width": 1280, "height": 720}}
SIDEWAYS = "document.documentElement.scrollWidth > screen.width"


@pytest.fixture(autouse=True)
def _needs_a_browser():
    missing = "playwright" if not find_spec("playwright") else "" if BROWSER else "chromium"
    if missing:
        stop = pytest.fail if os.environ.get("REHEARSAL_REQUIRE_BROWSER") == "1" else pytest.skip
        stop(f"the phone and TV pages were not tried in a browser: {missing} is not installed")


@asynccontextmanager
async def chromium():
    """Yields a function that opens a page. No page may raise an error or look elsewhere."""
    from playwright.async_api import async_playwright

    faults = []
    async with async_playwright() as playwright:
        env = {**os.environ, "PATH": PATH}
        browser = await playwright.chromium.launch(
            executable_path=BROWSER, env=env, args=["--disable-gpu"]
        )

        async def visit(link, device=PHONE):
            page = await browser.new_page(**device)
            page.on("pageerror", faults.append)
            page.on("request", lambda r: r.url.startswith(link) or faults.append(r.url))
            await page.goto(link)
            return page

        yield visit
        await browser.close()
    assert not faults


async def caught_up(phones, *pages):
    selector = f'body[data-stamp="{phones.broadcast.stamp}"]'
    await asyncio.gather(*(page.wait_for_selector(selector, state="attached") for page in pages))


async def tap(page, selector):
    async with page.expect_response("**/act") as response:
        await page.tap(selector)
    return await (await response.value).json()


async def move_on(session, pages):
    """Whoever the step is for makes it on their phone. True if that was not the conductor."""
    page = session.page()
    if page.kind not in ("dice", "watch"):
        assert session.do().kind == "done"
        return False
    for row in range(len(page.dice)):
        await pages[page.who].locator(".dice").nth(row).locator(".die").first.tap()
    assert (await tap(pages[page.who], ".turn > .play >> nth=0"))["kind"] == "done"
    return True


@sync
async def test_four_phones_and_a_tv_take_the_whole_rehearsal(voice):
    session = lesson(names=ODD_NAMES)
    session.switch_speech()
    by_phone, secrets_shown, steps = 0, 0, set()
    async with served(session) as (phones, _), chromium() as visit:
        taps = {each: await Tap(phones, each).open() for each in (*session.people, ONLOOKER)}
        pages = {a: await visit(t.link, TV if a == ONLOOKER else PHONE) for a, t in taps.items()}
        while True:
            await caught_up(phones, *pages.values())
            await asyncio.to_thread(session.narrator.utterance.join)
            step, secrets, said = session.page(), secrets_now(session, phones), voice.read_text()
            heard = {audience: each.take() for audience, each in taps.items()}
            voice.write_text("")
            for audience, page in pages.items():
                assert holds(heard[audience], step.title)
                assert leaks(heard[audience], audience, secrets, session) == []
                title, secret, bold, sideways = await page.evaluate(
                    """[document.querySelector("h1").textContent,
                    document.querySelector(".secret p")?.textContent ?? "",
                    [...document.querySelectorAll("b")].some((b) => b.textContent === "x"),"""
                    f"{SIDEWAYS}]"
                )
                assert (title, secret) == (step.title, session.page(audience).secret)
                assert not bold and not sideways
                secrets_shown += bool(secret)
            assert bool(said) == (step.id not in steps)
            assert leaks(said, ONLOOKER, secrets, session) == []
            steps.add(step.id)
            if step.last:
                break
            by_phone += await move_on(session, pages)
        assert by_phone > 70 and secrets_shown == 17 and len(steps) > step.total

        game = session.submit("play on").session
        await caught_up(phones, *pages.values())
        mover = pages[game.game.to_move]
        await mover.tap(".option >> nth=0")
        assert (await tap(mover, ".chosen .play"))["kind"] == "done"
        while not game.game.over:
            game.game.play(game.game.legal_moves()[-1])
        game.changed()
        await caught_up(phones, *pages.values())
        for page in pages.values():
            assert "win" in await page.inner_text(".result h2")
            rows = await page.locator(".result tr:has(td)").all_inner_texts()
            assert rows and all(re.search("[1-9]", row) for row in rows)
        game.close()


@sync
async def test_a_phone_survives_a_double_tap_a_reload_and_a_restart_but_not_a_new_link():
    session = lesson(at="red-shops")
    async with chromium() as visit:
        async with served(session) as (phones, _):
            page = await visit(phones.link("red"))
            moves = len(session.game.moves)
            box = await page.locator(".turn > .play").bounding_box()
            await page.evaluate("window.setTimeout = () => 0")  # however slow this computer is
            async with page.expect_response("**/act"):
                await page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
            await caught_up(phones, page)
            await page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
            assert await page.is_disabled(".turn > .play")
            await page.reload()
            await caught_up(phones, page)
            assert len(session.game.moves) == moves + 1
        await page.wait_for_selector("text=Looking for the table")

        session = resume_table()
        async with served(session, port=None) as (phones, _):
            await caught_up(phones, page)
            assert (await tap(page, ".turn > .play"))["kind"] == "done"
            phones.replace("red")
            await page.wait_for_selector("text=Ask the conductor for your code")
            assert await page.inner_text("#page") == ""


@sync
async def test_a_phone_shows_what_a_move_needs_before_it_is_made():
    session = lesson(at="blue-plan-1")
    async with served(session) as (phones, _), chromium() as visit:
        page = await visit(phones.link("blue"))
        pieces, button = page.locator(".task"), page.locator(".turn > .play")
        assert (await pieces.bounding_box())["y"] < (await button.bounding_box())["y"]
        assert "Hint" not in await page.inner_text("main")
        await page.tap("text=All your legal moves")
        await page.tap(".option:has-text('Salon')")
        assert "Tchaikovsky" in await page.inner_text(".panel.lit")
        await page.tap(".menu .quiet")
        assert "Court Minuet" in await page.inner_text(".panel.lit")

        session.jump("blue-salon-bonus")
        await caught_up(phones, page)
        await page.tap("text=All your legal moves")
        assert await page.locator(".option").count() > 1

        session.jump("yellow-performs")
        await caught_up(phones, page)
        await page.tap("nav >> text=Board")
        tokens = await page.locator(".row:has-text('Tokens')").bounding_box()
        assert tokens["width"] < PHONE["viewport"]["width"]


@sync
async def test_bruges_is_played_through_the_same_pages():
    session = free_game("bruges")
    async with served(session) as (phones, _), chromium() as visit:
        pages = {seat: await visit(phones.link(seat)) for seat in session.people}
        tv = await visit(phones.address, TV)
        for played in range(1, 4):
            page = pages[session.game.to_move]
            await caught_up(phones, page)
            await page.tap(".option >> nth=0")
            await tap(page, ".chosen .play")
            assert len(session.game.moves) == played
        for tab in ("Mine", "Board", "Log"):
            await page.tap(f"nav >> text={tab}")
            assert await page.inner_text("main") and not await page.evaluate(SIDEWAYS)
        await caught_up(phones, tv)
        assert await tv.locator(".panel").count() == len(session.frame(ONLOOKER).scene.panels)


@sync
async def test_each_cheat_sheet_shows_only_in_print_on_a_page_of_its_own(tmp_path):
    (tmp_path / "script.html").write_text(paper(lesson()), "utf-8")
    async with chromium() as visit:
        page = await visit((tmp_path / "script.html").as_uri(), TV)
        assert "Use worker" not in await page.inner_text("body")
        await page.emulate_media(media="print")
        assert "Use worker" in await page.inner_text("body")
        whole = (await page.pdf(format="A4")).count(b"/Type /Page\n")
        await page.evaluate("document.querySelectorAll('.sheet').forEach((s) => s.remove())")
        assert whole == (await page.pdf(format="A4")).count(b"/Type /Page\n") + 4
