"""Tokens, restarts, stale pages, and what the server refuses."""

import asyncio
import json
import os
import re
import socket
import stat

import pytest

from rehearsal.controller.commands import COMMANDS
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.pages.menu import menu_page
from rehearsal.controller.sessions.opening import start_lesson
from rehearsal.controller.sessions.starting import start_game
from rehearsal.controller.sessions.table_opening import resume_table
from rehearsal.storage.settings import remembered_pack
from rehearsal.web import limits, server, streams
from rehearsal.web.address import likeliest
from rehearsal.web.links import Links
from rehearsal.web.navigator import ON_THE_LAPTOP
from rehearsal_engine import SaveError
from rehearsal_engine.core.game import Game
from tests.commands.typing_in import command
from tests.table.tables import LOOPBACK, Phone, free_game, lesson, served
from tests.tui.driving import sync


@sync
async def test_every_wrong_token_gets_the_same_answer():
    async with served(lesson(3, at="blue-plan-1")) as (phones, client):
        token, answers = phones.links.kept.tokens["blue"], set()
        assert set(phones.links.kept.tokens) == {"blue", "green", "yellow"}
        for wrong in (token[:-1], token + "x", token.swapcase(), "blue", "conductor", "é" * 22):
            for method, tail in (("GET", ""), ("GET", "/events"), ("POST", "/act")):
                reply = await client.request(method, f"{phones.address}/s/{wrong}{tail}")
                answers.add((reply.status, await reply.text()))
        [(status, text)] = answers
        assert status == 404 and "Ask the conductor" in text


def test_tokens_are_long_and_never_repeat():
    tokens = [t for n in range(20) for t in Links(f"{n:016x}", "abcd").kept.tokens.values()]
    assert len(set(tokens)) == 80 and {len(token) for token in tokens} == {22}


@sync
async def test_tokens_are_private_and_stay_out_of_the_save():
    session = lesson(at="blue-plan-1")
    async with served(session) as (phones, _):
        links = phones.links
    assert not any(t in session.autosave.path.read_text() for t in links.kept.tokens.values())
    if os.name == "posix":
        modes = [stat.S_IMODE(path.stat().st_mode) for path in (links.path, links.path.parent)]
        assert modes == [0o600, 0o700]


@sync
async def test_replacing_a_link_ends_the_old_one_for_good():
    async with served(lesson(at="blue-plan-1")) as (phones, client):
        old, red = [await Phone(client, phones.link(seat)).join() for seat in ("blue", "red")]
        phones.replace("blue")
        assert await old.update() is None
        assert (await client.get(old.link)).status == 404
        new = await Phone(client, phones.link("blue")).join()
        assert new.state["seat"] == "blue" and red.link == phones.link("red")
    async with served(resume_table(), port=None) as (phones, client):
        assert [(await client.get(each.link)).status for each in (old, new)] == [404, 200]


@sync
async def test_a_move_on_its_way_when_the_link_is_replaced_plays_nothing():
    session = lesson(at="blue-plan-1")
    async with served(session) as (phones, client):
        move = {"do": "move", "stamp": phones.broadcast.stamp, "text": "place 5+1 perform"}

        async def slowly():
            yield b" "
            await client.get(phones.address)  # by now the server is waiting for the rest
            phones.replace("blue")
            yield json.dumps(move).encode()

        assert (await client.post(f"{phones.link('blue')}/act", data=slowly())).status == 404
        assert session.page().id == "blue-plan-1"


@sync
async def test_a_browser_is_told_not_to_keep_a_seats_pages_or_pass_on_its_link():
    async with served(lesson()) as (phones, client):
        for tail in ("", "/events"):
            headers = (await client.get(phones.link("blue") + tail)).headers
            assert headers["Cache-Control"] == "no-store"
            assert headers["Referrer-Policy"] == "no-referrer"


@sync
async def test_a_phone_outlives_a_restart_but_its_stale_page_plays_nothing():
    session = lesson(at="red-shops")
    async with served(session) as (phones, client):
        before = await Phone(client, phones.link("red")).join()
    session = resume_table()
    session.changed()
    async with served(session, port=None) as (phones, client):
        after = await Phone(client, before.link).join()
        assert all(each.state["stamp"].endswith(f"-{session.version}") for each in (before, after))
        assert (after.state["seat"], after.state["heading"]) == ("red", "Ben goes shopping")
        stale = await after.ask("move", text="buy 1 animal", stamp=before.state["stamp"])
        assert stale["kind"] == "stale"


@sync
async def test_a_double_tap_plays_once():
    session = free_game("bruges")
    async with served(session) as (phones, client):
        phone = await Phone(client, phones.link(session.game.to_move)).join()
        replies = await asyncio.gather(*(phone.ask("move", text="draw left") for _ in range(3)))
    assert sorted(each["kind"] for each in replies) == ["done", "stale", "stale"]
    assert session.game.moves == ["draw left"]


@sync
async def test_a_phone_that_keeps_sleeping_always_gets_its_seat_back():
    async with served(lesson()) as (phones, client):
        link = phones.link("blue")
        pages = [await Phone(client, link).join() for _ in range(streams.PAGES_PER_SEAT + 1)]
        assert pages[-1].state["seat"] == "blue" and await pages[0].update() is None


@sync
async def test_a_busy_port_is_refused_and_the_table_goes_on():
    session = lesson()
    with socket.create_server((LOOPBACK, 0)) as other:
        port = other.getsockname()[1]
        async with served(session, port) as (phones, _):
            assert f"Port {port} is busy" in phones.notice and not phones.address
            assert session.advance().kind == "done"


@sync
async def test_another_port_is_found_when_none_was_asked_for(monkeypatch):
    with socket.create_server((LOOPBACK, 0)) as other:
        monkeypatch.setattr(server, "USUAL_PORT", other.getsockname()[1])
        async with served(lesson(), port=None) as (phones, client):
            assert "is busy, so the links are new" in phones.notice
            assert (await client.get(phones.link("blue"))).status == 200


@pytest.mark.parametrize(
    ("body", "status", "text"),
    [
        (b"x" * 100_000, 413, "too large"),
        (b"\xff{", 400, "not a request"),
        (b"[" * 2000, 400, "not a request"),
        (b'{"do": "move", "stamp": "", "seat": "red"}', 400, "not a request"),
    ],
    ids=["large", "garbled", "nested", "another seat"],
)
@sync
async def test_a_bad_request_is_refused_and_the_table_goes_on(body, status, text):
    async with served(lesson(at="blue-plan-1")) as (phones, client):
        phone = await Phone(client, phones.link("blue")).join()
        reply = await client.post(f"{phone.link}/act", data=body)
        assert reply.status == status and text in await reply.text()
        assert (await phone.ask("move", text="place 5+1 perform"))["kind"] == "done"


@sync
async def test_an_oversized_address_is_refused_without_a_word_on_the_laptop(caplog, capsys):
    async with served(lesson()) as (phones, client):
        assert (await client.get(f"{phones.address}/{'x' * 20_000}")).status == 400
    assert not caplog.records and capsys.readouterr().err == ""


@sync
async def test_a_flood_is_refused_and_the_seats_play_on(monkeypatch):
    monkeypatch.setattr(limits, "PER_SECOND", 0)
    async with served(lesson(at="blue-plan-1")) as (phones, client):
        for _ in range(limits.BURST):
            assert (await client.head(f"{phones.address}/s/wrong")).status == 404
        reply = await client.get(phones.address)
        assert reply.status == 429 and "Wait a moment" in await reply.text()
        phone = await Phone(client, phones.link("blue")).join()
        assert (await phone.ask("move", text="place 5+1 perform"))["kind"] == "done"


def test_an_allowance_comes_back_with_time():
    now = 0
    allowance = limits.Allowance(lambda: now)
    assert sum(allowance.spend("a") for _ in range(1000)) == limits.BURST
    now = 2
    assert sum(allowance.spend("a") for _ in range(1000)) == 2 * limits.PER_SECOND


@sync
async def test_too_many_onlookers_or_connections_are_turned_away(monkeypatch):
    monkeypatch.setattr(limits, "ONLOOKERS", 2)
    monkeypatch.setattr(limits, "CONNECTIONS_EACH", 3)
    session = lesson()
    async with served(session) as (phones, client):
        watching = [await Phone(client, phones.address).join() for _ in range(2)]
        reply = await client.get(f"{phones.address}/events")
        assert reply.status == 503 and "Too many people" in await reply.text()
        watching.append(await Phone(client, phones.link("blue")).join())
        reader, writer = await asyncio.open_connection(LOOPBACK, phones.links.kept.port)
        assert b"Too many connections" in await reader.read()
        writer.close()
        session.advance()
        assert {(await each.update())["heading"] for each in watching} == {"The board"}


@sync
async def test_an_error_in_a_phones_move_reaches_the_laptop(monkeypatch):
    session, failures = free_game(), []
    async with served(session) as (phones, client):
        phones.on_failure = failures.append
        phone = await Phone(client, phones.link(session.game.to_move)).join()
        monkeypatch.setattr(Game, "play", lambda *_: 1 / 0)
        body = {"do": "move", "stamp": phone.state["stamp"], "text": session.game.legal_moves()[0]}
        assert (await client.post(f"{phone.link}/act", json=body)).status == 500
    assert [type(each) for each in failures] == [ZeroDivisionError]


def test_a_save_cannot_choose_where_tokens_are_written():
    session = lesson(at="planning")
    session.game.amend(notes={**session.game.record.notes, "table": {"id": "../../elsewhere"}})
    session.autosave.request()
    session.close()
    with pytest.raises(SaveError, match="table is damaged"):
        resume_table()


def test_the_address_is_on_the_home_network_and_never_public():
    found = [("lo", LOOPBACK), ("docker0", "172.17.0.1"), ("eth1", "203.0.113.9")]
    assert likeliest([*found, ("eth0", "10.0.0.4"), ("wlan0", "10.1.0.7")]) == "10.1.0.7"
    assert likeliest([*found, ("en0", "172.20.10.2")]) == "172.20.10.2"
    assert likeliest([found[0], found[2]]) == LOOPBACK


@pytest.mark.parametrize("alone", [True, False])
@sync
async def test_no_link_writes_files_leaves_the_game_or_ends_the_app(alone, tmp_path):
    session = start_lesson("luthier", "blue", seed=1) if alone else lesson(at="blue-plan-2")
    typed = (f"print {tmp_path / 'x.html'}", "differs chopin: prestige = 1", "phones", "replace")
    async with served(session) as (phones, client):
        link, nav = phones.link(next(iter(phones.names))), phones.broadcast.laptop
        for text in (*typed, "quit", "card chopin", "1", "quit", "back"):
            phone = await Phone(client, link).join()
            assert (await phone.ask("enter", text=text)).get("text") or text in (
                "card chopin",
                "back",
            )
        for _ in range(3):
            await phone.ask("close")
        assert (await Phone(client, link).join()).state["page"] is None
        assert nav.stack == [session] and not nav.quitting
    assert not list(tmp_path.iterdir()) and remembered_pack("luthier") is None


@sync
async def test_a_seat_has_none_of_the_conductors_powers():
    session = lesson(at="blue-plan-2")
    async with served(session) as (phones, client):
        red = await Phone(client, phones.link("red")).join()
        for name in (each.name for each in COMMANDS if not each.phone):
            assert (await red.ask("command", name=name, text="blue"))["text"] == ON_THE_LAPTOP
        await red.ask("enter")
        assert phones.broadcast.stamp == red.state["stamp"]


@sync
async def test_a_link_ends_when_the_laptop_goes_back_to_its_menu():
    nav = Navigator("screen")
    nav.open(menu_page)
    async with served(start_game("bruges", 1, seed=1), nav=nav) as (phones, _):
        nav.do(nav.back)
        assert not phones.address and nav.phones is None


def printed_link(*words):
    out = command(*words, "--phones", "--host", LOOPBACK, "--port", 0).out
    return re.search(r"You: http://[\d.:]+(/s/\S+)", out)[1]


@pytest.mark.parametrize("activity", ["solo", "learn", "companion"])
def test_the_link_of_any_save_outlives_a_restart(activity):
    link = printed_link(activity)
    assert printed_link("resume") == link != printed_link("solo", "bruges")


def test_drills_have_a_link_and_no_flag_listens_by_itself():
    assert printed_link("drills")
    assert "go with --phones" in command("solo", "--port", 0).err
