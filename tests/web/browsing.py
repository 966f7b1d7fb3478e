"""Opens pages in the shared browser, and taps them as a finger would."""

import asyncio
import os
import time
from functools import wraps
from itertools import cycle

import pytest

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}, "has_touch": True}
TV = {"viewport": {"width": 1280, "height": 720}}
DOUBLE_TAP = 0.5
SIDEWAYS = """[...document.querySelectorAll("html, .pane, .sheet-body")]
    .some((each) => each.scrollWidth > each.clientWidth)"""
_AIM = """async ([selector, words, across]) => {
    for (const until = Date.now() + 20000; Date.now() < until; ) {
        const all = document.querySelector("#app[aria-busy=false]")
            ? [...document.querySelectorAll(selector)] : [];
        const node = all.find((each) => each.checkVisibility({ visibilityProperty: true })
            && (each.ariaLabel ?? each.textContent).includes(words));
        if (node) {
            node.scrollIntoView({ block: "center" });
            const box = node.getBoundingClientRect();
            const [x, y] = [box.x + box.width * across, box.y + box.height / 2];
            if (node.contains(document.elementFromPoint(x, y))) return [x, y];
        }
        await new Promise((resolve) => setTimeout(resolve, 4));
    }
    throw new Error(`Cannot tap ${selector} ${words} on: ${document.body.innerText}`);
}"""
_WAIT_FOR = """async (selector) => {
    for (const until = Date.now() + 30000; !document.querySelector(selector); ) {
        if (Date.now() > until) throw new Error(`No ${selector} on: ${document.body.innerText}`);
        await new Promise((resolve) => setTimeout(resolve, 4));
    }
}"""
_SIDES = cycle((0.2, 0.8))


def needs(name, found):
    if not found:
        stop = pytest.fail if os.environ.get("REHEARSAL_REQUIRE_BROWSER") == "1" else pytest.skip
        stop(f"the pages were not tried with {name}: it is not installed")


def in_browser(test):
    """Runs an `async def` test on the browser's loop."""

    @wraps(test)
    def run(**fixtures):
        fixtures["browser"].run(test(**fixtures))

    return run


class Browser:
    def __init__(self, loop, chromium):
        self.run, self._chromium, self.faults = loop.run_until_complete, chromium, []

    async def visit(self, link, device=PHONE, beside=None):
        """`beside` is a page to open this one's tab next to."""
        context = beside.context if beside else await self._chromium.new_context(**device)
        page = await context.new_page()
        page.on("pageerror", self.faults.append)
        page.on("request", lambda r: r.url.startswith(link) or self.faults.append(r.url))
        page.last_tap = (0, 0, 0)
        await page.goto(link)
        if link.startswith("http"):
            await page.wait_for_selector("body[data-stamp]", state="attached")
        return page

    async def close(self):
        for context in self._chromium.contexts:
            await context.close()


async def tap(page, selector, words="", wait=True):
    """Taps the first match that is in sight, never so as to make a double tap."""
    x, y = await page.evaluate(_AIM, [selector, words, next(_SIDES)])
    was_x, was_y, then = page.last_tap
    if abs(x - was_x) < 34 and abs(y - was_y) < 34 and ".key" not in selector:
        await asyncio.sleep(then + DOUBLE_TAP - time.monotonic())
    await page.touchscreen.tap(x, y)
    page.last_tap = (x, y, time.monotonic())
    if wait:
        await page.evaluate(_WAIT_FOR, "#app[aria-busy=false]")


async def has(page, selector):
    return await page.evaluate("(selector) => !!document.querySelector(selector)", selector)


async def choose_first(page):
    """Goes down the move menu, as far as the confirmation."""
    while not await has(page, ".chosen"):
        await tap(page, ".turn .option")


async def caught_up(phones, *pages):
    selector = f'body[data-stamp="{phones.broadcast.stamp}"]'
    await asyncio.gather(*(page.evaluate(_WAIT_FOR, selector) for page in pages))
