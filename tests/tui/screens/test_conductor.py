"""The conductor's full screen, driven by keys."""

import re
import socket

import segno

from rehearsal.controller.sessions.table_opening import open_table
from rehearsal.scene.half_blocks import qr_rows
from rehearsal.table.checking import labels
from rehearsal.table.seating import Seating
from rehearsal.tui.render.large_print import large_print
from rehearsal.tui.screens.canvas_screen import CanvasScreen
from rehearsal.web.server import Phones
from rehearsal_engine import ONLOOKER
from tests.table.tables import LOOPBACK, ODD_NAMES, Phone, free_game, lesson, new_client
from tests.tui.driving import LARGE, drive, sync


async def with_phones(table, port):
    phones = Phones(table.app.nav, LOOPBACK, port)
    await table.open(lambda _: None)
    return phones


@sync
async def test_from_the_menu_through_the_lesson_to_a_game_at_80_by_24():
    async with drive() as table:
        await table.click("Conduct", times=2)
        await table.burst("3", "enter")
        for name in ODD_NAMES[:3]:
            await table.say(name)
        await table.burst("right", "enter", "enter", "enter")
        session, seen = table.app.session, ""
        assert tuple(session.names().values()) == ODD_NAMES[:3]
        assert session.sitting.conductor == "blue"
        while (frame := session.frame()).waiting != "handover":
            page, text = session.page(), table.text
            assert page.title in text and page.chapter in text and f"Step {page.number} of" in text
            assert f"Next: {page.upcoming}" in text and (frame.prompt or "Space ▶" in text)
            assert all(session.page(seat).secret[:12] not in text for seat in page.secret_for)
            seen += text
            await (table.say("3 3") if frame.waiting == "answer" else table.press(" "))
        assert "not for reading out" in seen and "Secret for <b>x</b>: ▒" in seen
        await table.press(" ")
        assert table.app.session is session
        await table.press("2", "enter")
        assert table.shows("Pass the laptop to =1+1")


@sync
async def test_a_secret_takes_two_keys_to_show_and_any_to_hide(monkeypatch):
    session = lesson(at="blue-plan-1")
    async with drive(session) as table:
        monkeypatch.setattr(CanvasScreen, "SETTLE", 600)
        await table.press("s", "enter")
        assert table.shows("Pass the laptop to Anna") and "worker" not in table.text
        monkeypatch.setattr(CanvasScreen, "SETTLE", 0)
        await table.press(" ")
        assert "Use worker" not in table.text
        await table.press("s", "enter")
        assert table.shows("Use worker 5") and table.shows("Anna plans a Salon visit")
        await table.press("x")
        assert "Use worker" not in table.text and session.page().id == "blue-plan-1"


@sync
async def test_looking_things_up_keeps_the_place():
    session = lesson(at="blue-gift")
    async with drive(session) as table:
        await table.press("left", " ", " ")
        await table.press("c", "down", "down", "1")
        assert table.shows("Anna should have 2 wood, not 1") and table.shows("“Anna's gift”")
        await table.press("b")
        assert table.shows("Tchaikovsky")
        await table.press("escape", "escape", "/")
        await table.type("tie")
        await table.press("escape", "j", "down", "escape", "escape", "escape", "a")
        assert session.page().id == "red-gift" and table.shows("Asides are off")
        await table.press("j", "home", "enter")
        assert session.page().number == 1


@sync
async def test_a_long_table_check_shows_each_row_with_its_verdict_at_80_by_24():
    session = open_table("bruges", Seating(1, ("Anna",)))
    async with drive(session) as table:
        await table.press("c")
        for label in labels(session.run).values():
            await table.type("99")
            await table.pilot.pause()
            assert re.search(rf"{label.capitalize()} *▸\d+, has 99", table.text)
            assert table.shows(f"{label}, not 99")
            await table.burst("backspace", "backspace", "down")


@sync
async def test_the_table_check_says_when_a_phone_has_made_part_of_the_step():
    session = lesson(at="red-shops")
    async with drive(session) as table:
        await table.press("c")
        assert table.shows("before this step")
        session.submit("buy 1 animal", "red")
        await table.press("escape", "c")
        assert table.shows("holds, part-way through this step")
        await table.press("b")
        assert table.shows("should be, part-way through this step")


@sync
async def test_the_laptop_goes_round_when_everyone_has_a_secret():
    session = lesson(at="advice")
    async with drive(session) as table:
        await table.press("s")
        for name in session.names().values():
            await table.press("enter")
            assert table.shows(f"Pass the laptop to {name}")
            await table.press("enter", "enter")
        assert not table.shows("Whose secret?") and session.page().id == "advice"


@sync
async def test_jump_opens_where_the_table_had_got_to_and_the_menus_letters_work():
    session = lesson(at="blue-performs")
    async with drive(session) as table:
        await table.press("3", "3", "enter")
        reached = session.page()
        assert "The dice add 6" in reached.text
        await table.press("left", "left", "left")
        assert table.shows(f"The table had got to step {reached.number}. J and Enter")
        await table.press("j")
        assert table.shows("you got this far")
        await table.press("enter")
        assert session.page() == reached
        await table.press("escape", "c")
        assert table.shows("Table check: what each seat holds")


@sync
async def test_space_never_rolls_or_chooses():
    session = lesson(at="blue-performs")
    async with drive(session) as table:
        await table.press(" ", " ", "enter", "9", "9", "enter")
        assert table.shows("cannot show 9")
        await table.press("1", "enter")
        assert table.shows("That is 1 number.") and table.text.count("type what each shows") == 1
        await table.press("0", "2", "backspace", "1", " ", " ", " ")
        assert table.shows("Ask Anna") and session.frame().offers
        await table.press("down", "enter", "d")
        assert session.game.moves[-1].startswith("reroll")


@sync
async def test_a_large_window_has_large_print_and_the_board_and_may_shrink():
    session = lesson(at="blue-plan-1")
    async with drive(session, LARGE) as table:
        assert "█" in table.text and "Tchaikovsky" in table.text
        await table.press("l")
        assert table.shows(session.page().text)
        for key in "cbsj":
            await table.pilot.resize_terminal(4, 3)
            await table.press(key, "down", "escape")
        await table.pilot.resize_terminal(80, 24)
        assert table.shows(session.page().text)


def test_large_print_draws_the_whole_lesson_and_leaves_other_alphabets_alone():
    session = lesson()
    while not (page := session.page()).last:
        assert max(map(len, large_print(f"{page.text} {page.why}", 116))) <= 116
        session.do()
    assert large_print("Érard", 40) == large_print("Erard", 40)
    assert large_print("美咲 plans", 116) is None


def test_the_longest_usual_link_fits_a_small_screen_dot_for_dot():
    link = f"http://192.168.100.100:65535/s/{'x' * 22}"
    rows = qr_rows(link)
    dots = [[int(each in half) for each in row] for row in rows for half in ("▀█", "▄█")]
    assert dots[:-1] == [list(row) for row in segno.make_qr(link, error="l").matrix_iter(border=4)]
    assert len(rows) <= 21 and len(rows[0]) <= 40


@sync
async def test_the_codes_come_first_and_a_phone_moves_the_screen_on():
    session = lesson(at="blue-plan-1")
    async with drive(session) as table, new_client() as client:
        phones = await with_phones(table, 0)
        while "scan this" not in table.text:
            await table.settle()
        old = phones.link("blue")
        await table.press("r")
        assert old != phones.link("blue") and table.shows(f"Listening on {phones.address}")
        assert all(row.rstrip() in table.text for row in qr_rows(phones.link("blue")))
        assert phones.link("red") not in table.text
        phone = await Phone(client, phones.link("blue")).join()
        await table.settle()
        assert table.shows("Anna ✓ joined")
        await table.press("enter")
        await phone.ask("move", text="place 5+1 perform")
        await table.settle()
        assert table.shows("Secret for Ben") and table.shows("Anna made the last move")
        table.app.nav.to_menu()
        assert not phones.address


@sync
async def test_a_busy_port_can_be_swapped_and_the_last_move_on_a_phone_shows_the_score():
    session = free_game("bruges")
    game = session.game
    while True:
        ahead = game.copy()
        ahead.play(move := game.legal_moves()[0])
        if ahead.over:
            break
        game.play(move)
    with socket.create_server((LOOPBACK, 0)) as other:
        async with drive(session) as table, new_client() as client:
            phones = await with_phones(table, other.getsockname()[1])
            while "is busy" not in table.text:
                await table.settle()
            await table.press("o")
            while not phones.address:
                await table.settle()
            await table.press("enter")
            assert table.shows("on the phone") and session.frame().seat == ONLOOKER
            await (await Phone(client, phones.link(game.to_move)).join()).ask("move", text=move)
            await table.settle()
            assert table.shows("Final score")


@sync
async def test_the_phones_hear_of_a_move_before_the_laptop_draws_it(monkeypatch):
    session, order = free_game(), []
    async with drive(session) as table, new_client() as client:
        phones = await with_phones(table, 0)
        while "scan this" not in table.text:
            await table.settle()
        await table.press("enter")
        phone = await Phone(client, phones.link(session.game.to_move)).join()
        await table.settle()
        message = phones.broadcast.message
        monkeypatch.setattr(phones.broadcast, "message", lambda s: order.append(s) or message(s))
        monkeypatch.setattr(table.app.screen.board, "show", lambda *_: order.append("laptop"))
        await phone.ask("move", text=phone.state["moves"][0]["move"])
        await table.settle()
        assert order[:2] == [phone.state["seat"], "laptop"]


@sync
async def test_without_the_flag_the_phones_key_opens_nothing():
    session = lesson()
    async with drive(session) as table:
        await table.press("p")
        assert table.shows("nothing is listening") and table.app.nav.phones is None


@sync
async def test_a_click_in_the_table_check_goes_to_that_seats_amount():
    async with drive(open_table("luthier", Seating(3, ("Anna", "Ben", "Cleo")))) as table:
        await table.press("c")
        rows = table.text.splitlines()
        x = next(row.index("Ben") for row in rows if "Cleo" in row and "Anna" in row)
        await table.pilot.click(offset=(x, next(y for y, row in enumerate(rows) if "Wood" in row)))
        await table.type("7")
        assert table.shows("Ben should have 0 wood, not 7")


@sync
async def test_a_count_with_a_sign_in_it_is_refused_and_not_run_together():
    async with drive(open_table("luthier", Seating(1, ("Anna",)))) as table:
        await table.press("c")
        await table.type("3+5")
        assert table.shows("Type a number from 0 to 999") and "has 3+5" in table.text
