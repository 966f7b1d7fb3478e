from random import Random

import pytest

from rehearsal.controller.chooser import WHY_NOT
from rehearsal.controller.sessions.drill import start_drill
from rehearsal.tui.screens.play import PlayScreen
from rehearsal_engine import load
from tests.controller.positions import lesson, offering, placing, planning, solo
from tests.tui.driving import MEDIUM, drive, sync


@sync
async def test_from_the_first_screen_through_the_lesson_to_a_final_score():
    async with drive() as table:
        assert table.shows("▸ Learn")
        await table.press("enter", "enter")
        assert table.shows("A two-minute tour")
        while table.app.session.kind == "orientation":
            await table.press("enter")
        taught = table.app.session
        while taught.frame().waiting != "handover":
            version = taught.version
            await table.say("".join(taught.run.page().moves[:1]))
            assert taught.version > version, table.text
        await table.press("down", "enter", "enter")
        game = table.app.session.game
        assert game.seats == ("blue", "ai")
        while not game.over:
            await table.burst(*["enter"] * 3 if game.state.round < 6 else ["enter"])
        assert table.app.nav.page.title == "Final score"
        scores = sorted(game.scores().values(), reverse=True)
        assert table.shows("Total {} {}".format(*scores))
    assert load(table.app.session.autosave.path).over


@sync
async def test_keys_walk_the_levels_and_escape_backs_out():
    session = solo(planning)
    async with drive(session) as table:
        await table.press("down", "enter")
        assert table.shows("‹ Guild")
        assert table.shows("▶ Guild")
        await table.press("escape")
        assert table.shows("▸ 2 Guild")
        assert table.shows(session.lookup.reference.rule("guild").summary)
        assert not session.game.moves[-1].startswith("place")
        await table.press("enter", "down")
        while planning(session.game) and not session.game.moves[-1].startswith("place"):
            await table.press("enter")
        assert session.game.moves[-1] == "place 3 guild"


@sync
async def test_a_typed_move_completes_and_shows_its_detail_before_it_is_played():
    session = solo(planning)
    async with drive(session) as table:
        await table.type("5 perf")
        await table.press("tab")
        assert table.shows("› place 5 perform")
        assert table.shows("Skill 5")
        await table.press("enter")
        assert session.game.moves[-1] == "place 5 perform"


@sync
async def test_words_that_fit_several_moves_lead_into_their_list():
    session = solo(planning)
    moves = session.game.moves[:]
    async with drive(session) as table:
        await table.say("guild")
        assert session.game.moves == moves
        assert table.shows("▸ 1 Place worker 1 at the Guild")
        await table.press("enter")
        assert session.game.moves[len(moves) :] == ["place 1 guild"]


@sync
async def test_a_warning_shows_before_the_move():
    session = solo(offering("bench"))
    warned = next(move for move in session.frame().moves if move["warning"])
    async with drive(session) as table:
        await table.type(warned["move"])
        assert table.shows(f"! {warned['warning']}")


@sync
async def test_a_long_turn_of_the_ai_is_read_with_its_reasons_before_the_next_move():
    session = solo(planning)
    while not any("Priority" in entry["why"] for entry in session.frame().news):
        session.do().wait()
    moves = session.game.moves[:]
    unseen = {entry["why"][:30].strip() for entry in session.frame().news} - {""}
    async with drive(session) as table:
        while not table.shows("▸ 1"):
            unseen -= {why for why in unseen if table.shows(why)}
            await table.press("enter")
    assert (unseen, session.game.moves) == (set(), moves)


@sync
async def test_refused_moves_say_why():
    session = solo(planning)
    async with drive(session) as table:
        await table.press("up")
        assert table.shows(WHY_NOT)
        await table.press("enter")
        assert table.shows(session.frame().refused[0]["why"])


@sync
async def test_a_refused_move_is_named_in_words_and_gives_its_reason_once():
    session = solo(planning)
    first, second = session.frame().refused[:2]
    async with drive(session) as table:
        await table.press("up", "enter", "enter")
        assert table.shows("1 Place worker 2")
        assert table.text.count("✗ Your worker") == 1
        await table.press("down")
        assert table.shows(second["why"]) and not table.shows(first["why"])


@sync
async def test_each_chairs_tokens_can_be_read_at_80_by_24():
    async with drive(start_drill("luthier", "ai-chair")) as table:
        assert table.shows("Tokens Timpani: Blue instrument, AI repair")
        assert table.shows("▼ more")
        for _ in range(30):
            await table.press("right")
            if table.shows("Looking at Cymbals"):
                break
        assert table.shows("held by Blue (Blue performance, AI repair)")


@sync
async def test_the_mouse_selects_a_move_then_plays_it_once():
    session = solo(offering("space"))
    async with drive(session) as table:
        moves = len(session.game.moves)
        await table.click("Right space")
        assert len(session.game.moves) == moves
        await table.click("Right space", times=2)
        assert session.game.moves[moves:] == ["space right"]


@sync
async def test_a_card_shows_each_value_with_its_source_by_key_or_click():
    async with drive(lesson(placing), MEDIUM) as table:
        await table.say("board patrons")
        await table.press("right", "enter")
        by_key = table.text
        assert table.shows("Era baroque printed")
        assert table.shows("stand-in: our own value")
        await table.press("escape")
        await table.click("Pachelbel ═")
        assert table.text == by_key


@sync
async def test_a_hint_points_at_its_move_and_undo_asks_before_crossing_a_roll():
    session = solo(offering("perform"))
    async with drive(session) as table:
        await table.press("ctrl+t")
        assert table.shows("Hint:")
        advised = session.game.rules.greedy(session.game)
        assert table.app.screen.panel.chooser.selected.move["move"] == advised
        moves = session.game.moves[:]
        await table.say(next(m for m in session.game.legal_moves() if m.startswith("perform")))
        await table.press("ctrl+z")
        assert table.shows("undo stops here")
        await table.press("down", "enter")
        assert session.game.moves == moves
        assert table.shows("practice")


@sync
async def test_explain_search_log_and_help_open_and_close():
    async with drive(solo(planning)) as table:
        await table.press("?")
        assert table.shows("The Salon")
        await table.press("escape", "/")
        await table.say("tie")
        assert table.shows("money")
        await table.press("escape", "escape", "ctrl+l")
        assert table.shows("Round 1 begins")
        await table.press("escape", "f1")
        assert table.shows("Tab completes it")
        await table.press("escape")
        assert isinstance(table.app.screen, PlayScreen)


@sync
async def test_an_unforeseen_move_in_the_lesson_gets_an_answer_and_ways_on():
    session = lesson(placing)
    step = session.frame().progress[0]
    async with drive(session) as table:
        await table.say("place 1 balcony")
        assert table.shows("it does not meet the goal")
        await table.press("ctrl+y")
        assert table.shows("what-if")
        await table.press("ctrl+z", "ctrl+d")
        assert session.frame().progress[0] == step + 1
        await table.press("ctrl+g", "home", "enter")
        assert session.frame().progress[0] == 1


@sync
async def test_the_menu_starts_a_game_with_options_and_offers_to_resume_it():
    async with drive() as table:
        await table.press("down", "enter", "right")
        chosen = table.app.nav.page.fields[0].value
        await table.press("enter", "enter")
        game = table.app.session.game
        assert game.record.options["difficulty"] == chosen
        await table.press("escape")
        await table.click("Main menu")
        assert table.app.nav.page.style == "title"
        await table.click("Resume")
        assert table.app.session.game.moves == game.moves != []


@sync
async def test_a_dialogs_key_pressed_twice_opens_one_and_plays_nothing():
    session = solo(planning)
    moves = session.game.moves[:]
    async with drive(session, settle=60) as table:
        await table.burst("f1", "f1")
        assert len(table.app.screen_stack) == 3
        await table.burst("enter", "enter")
        await table.press("enter")
        assert isinstance(table.app.screen, PlayScreen)
        assert table.app.screen.panel.chooser.path == ()
        assert session.game.moves == moves


@sync
async def test_a_second_enter_does_not_lift_the_next_players_curtain():
    session = solo(offering("family"), players=2)
    session.advance()
    async with drive(session, settle=60) as table:
        mover = session.game.to_move
        while session.game.to_move == mover:
            await table.press("ctrl+d")
        await table.press("enter")
        assert table.shows(f"Pass the laptop to {session.game.name_of(session.game.to_move)}")


@pytest.mark.parametrize("start", [lambda: solo(planning), lambda: lesson(placing)])
@sync
async def test_no_run_of_keys_breaks_the_table(start):
    keys = "enter enter enter up down left right tab shift+tab escape pageup pagedown backspace"
    keys += " ctrl+d ctrl+d ctrl+z ctrl+t ctrl+y ? 1 0 p e ["
    chance, session = Random(1), start()
    async with drive(session) as table:
        for _ in range(60):
            await table.burst(*chance.choices(keys.split(), k=4))
            if len(table.app.screen_stack) > 2:
                await table.press("escape")
        assert table.app.failure is None
    assert load(session.autosave.path).moves == session.game.moves


@sync
async def test_enter_leads_to_a_dictated_move_and_then_plays_it():
    session = lesson(placing)
    session.switch("dictate", True)
    moves = session.game.moves[:]
    async with drive(session) as table:
        await table.press("enter")
        assert table.shows("‹ Perform › Worker 5")
        assert session.game.moves == moves
        await table.press("enter")
        assert session.game.moves == [*moves, "place 5+1 perform"]
        assert "✓ Done: Place worker 5" in table.text.splitlines()[-2]


@sync
async def test_a_move_off_the_script_is_not_left_in_the_way_of_the_next():
    session = lesson(placing)
    async with drive(session) as table:
        await table.say("place 5 perform")
        await table.say("place 5+1 perform")
        assert session.game.moves[-1] == "place 5+1 perform"


@sync
async def test_the_menu_names_the_other_game_and_asks_no_seat_where_there_is_one():
    async with drive() as table:
        assert table.shows("You can also learn Bruges.")
        table.app.nav.game = "bruges"
        await table.press("enter", "enter")
        assert table.app.session.game.name == "bruges"


@sync
async def test_one_enter_too_many_after_the_ais_turn_plays_nothing():
    session = solo(planning)
    while not any("Priority" in entry["why"] for entry in session.frame().news):
        session.do().wait()
    moves = session.game.moves[:]
    async with drive(session, settle=60) as table:
        table.app.screen._uncovered_at = float("-inf")
        assert table.shows("Esc skips to your move")
        await table.press(*["enter"] * 12)
        assert table.shows("▸ 1")
    assert session.game.moves == moves
