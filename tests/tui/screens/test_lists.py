"""Long lists and long texts: nothing that a key acts on, or skips, is out of sight."""

import re

from textual import events

from rehearsal.controller.corrections import Box
from rehearsal.controller.page import Item, Page, Prose
from rehearsal.controller.pages.my_box import coverage_page
from tests.tui.driving import drive, sync

ROWS = [Item(f"Row {number}.", lambda: None) for number in range(60)]


@sync
async def test_the_wheel_moves_the_highlight_and_both_ends_show_that_there_is_more():
    async with drive() as user:
        await user.open(lambda nav: nav.show(Page("Long", items=ROWS)))
        rows = user.app.screen.rows
        for _ in range(30):
            rows.post_message(events.MouseScrollDown(rows, 1, 1, 0, 0, 0, False, False, False))
        await user.pilot.pause()
        await user.settle()
        assert user.shows("▸ Row 30.") and user.shows("↑ Row") and user.shows("↓ Row")
        await user.press("end")
        assert user.shows("▸ Row 59.") and not user.shows("↓ Row")


@sync
async def test_paging_through_text_above_a_list_skips_no_line():
    text = Prose("\n".join(f"Line {number}." for number in range(40)))
    async with drive() as user:
        await user.open(lambda nav: nav.show(Page("Both", [text], ROWS)))
        seen = set()
        for _ in range(40):
            seen |= set(re.findall(r"Line (\d+)\.", user.text))
            await user.press("pagedown")
        assert len(seen) == 40


@sync
async def test_end_goes_to_the_last_row_until_something_is_typed():
    async with drive() as user:
        await user.open(lambda nav: nav.open(coverage_page, Box("luthier", None)))
        await user.press("enter", "end")
        assert user.shows("▸ Save to my pack")
        await user.press("home", "7", "home", "1")
        assert re.search(r"▸ Rounds +17", user.text)


@sync
async def test_a_click_on_either_arrow_of_a_choice_goes_that_way():
    async with drive() as user:
        await user.press("down", "enter")
        for arrow, shown in (("‹", "first game"), ("›", "normal"), ("›", "hard")):
            await user.pilot.pause()
            await user.click(arrow)
            assert user.shows(f"‹ {shown} ›")
