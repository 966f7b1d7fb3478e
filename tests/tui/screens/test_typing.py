"""Every text field pastes and edits alike, and quick keys land where they were meant to."""

import pytest
from textual import events

from rehearsal.controller.pages import starting
from rehearsal.controller.pages.companion import open_companion
from rehearsal.controller.pages.my_box import differs
from rehearsal.controller.pages.rules import search_rules
from rehearsal.controller.sessions.companion import CompanionGame
from rehearsal.controller.sessions.starting import start_game
from rehearsal.storage import notices
from tests.controller.positions import planning, solo
from tests.table.tables import free_game
from tests.tui.driving import drive, sync


def card_form(nav):
    nav.play(start_game("luthier", seed=1))
    differs(nav, "chopin")


FIELDS = {
    "rules search": (search_rules, []),
    "a seat's name": (starting.conduct, ["down"]),
    "companion": (lambda nav: open_companion(nav, CompanionGame.start("luthier")), []),
    "card form": (card_form, []),
    "a move": (lambda nav: nav.play(solo(planning)), []),
}


@pytest.mark.parametrize("field", FIELDS)
@sync
async def test_paste_backspace_and_clearing_the_line(field):
    opening, keys = FIELDS[field]
    async with drive() as screen:
        await screen.open(opening)
        await screen.press(*keys)
        screen.app.post_message(events.Paste("Zoë [/b]\r\nx"))
        await screen.burst("backspace", "y", "z")
        await screen.pilot.pause()
        assert "Zoë [/b] yz" in screen.text
        await screen.press("ctrl+u")
        await screen.pilot.pause()
        assert "Zoë" not in screen.text


@sync
async def test_names_typed_in_one_burst_each_reach_their_own_seat():
    async with drive() as screen:
        await screen.open(starting.conduct)
        await screen.burst("2", "enter", *"Anx", "backspace", "n", "enter", *"Ben", *["enter"] * 4)
        assert list(screen.app.session.names().values()) == ["Ann", "Ben"]


@sync
async def test_a_number_picks_among_the_moves_that_a_word_left():
    session = solo(planning)
    async with drive(session) as table:
        await table.say("salon")
        first = table.app.screen.panel.chooser.rows[0].move["move"]
        await table.say("1")
        assert session.game.moves[-1] == first and first.endswith("salon")


@sync
async def test_tab_straight_after_the_curtain_looks_at_the_new_board(monkeypatch):
    async with drive(free_game()) as table:
        monkeypatch.setattr(table.app.screen, "redraw", lambda: None)  # as when phones go first
        await table.burst("enter", "tab", "right")
        assert table.app.screen.spot.panel in table.app.session.frame().scene.panels


@sync
async def test_trouble_with_a_file_is_told_at_the_next_key():
    async with drive(solo(planning)) as table:
        notices.add("Your progress could not be saved.")
        await table.press("ctrl+z")
        assert table.shows("Your progress could not be saved.")


@sync
async def test_a_pasted_line_break_parts_two_words():
    async with drive() as user:
        await user.open(search_rules)
        user.app.post_message(events.Paste("first\rchair"))
        await user.pilot.pause()
        await user.settle()
        assert "› first chair" in user.text
