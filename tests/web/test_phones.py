"""What a phone is sent, and what it can do."""

import asyncio

import pytest

from rehearsal.controller.navigator import Navigator
from rehearsal.controller.pages.companion import open_companion
from rehearsal.controller.sessions.companion import CompanionGame
from rehearsal.controller.sessions.starting import start_game
from rehearsal.web import streams
from rehearsal.web.payload import payload
from rehearsal_engine import ONLOOKER
from tests.table.tables import ODD_NAMES, Phone, free_game, lesson, played_on, served
from tests.tui.driving import sync
from tests.web.wiretap import Tap, holds, leaks, secrets_now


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


@sync
async def test_four_phones_a_tv_and_the_voice_hear_no_secret_in_the_whole_rehearsal(voice):
    session, steps, by_phone, secrets_sent = lesson(names=ODD_NAMES), set(), 0, 0
    session.switch_speech()
    async with served(session) as (phones, client):
        taps = {each: await Tap(phones, each).open() for each in (*session.people, ONLOOKER)}
        pages = {each: await Phone(client, tap.link).join() for each, tap in taps.items()}
        while True:
            await asyncio.to_thread(session.narrator.utterance.join)
            step, secrets, said = session.page(), secrets_now(session, phones), voice.read_text()
            voice.write_text("")
            for audience, tap in taps.items():
                heard, own = tap.take(), session.page(audience).secret
                assert holds(heard, step.title) and holds(heard, own)
                assert leaks(heard, audience, secrets, session) == [], (step.id, audience)
                secrets_sent += bool(own)
            assert bool(said) == (step.id not in steps)
            assert leaks(said, ONLOOKER, secrets, session) == []
            steps.add(step.id)
            if step.last:
                break
            if step.kind in ("dice", "watch"):
                asked, by_phone = pages[step.who].state["lesson"], by_phone + 1
                roll = " ".join(str(die["faces"][0]) for die in asked["dice"])
                reply = await pages[step.who].ask("move", text=roll or asked["wanted"][0])
                assert reply["kind"] == "done"
            else:
                assert session.do().kind == "done"
            for page in pages.values():
                await page.update()
    assert by_phone > 70 and secrets_sent == 17 and len(steps) > step.total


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


async def state_of(phones, client, audience):
    return (await Phone(client, phones.link(audience)).join()).state


def control(state, label):
    page = state["page"]
    return next(e["id"] for e in (*page["items"], *page["buttons"]) if label in e["label"])


@sync
async def test_a_seat_gets_all_since_its_last_move_and_the_whole_log():
    session = free_game(people=3)
    played_on(session, lambda _: any(len(session.frame(s).news) > 30 for s in session.people))
    seat = max(session.people, key=lambda each: len(session.frame(each).news))
    async with served(session) as (phones, client):
        phone = await Phone(client, phones.link(seat)).join()
        await phone.ask("command", name="log")
        state = await phone.update()
    for turns, wanted in (
        (state["since"], session.frame(seat).news),
        (state["page"]["blocks"][0]["turns"], session.game.view(seat)["log"]),
    ):
        assert len(wanted) > 30
        told = [(turn["seat"], entry["text"]) for turn in turns for entry in turn["entries"]]
        assert told == [(each["seat"], each["text"]) for each in wanted]


@sync
async def test_everyone_is_told_of_an_undo():
    session = played_on(free_game(), lambda game: game.legal_moves()[0].startswith("place"))
    mover = session.game.to_move
    async with served(session) as (phones, _):
        session.submit(session.game.legal_moves()[0], mover)
        session.undo(mover)
        for audience in (*session.people, ONLOOKER, None):
            [told] = payload(session, audience)["passages"]
            assert told["text"] == f"{phones.names[mover]}'s last move was taken back."
        session.submit(session.game.legal_moves()[0], mover)
        assert payload(session, ONLOOKER)["passages"] == []


@sync
async def test_a_lone_player_may_undo_past_a_reveal():
    session = played_on(start_game("bruges", 1, seed=1), lambda game: game.moves)
    async with served(session) as (phones, client):
        phone = await Phone(client, phones.link("you")).join()
        await phone.ask("undo")
        await phone.ask("press", name=control(await phone.update(), "mark the game as practice"))
    assert session.game.moves == [] and session.game.record.practice


@sync
async def test_phones_stay_at_the_tables_step_while_the_conductor_looks_back():
    session = lesson(at="blue-plan-1")
    session.do()
    title = session.page().title
    async with served(session) as (phones, client):
        session.undo()
        blue = await Phone(client, phones.link("blue")).join()
        assert (blue.state["heading"], blue.state["moves"]) == (title, [])
        assert (await blue.ask("move", text="place 5+1 perform"))["kind"] == "info"
        assert session.page().id == "blue-plan-1"
        session.do()
        assert (await state_of(phones, client, "red"))["moves"]


@sync
async def test_a_repeated_request_does_nothing_more():
    session = start_game("bruges", 1, seed=1)
    async with served(session) as (phones, client):
        phone = await Phone(client, phones.link("you")).join()
        replies = [await phone.ask("move", text="draw left", id="a") for _ in range(2)]
    assert [each["kind"] for each in replies] == ["done", "done"]
    assert session.game.moves == ["draw left"]


@sync
async def test_a_tap_on_a_page_that_has_changed_does_nothing():
    nav, game = Navigator("lines"), CompanionGame.start("luthier", seed=3)
    game.answer("Cremona")
    open_companion(nav, game)
    async with served(None, nav=nav) as (phones, client):
        phone = await Phone(client, phones.link("you")).join()
        yes = control(phone.state, "Yes")
        assert [(await phone.ask("press", name=yes))["kind"] for _ in "12"] == ["done", "stale"]
        assert (
            nav.page.prompt == game.talk.question.text == (await phone.update())["page"]["prompt"]
        )
        assert list((await Phone(client, phones.address).join()).state) == ["stamp"]
