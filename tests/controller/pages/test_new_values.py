"""Adding a card, and the first twenty minutes."""

import pytest
from msgspec.structs import replace

from rehearsal.packs.coverage import cards_in_play, real_share
from rehearsal_engine import rules_of
from rehearsal_engine.core.content import load_content
from tests.commands.typing_in import command
from tests.controller.pages.test_card_form import go_to, own_cards
from tests.tui.driving import drive, sync


@sync
async def test_a_name_that_a_deck_lacks_is_added():
    async with drive() as screen:
        await screen.click("My box")
        await screen.click("Patrons (", times=2)
        await screen.say("Zelenka")
        await screen.press("ctrl+s")
        assert screen.shows("Nothing was saved. Type: This needs a value")
        values = {"type": "composer", "era": "baroque", "primary": "winds", "gifts": "$2"}
        for field, text in (values | {"prestige": "6"}).items():
            await go_to(screen, field)
            await screen.say(text)
        await screen.press("ctrl+s")
        assert screen.shows("Added Zelenka") and not screen.shows("as a new card")
    added = own_cards().patrons["zelenka"]
    assert (added.prestige, added.secondary, added.source_of("prestige")) == (6, (), "owner")


def test_a_card_is_added_by_lines():
    values = ["family = winds", "cost = 2 wood", "prestige = 3", "1"]
    out = command("cards", lines=["add patrons: Chopin", "add repairs: R25", *values]).out
    assert "already in this deck" in out and "Added R25" in out
    assert own_cards().repairs["r25"].prestige == 3


def test_the_first_values_can_be_left_and_carried_on():
    out = command("cards", lines=["start", "4", "white = 1; 1; 2; 2; 3; 3", "1"]).out
    assert "Dice: 3 values to check" in out and "Count" not in out.replace("Counted", "")
    assert own_cards().dice.white == (1, 1, 2, 2, 3, 3)
    out = command("cards", lines=["start", "1", "skip"]).out
    assert "Dice: 2 values to check" in out and "Tracks: Performance" in out


@pytest.mark.parametrize(("game", "deck"), [("luthier", "patrons"), ("bruges", "persons")])
def test_a_card_counts_as_often_as_it_comes_into_play(game, deck):
    rules = rules_of(game)
    content = load_content(rules)
    in_play = cards_in_play(rules, content)

    def share_with(keys):
        cards = getattr(content, deck)
        real = {key: replace(cards[key], owner=cards[key].__struct_fields__) for key in keys}
        return real_share(rules, replace(content, **{deck: cards | real}), in_play)

    by_use = sorted(getattr(content, deck), key=in_play.__getitem__)
    half = len(by_use) // 2
    assert share_with([]) <= share_with(by_use[:half]) < share_with(by_use[-half:]) < 100
