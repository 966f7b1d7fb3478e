"""The guide on the full screen, at 80 by 24."""

import pytest

from tests.guide.guides import frames, guide
from tests.tui.driving import drive, sync


@pytest.mark.parametrize(("game", "people", "first"), [("luthier", 2, 2), ("bruges", 4, 1)])
@sync
async def test_every_page_fits_without_scrolling(game, people, first):
    session = guide(game, people, first)
    async with drive(session) as table:
        for frame in frames(session, last_round=3):
            await table.settle()
            last = frame.passages[-1].text.split()[-1]
            assert table.shows(frame.heading) and table.shows(last) and not table.shows("PgUp")


@sync
async def test_enter_keeps_what_a_phone_has_typed_and_finishing_returns_to_the_menu():
    session = guide(people=2, first=0)
    async with drive(session) as table:
        await table.press(" ")
        session.enter_count("blue", "Score track", (44,))
        await table.settle()
        await table.press("enter", "7", "enter", "enter")
        assert table.shows("So far: Ann 44, Ben 7.") and table.shows("How many First Chairs")
        await table.press(*["enter"] * 21)
        assert table.shows("Ann has 44 and Ben has 7. Ann wins!")
        await table.press("1", "enter")
        assert table.shows("Learn a big board game")
