"""Bruges in the real application, by keys."""

import pytest

from rehearsal.controller.sessions.drill import start_drill
from rehearsal.controller.sessions.free_play import FreePlay
from rehearsal.controller.sessions.opening import start_lesson
from rehearsal.lesson import drills
from rehearsal.scene.spans import STAND_IN
from rehearsal_engine import new_game
from tests.tui.driving import LARGE, SMALL, drive, sync


def played_to(round_number, players=1, seed=5, **options):
    game = new_game("bruges", players, seed, **options)
    while (game.state.round, game.pending.kind, game.pending.n) != (round_number, "turn", 2):
        game.play(game.rules.greedy(game))
    return game


async def every_panel(table):
    """The screen with each place opened in turn."""
    screens = []
    for _ in table.app.session.frame().scene.panels:
        await table.press("tab")
        screens.append(table.text)
    return screens


def unseen(table, *texts):
    """Those of `texts` that are not whole on the screen, to the left of any menu."""
    story = " ".join(
        row.split("│")[0].replace("▌", "").replace("┆", "") for row in table.text.splitlines()
    )
    drawn = (text.replace(STAND_IN.say, STAND_IN.text) for text in texts)
    return [text for text in drawn if " ".join(text.split()) not in " ".join(story.split())]


def hidden_cards(game, seat):
    players = game.state.players
    held = [card for other, p in players.items() if other != seat for card in p.hand]
    built = [house.card for other, p in players.items() if other != seat for house in p.houses]
    known = {card for player in players.values() for card in player.known}
    assert held and built
    return {*held, *built} - known


@sync
async def test_the_lesson_fits_the_screen_and_leads_on_to_a_final_score():
    async with drive(start_lesson("bruges", seed=3)) as table:
        while (frame := table.app.session.frame()).waiting != "handover":
            assert unseen(table, *(passage.text for passage in frame.passages)) == []
            page = table.app.session.run.page("bear")
            await table.say(page.moves[0] if page.moves else "")
        assert table.shows("Play on")
        await table.press("enter")
        assert table.shows("Round 2")
        session = table.app.session
        while not session.game.over:
            await table.say(str(session.game.rules.greedy(session.game)))
        assert table.shows("Final score") and table.shows("aurels")
        assert all(table.shows(str(score)) for score in session.game.scores().values())


@sync
async def test_a_card_is_played_from_the_menu_and_the_automas_path_is_shown():
    session = start_lesson("bruges")
    session.jump("guilders")
    async with drive(session) as table:
        assert table.shows("red ƒ9") and table.shows("red 6") and table.shows("❦ at end")
        await table.say("1")
        await table.say("2")
        assert table.shows("Can it build a house? yes → Build a house done")
        assert table.shows("▶3 Recruit")


@pytest.mark.parametrize("size", [SMALL, LARGE])
@sync
async def test_games_that_differ_only_in_hands_and_houses_look_the_same(
    size, tmp_path, monkeypatch
):
    game = played_to(3, players=2, automa=True, pets=True)
    seat = game.to_move
    twins = [game.resampled(seat, seed) for seed in (1, 2)]
    assert hidden_cards(twins[0], seat) != hidden_cards(twins[1], seat)
    screens = []
    for number, twin in enumerate(twins):
        monkeypatch.setenv("REHEARSAL_HOME", str(tmp_path / str(number)))
        async with drive(FreePlay(twin, None, local=[seat]), size) as table:
            screens.append(await every_panel(table))
    assert screens[0] == screens[1]
    assert any("Face down" in screen for screen in screens[0])


@sync
async def test_a_shared_screen_names_no_card_of_the_other_seat():
    game = played_to(2, players=2)

    def named(seat):
        words = f" {' '.join(table.text.split())} "
        names = (game.content.cards[card].name for card in hidden_cards(game, seat))
        return [name for name in names if f" {name} " in words]

    mover, other = game.to_move, game.state.order[1]
    async with drive(FreePlay(game, None), LARGE) as table:
        assert table.shows("Pass the laptop")
        assert named(mover) == named(other) == []
        await table.press("enter")
        assert named(other) and not named(mover)
        await table.press("ctrl+l")
        assert table.shows("house") and not named(mover)


@pytest.mark.parametrize("name", drills("bruges"))
@sync
async def test_a_drills_goal_and_place_fit_a_small_screen(name):
    session = start_drill("bruges", name)
    async with drive(session) as table:
        assert unseen(table, session.run.page().text, session.run.page().goal) == []
        assert "more lines" not in table.text and "▼ more" not in table.text
