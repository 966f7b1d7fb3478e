"""How the pages behave in a real Chromium: taps, keys, a poor network, and access for all."""

import os
import time
from pathlib import Path

import pytest

from rehearsal.controller.navigator import Navigator
from rehearsal.controller.pages.companion import open_companion
from rehearsal.controller.pages.course import course_page
from rehearsal.controller.sessions.companion import CompanionGame
from rehearsal.controller.sessions.guide_opening import open_guide
from rehearsal.controller.sessions.starting import start_game
from rehearsal.controller.sessions.table_opening import resume_table
from rehearsal.table.paper import paper
from rehearsal.table.seating import Seating
from tests.table.tables import free_game, lesson, played_on, served
from tests.web.browsing import (
    LAPTOP,
    SIDEWAYS,
    TV,
    caught_up,
    choose_first,
    has,
    in_browser,
    needs,
    tap,
)
from tests.web.wiretap import LossyNetwork

AXE = os.environ.get("REHEARSAL_AXE")
"""The path of axe-core's `axe.min.js`."""
SCROLLED = "document.querySelector('.pane.board').scrollTop"


@in_browser
async def test_a_phone_survives_a_reload_and_a_restart_but_not_a_new_link(browser):
    session = lesson(at="red-shops")
    async with served(session) as (phones, _):
        page, moves = await browser.visit(phones.link("red")), len(session.game.moves)
        await tap(page, ".turn > .play")
        await page.reload()
        await caught_up(phones, page)
        assert len(session.game.moves) == moves + 1
    await page.wait_for_selector("text=Looking for the table")

    session = resume_table()
    async with served(session, port=None) as (phones, _):
        await caught_up(phones, page)
        assert await page.inner_text("#link") == ""
        await tap(page, ".turn > .play")
        assert len(session.game.moves) == moves + 2
        phones.replace("red")
        await page.wait_for_selector("text=Ask the conductor for your code")
        assert await page.inner_text("#app") == ""


@in_browser
async def test_a_phone_shows_what_a_move_needs_before_it_is_made(browser):
    async with served(lesson(at="blue-plan-1")) as (phones, _):
        page = await browser.visit(phones.link("blue"))
        pieces, button = page.locator(".task"), page.locator(".turn > .play")
        assert (await pieces.bounding_box())["y"] < (await button.bounding_box())["y"]
        assert "Hint" not in await page.inner_text(".pane.now")

    session = played_on(free_game(), lambda game: game.legal_moves()[0].startswith("place"))
    async with served(session) as (phones, _):
        page = await browser.visit(phones.link(session.game.to_move))
        await tap(page, ".option", "Salon")
        assert await page.inner_text(".in-mind h2") == "Salon"
        await tap(page, ".menu .back")
        await tap(page, ".option", "Guild")
        assert await page.inner_text(".in-mind h2") == "Guild"


@in_browser
async def test_anything_can_be_tapped_for_its_meaning(browser):
    async with mid_game("luthier") as (phones, _):
        page = await browser.visit(phones.link("you"))
        await tap(page, "nav button", "Board")
        for selector, words, meaning in (
            (".board .tile.paper", "wants", "Gifts"),
            (".place", "Guild", "instrument"),
            (".space", "Grand Piano", "First Chair"),
            (".top .amount", "Inspiration", "to a performance"),
        ):
            await tap(page, selector, words)
            assert meaning in await page.inner_text("#sheet")
            await tap(page, "#sheet .close")
        await tap(page, "nav button", "Ask")
        await page.fill("#sheet input >> nth=0", "how do I get money")
        await page.keyboard.press("Enter")
        await page.wait_for_selector("#sheet details[open]")


@in_browser
async def test_a_double_tap_back_and_scrolling(browser):
    session = played_on(free_game(), lambda game: game.legal_moves()[0].startswith("place"))
    mover, played = session.game.to_move, len(session.game.moves)
    async with served(session) as (phones, _):
        page = await browser.visit(phones.link(mover))
        await choose_first(page)
        await tap(page, ".chosen .quiet", "Back")
        await page.evaluate(  # the second half lands on “Play it”, 120 ms after the first
            """["option", "chosen .play"].forEach((name, half) => {
                const click = new MouseEvent("click", { detail: 1, clientX: 1, clientY: 1 });
                Object.defineProperty(click, "timeStamp", { value: 120 * half });
                document.querySelector(`.turn .${name}`).dispatchEvent(click);
            })"""
        )
        assert await has(page, "#app[aria-busy=false] .chosen")
        await page.evaluate("history.back()")
        await page.wait_for_selector(".menu .back")
        assert not await has(page, ".chosen")
        assert len(session.game.moves) == played

        session.submit(session.game.legal_moves()[0], mover)
        await caught_up(phones, page)
        await tap(page, "nav button", "Board")
        await tap(page, ".jumps button", "Pit")
        scrolled = await page.evaluate(SCROLLED)
        for tab in ("Mine", "Board"):
            await tap(page, "nav button", tab)
        session.submit(session.game.legal_moves()[0], session.game.to_move)
        await caught_up(phones, page)
        assert await page.evaluate(SCROLLED) == scrolled > 0


@in_browser
async def test_a_game_is_played_by_keyboard_with_its_news_announced(browser):
    session = start_game("bruges", 1, seed=1)
    async with served(session) as (phones, _):
        page, announced = await browser.visit(phones.link("you"), LAPTOP), ""
        for played in range(1, 8):
            while len(session.game.moves) < played:
                while not await has(page, ":is(.turn .option, .chosen .play):focus"):
                    await page.keyboard.press("Tab")
                await page.keyboard.press("Enter")
                await page.wait_for_selector("#app[aria-busy=false]")
                assert await has(page, ".turn :focus")
            await caught_up(phones, page)
            announced += await page.text_content("#announcer")
            assert all(each["text"] in announced for each in session.frame().news)
        assert "Automa" in announced


@in_browser
async def test_no_move_is_lost_or_doubled_on_a_poor_network(browser):
    session = start_game("bruges", 1, seed=1)
    async with served(session) as (phones, _):
        network = await LossyNetwork(phones, "you").open()
        page = await browser.visit(network.link)

        network.repeat, network.delay, network.lose_replies = True, 0.05, 1
        await choose_first(page)
        await tap(page, ".chosen .play", wait=False)
        await page.wait_for_selector("text=has not answered yet")
        await page.wait_for_selector("#app[aria-busy=false]")
        assert len(session.game.moves) == 1 and "200 OK" in network.take()
        assert await page.inner_text("#link") == "" and not await has(page, ".reply")

        await choose_first(page)
        network.down = True
        await tap(page, ".chosen .play", wait=False)
        await page.wait_for_selector("#link:not(:empty)")
        assert len(session.game.moves) == 1
        network.down, returned = False, time.monotonic()
        await page.wait_for_selector("#link:empty + #app[aria-busy=false]")
        await caught_up(phones, page)
        assert time.monotonic() - returned < 10
        assert len(session.game.moves) == 2


@in_browser
async def test_a_seat_in_six_tabs_still_plays(browser):
    session = start_game("bruges", 1, seed=1)
    async with served(session) as (phones, _):
        tabs = [await browser.visit(phones.link("you"))]
        tabs += [await browser.visit(phones.link("you"), beside=tabs[0]) for _ in range(5)]
        assert "open in another tab" in await tabs[0].inner_text("#link")
        await tabs[0].bring_to_front()
        await tap(tabs[0], "#link button")
        await choose_first(tabs[0])
        await tap(tabs[0], ".chosen .play")
        assert len(session.game.moves) == 1


async def serious_faults(page):
    await page.evaluate(Path(AXE).read_text("utf-8") + ";0")
    found = await page.evaluate("axe.run({ resultTypes: ['violations'] })")
    assert not await page.evaluate(SIDEWAYS)
    return [
        (each["id"], node["html"], node["failureSummary"])
        for each in found["violations"]
        for node in each["nodes"][:3]
        if each["impact"] in ("serious", "critical")
    ]


def on_page(open_it):
    nav = Navigator("screen")
    open_it(nav)
    return served(None, nav=nav)


def mid_game(game):
    return served(played_on(start_game(game, 1, seed=1), lambda game: len(game.moves) > 40))


SCREENS = {
    "luthier": (lambda: mid_game("luthier"), LAPTOP, [("nav button", "Ask"), (".option", "Rules")]),
    "bruges": (lambda: mid_game("bruges"), LAPTOP, [(".tile", "")]),
    "lesson": (lambda: served(lesson(at="blue-plan-2")), None, [("nav button", "Log")]),
    "tv": (lambda: served(lesson(at="yellow-performs")), TV, []),
    "final": (lambda: served(played_on(start_game("bruges", 1, seed=1))), None, []),
    "course": (lambda: on_page(lambda nav: nav.open(course_page)), None, []),
    "companion": (
        lambda: on_page(lambda nav: open_companion(nav, CompanionGame.start("bruges", seed=1))),
        None,
        [],
    ),
    "score pad": (lambda: served(open_guide("luthier", Seating(2))), None, [(".option", "")]),
}


@pytest.mark.parametrize("screen", SCREENS)
@in_browser
async def test_axe_finds_nothing_serious(browser, screen):
    needs("axe-core", AXE)
    serve, device, taps = SCREENS[screen]
    async with serve() as (phones, _):
        link = phones.address if device is TV else phones.link(next(iter(phones.names)))
        page = await browser.visit(link, *filter(None, [device]))
        assert await serious_faults(page) == []
        for each in taps:
            await tap(page, *each)
            assert await serious_faults(page) == []


@in_browser
async def test_each_cheat_sheet_shows_only_in_print_on_a_page_of_its_own(browser, tmp_path):
    (tmp_path / "script.html").write_text(paper(lesson().run), "utf-8")
    page = await browser.visit((tmp_path / "script.html").as_uri(), TV)
    assert "Use worker" not in await page.inner_text("body")
    await page.emulate_media(media="print")
    assert "Use worker" in await page.inner_text("body")
    whole = (await page.pdf(format="A4")).count(b"/Type /Page\n")
    await page.evaluate("document.querySelectorAll('.sheet').forEach((s) => s.remove())")
    assert whole == (await page.pdf(format="A4")).count(b"/Type /Page\n") + 4
