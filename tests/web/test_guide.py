"""A phone and a TV follow a table from the lesson to the result, in a real Chromium."""

from rehearsal.controller.navigator import Navigator
from tests.guide.guides import typed
from tests.table.tables import lesson, served
from tests.web.browsing import TV, in_browser


async def shows(page, text):
    await page.get_by_text(text).first.wait_for(timeout=20_000)


@in_browser
async def test_a_phone_keeps_its_seat_and_enters_its_own_count(browser):
    nav = Navigator("lines")
    async with served(lesson(3, "finale"), nav=nav) as (phones, _):
        phone, tv = (
            await browser.visit(phones.link("green")),
            await browser.visit(phones.address, TV),
        )
        await shows(phone, "Take a bow")
        typed(nav, "box", "jump resolution")
        for page in (phone, tv):
            await shows(page, "Cleo goes first")
        typed(nav, "jump final", "")
        await phone.get_by_text("Enter your own counts").first.tap()
        await phone.locator("input:visible").first.fill("44")
        await phone.keyboard.press("Enter")
        await shows(tv, "Ben 44")
        typed(nav, *[""] * 8)
        await shows(tv, "Ben wins!")
