from rehearsal.controller.page import Field
from rehearsal.controller.sessions.opening import resume, start_lesson
from rehearsal.controller.sessions.starting import start_game
from rehearsal.storage.settings import remembered_pack
from rehearsal.tui.app import RehearsalApp
from rehearsal_engine import rules_of
from rehearsal_engine.core.content import load_content
from tests.tui.driving import drive, sync


def own_cards():
    return load_content(rules_of("luthier"), remembered_pack("luthier"))


async def go_to(screen, field):
    labels = [each.label.lower().replace(" ", "_") for each in screen.app.nav.page.fields]
    by = labels.index(field) - screen.app.screen.index
    await screen.press(*["down" if by > 0 else "up"] * abs(by))


@sync
async def test_a_card_is_corrected_from_its_details_and_the_running_game_takes_it():
    session = start_game("luthier", seed=7)
    async with drive(session) as screen:
        await screen.say("card chopin")
        await screen.click("my card differs")
        await go_to(screen, "prestige")
        await screen.say("lots")
        assert screen.shows("“lots” is not a whole number")
        await screen.press("escape", "1", "7", "ctrl+s")
        assert screen.shows("This game can take them too")
        assert session.game.content.patrons["chopin"].prestige != 17
        await screen.press("enter")
        await screen.say("card chopin")
        assert screen.shows("Prestige 17 owner")
    again = resume(session.autosave.path)
    assert again.game.content.patrons["chopin"].prestige == 17
    again.close()
    assert RehearsalApp().nav.pack == remembered_pack("luthier")
    assert own_cards().patrons["chopin"].prestige == 17


@sync
async def test_a_lesson_keeps_its_cards_and_says_so():
    async with drive(start_lesson("luthier")) as screen:
        await screen.say("differs chopin")
        await go_to(screen, "prestige")
        await screen.press("9", "ctrl+s")
        assert screen.shows("keeps the cards it began with")


@sync
async def test_the_coverage_page_leads_to_a_card_and_counts_what_was_confirmed():
    async with drive() as screen:
        await screen.click("My box")
        await screen.click("Patrons (", times=2)
        await screen.say("chop")
        await go_to(screen, "type")
        await screen.press("right", "enter")
        await go_to(screen, "prestige")
        await screen.press("enter", "pagedown", "enter")
        assert screen.shows("New games will use your values")
        await screen.press("escape")
        (row,) = (row for row in screen.text.splitlines() if "Patrons (" in row)
        assert row.split()[6] == "2"
        await screen.press("escape")
        assert screen.shows("my-luthier")
    assert set(own_cards().patrons["chopin"].owner) == {"type", "prestige"}


@sync
async def test_dice_are_corrected_and_escape_warns_before_it_drops_anything():
    async with drive() as screen:
        await screen.click("My box")
        await screen.click("Dice", times=2)
        await go_to(screen, "white")
        await screen.say("0; 0; 1; 2; 3; 3")
        await screen.press("escape")
        assert screen.shows("Not saved yet")
        await screen.click("Save to my pack")
        assert screen.shows("New games will use your values")
    assert own_cards().dice.white == (0, 0, 1, 2, 3, 3)


@sync
async def test_a_card_that_could_not_be_played_is_refused_in_the_form():
    async with drive(start_game("luthier", seed=7)) as screen:
        await screen.say("differs p7")
        await go_to(screen, "middle_at")
        await screen.press("9", "9", "ctrl+s")
        assert screen.shows("Nothing was saved.")
        await screen.press("escape", "escape")
        assert not screen.shows("as it is in your box")
    assert remembered_pack("luthier") is None


@sync
async def test_the_form_lists_completes_and_says_back_an_ability():
    async with drive(start_game("luthier", seed=7)) as screen:
        await screen.say("differs chopin")
        await go_to(screen, "powers")
        await screen.say("hire?")
        assert screen.shows("whenever you hire an apprentice")
        await screen.press("escape", *"whenever you fi", "tab", "enter")
        assert screen.shows("Understood as: whenever you finish an instrument, gain 1 wood")
        await screen.press("ctrl+s")
    assert own_cards().patrons["chopin"].powers.abilities[0].moment == "finished"


def test_the_word_after_or_is_completed():
    field = Field("Primary", "", print, suggestions=("winds", "keyboard", "winds or strings"))
    assert field.completed("winds or ke") == "winds or keyboard"
    assert field.completed("winds or s") == "winds or strings"
