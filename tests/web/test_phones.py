"""What a phone is sent, and what it can do."""

import pytest

from rehearsal.web import streams
from rehearsal.web.payload import payload
from rehearsal_engine import ONLOOKER
from tests.table.tables import Phone, free_game, lesson, served
from tests.tui.driving import sync
from tests.web.wiretap import Tap, leaks, secrets_now


async def heard_by(session, audience):
    async with served(session) as (phones, client):
        tap = await Tap(phones, audience).open()
        await Phone(client, tap.link).join()
        return leaks(tap.take(), audience, secrets_now(session, phones), session)


@pytest.mark.parametrize("audience", ["red", ONLOOKER])
@sync
async def test_a_secret_reaches_nobody_else(audience):
    assert await heard_by(lesson(at="blue-plan-2"), audience) == []


@pytest.mark.parametrize(
    ("part", "found"), [("passages", "Use worker"), ("moves", "place 3+1"), ("panels", "blue chip")]
)
@sync
async def test_the_wiretap_notices_a_leak(monkeypatch, part, found):
    def leaky(session, audience):
        return {**payload(session, audience), part: payload(session, "blue")[part]}

    monkeypatch.setattr(streams, "payload", leaky)
    assert found in " ".join(await heard_by(lesson(at="blue-plan-2"), "red"))


def test_another_hidden_worker_changes_nothing_that_others_are_sent():
    sent = []
    for number in (1, 5):
        session = free_game()
        while not session.game.legal_moves()[0].startswith("place"):
            session.submit(session.game.legal_moves()[0], session.game.to_move)
        mover = session.game.to_move
        assert session.submit(f"place {number} salon", mover).kind == "done"
        sent.append({each: payload(session, each) for each in (*session.people, ONLOOKER)})
    assert [each for each in sent[0] if sent[0][each] != sent[1][each]] == [mover]


@sync
async def test_a_move_reaches_every_page_and_each_message_is_built_once(monkeypatch):
    built = []
    monkeypatch.setattr(streams, "payload", lambda s, a: built.append(a) or payload(s, a))
    async with served(lesson(at="blue-plan-1")) as (phones, client):
        links = [phones.link("blue")] * 2 + [phones.link("red")] + [phones.address] * 5
        pages = [await Phone(client, link).join() for link in links]
        built.clear()
        assert (await pages[0].ask("move", text="place 5+1 perform"))["kind"] == "done"
        assert {(await page.update())["actor"] for page in pages} == {"red"}
        assert sorted(built) == ["blue", ONLOOKER, "red"]


@sync
async def test_a_phone_plays_only_its_own_seat_and_only_the_lesson():
    session = lesson(at="blue-plan-1")
    async with served(session) as (phones, client):
        blue, red = [await Phone(client, phones.link(seat)).join() for seat in ("blue", "red")]
        answers = [await red.ask("move", text=f"place {n}+1 perform") for n in (5, 3, 4)]
        assert [each["text"] for each in answers] == ["It is Anna's move."] * 3
        assert "worker" not in (await red.ask("hint"))["text"]
        assert (await blue.ask("move", text="place 1 guild"))["kind"] == "off-script"
        assert "conductor" in (await blue.ask("undo"))["text"]
        assert session.page().id == "blue-plan-1"
        session.jump("finale")
        await blue.update()
        assert (await blue.ask("move", text="play on"))["kind"] != "done"
        assert not session.finished


@sync
async def test_a_phone_can_do_its_own_table_check():
    async with served(lesson(at="planning")) as (phones, client):
        blue = await Phone(client, phones.link("blue")).join()
        assert "Anna's gift" in (await blue.ask("count", counts={"wood": 1}))["text"]
        assert "Nobody holds" in (await blue.ask("count", counts={"cheese": 1}))["text"]


@pytest.mark.parametrize(
    ("game", "verb", "undone"), [("luthier", "place", True), ("bruges", "draw", False)]
)
@sync
async def test_a_phone_has_hints_and_an_undo_that_stops_at_a_reveal(game, verb, undone):
    session = free_game(game)
    while not (move := session.game.legal_moves()[0]).startswith(verb):
        session.submit(move, session.game.to_move)
    played = len(session.game.moves)
    async with served(session) as (phones, client):
        phone = await Phone(client, phones.link(session.game.to_move)).join()
        assert (await phone.ask("hint"))["kind"] == "hint"
        await phone.ask("move", text=move)
        await phone.update()
        assert (await phone.ask("undo"))["kind"] == ("done" if undone else "info")
        assert len(session.game.moves) == played + (not undone)
