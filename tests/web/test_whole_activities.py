"""Each activity, taken to its end by taps alone."""

import re
from contextlib import suppress

from rehearsal.controller.navigator import Navigator
from rehearsal.controller.pages.companion import open_companion
from rehearsal.controller.pages.course import course_page
from rehearsal.controller.results import read_book
from rehearsal.controller.sessions.companion import CompanionGame
from rehearsal.controller.sessions.guide_opening import open_guide
from rehearsal.controller.sessions.starting import start_game
from rehearsal.lesson import Progress, course
from rehearsal.scene.spans import STAND_IN
from rehearsal.table.seating import Seating
from rehearsal_engine import RehearsalError
from tests.table.tables import ODD_NAMES, lesson, played_on, served
from tests.web.browsing import (
    SIDEWAYS,
    TV,
    caught_up,
    choose_first,
    has,
    in_browser,
    tap,
)

SHOWN = f"""[
    document.querySelector(".heading").textContent,
    document.querySelector(".secret p:not(.lead)")?.textContent ?? "",
    [...document.querySelectorAll("b")].some((b) => b.textContent === "x") || {SIDEWAYS},
]"""
TV_FAULTS = """[...document.querySelectorAll("#app *")].filter((each) =>
    parseFloat(getComputedStyle(each).fontSize) < 18 || each.matches("#app, .story, .board") &&
    (each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1)
).map((each) => each.outerHTML.slice(0, 80))"""


async def move_on(session, page):
    """Yellow moves and rolls on the phone, and the conductor passes the rest."""
    step, version = session.page(), session.version
    if step.who != "yellow" or step.kind not in ("dice", "watch"):
        assert session.do().kind == "done"
        return False
    for row in range(len(step.dice)):
        await tap(page, f".dice:nth-of-type({row + 1}) .die")
    await tap(page, ".turn > .play")
    assert session.version > version
    return True


@in_browser
async def test_a_phone_and_a_tv_take_the_whole_rehearsal(browser):
    session, by_phone, secret = lesson(names=ODD_NAMES), 0, ""
    async with served(session) as (phones, _):
        phone = await browser.visit(phones.link("yellow"))
        tv = await browser.visit(phones.address, TV)
        pages = (phone, tv)
        while True:
            await caught_up(phones, *pages)
            step = session.page("yellow")
            secret = secret if step.last else step.secret  # the last step keeps the advice
            assert await phone.evaluate(SHOWN) == [step.title, secret, False]
            assert await tv.evaluate(f"[{SHOWN}, {TV_FAULTS}]") == [[step.title, "", False], []]
            if step.last:
                break
            by_phone += await move_on(session, phone)
        assert by_phone > 15 and secret

        nav = phones.broadcast.laptop
        game = nav.do(lambda: session.submit("play on in the app")).session
        played_on(game, lambda game: game.to_move == "yellow")
        await caught_up(phones, *pages)
        played = len(game.game.moves)
        await choose_first(phone)
        await tap(phone, ".chosen .play")
        assert len(game.game.moves) == played + 1
        while not game.game.over:
            game.game.play(game.game.legal_moves()[-1])
        game.changed()
        await caught_up(phones, *pages)
        for page in pages:
            assert "win" in await page.inner_text("main")
            rows = await page.locator(".scores tbody tr").all_inner_texts()
            assert rows and all(re.search("[1-9]", row) for row in rows[1:])
        assert await tv.evaluate(TV_FAULTS) == []
    for page in pages:
        await page.wait_for_selector("text=This page stays for you to read")
        assert await page.is_visible(".scores")


@in_browser
async def test_a_first_game_shows_its_tip(browser):
    session = start_game("luthier", 1, seed=2).give_tips()
    while session.game.pending.kind != "place":
        session.submit(session.game.rules.greedy(session.game))
    async with served(session) as (phones, _):
        page = await browser.visit(phones.link("you"))
        await page.wait_for_selector("text=A worker at your Roughing Bench can start")


@in_browser
async def test_a_solo_game_and_its_replay(browser):
    session = start_game("bruges", 1, seed=1)
    async with served(session) as (phones, _):
        page = await browser.visit(phones.link("you"))
        while not session.game.over:
            played = len(session.game.moves)
            await choose_first(page)
            await tap(page, ".chosen .play")
            assert len(session.game.moves) == played + 1
        score = session.frame().view["scores"][session.people[0]]
        assert f"Final score: {score}" in await page.inner_text(".top")
        for tab in ("Mine", "Board", "Now"):
            await tap(page, "nav button", tab)
            assert not await page.evaluate(SIDEWAYS)
        await tap(page, ".option", "Review the game")
        await page.wait_for_selector("#sheet progress, #sheet .chart")
        await tap(page, ".close")
        await tap(page, ".option", "Step through it again")
        await tap(page, ".turn button", "On")
        assert "Move 1 of" in await page.inner_text(".heading")
        await tap(page, ".turn button", "Leave")
        assert await page.is_visible(".scores")


async def take_step(page, session):
    """Makes the scripted move from the menu, answers any question, and else goes on."""
    frame = session.frame()
    if frame.question and frame.offers:
        await tap(page, ".turn .option")
    elif frame.question:
        await tap(page, ".turn .quiet", "Skip")
    elif frame.waiting == "continue":
        await tap(page, ".dock .play")
    elif frame.wanted:
        await tap(page, ".turn > .play")
    elif moves := session.run.page().moves:
        move = next(each for each in frame.moves if each["move"] == moves[0])
        await choose(page, move)
        await tap(page, ".chosen .play")
    else:
        await tap(page, ".helpers button", "Do it for me")


async def choose(page, move):
    name, path = (
        text.replace(STAND_IN.say, STAND_IN.text)
        for text in (move["label"], ": ".join(move["path"]))
    )
    while not await has(page, ".chosen"):
        labels = await page.locator(".turn .option > b").all_text_contents()
        label = next(each for each in labels if each == name or f"{path}: ".startswith(f"{each}: "))
        await tap(page, f".turn .option:nth-child({labels.index(label) + 1} of .option)")


@in_browser
async def test_the_course(browser):
    nav, lessons = Navigator("screen"), course("luthier").values()
    nav.open(course_page)
    async with served(None, nav=nav) as (phones, _):
        page = await browser.visit(phones.link("you"))
        for each in lessons:
            await tap(page, ".option", each.title)
            if nav.session.kind == "orientation":
                await tap(page, ".dock .quiet", "Skip the tour")
            while nav.frame.waiting != "handover":
                version = nav.session.version
                await take_step(page, nav.session)
                assert nav.session.version > version, nav.frame.heading
            await tap(page, ".turn .option", "course")
            assert Progress().lesson_done(each)
        assert f"{len(lessons)} of {len(lessons) + 1} done" in await page.inner_text("h1")


def fitting_answer(talk):
    """One that the companion takes, as the names, words or numbers to tap."""
    question = talk.question
    if question.kind in ("continue", "several"):
        return []
    words = [each for each in question.parts if each.strip("+-").isalpha()]
    numbers = (["2"], ["7", "0", "11", "2"], ["1", "2", "3"], ["2", "4"], ["none"])
    for answer in (*([name] for name in question.choices), words[:1], words, *numbers):
        with suppress(RehearsalError):
            if answer:
                talk.answer(" ".join(answer))
                talk.undo()
                return answer
    raise AssertionError(question)


async def tap_answer(page, question, answer):
    if question.kind == "choice":
        return await tap(page, ".option", answer[0])
    for at, word in enumerate(answer):
        for key in ["space"] * bool(at) + list(word) if word.isdigit() else [word]:
            await tap(page, "form .key, form .pill", key)
    return await tap(page, ".dock .play")


@in_browser
async def test_a_companions_round(browser):
    nav, game = Navigator("screen"), CompanionGame.start("luthier", seed=3)
    talk, kinds = game.talk, set()
    open_companion(nav, game)
    async with served(None, nav=nav) as (phones, _):
        page = await browser.visit(phones.link("you"))
        while talk.state.round < 2:
            question = talk.question
            kinds.add(question.kind)
            assert question.text == await page.inner_text(".prompt")
            await tap_answer(page, question, fitting_answer(talk))
            assert not await has(page, ".reply"), (question, await page.inner_text("#app"))
        assert kinds >= {"text", "choice", "number", "continue"}
        await tap(page, ".quiet", "board")
        assert "board" in await page.inner_text("h1") and len(nav.stack) == 1


@in_browser
async def test_an_evenings_scoring(browser):
    guide = open_guide("luthier", Seating(2, ("Anna", "Ben")))
    async with served(guide) as (phones, _):
        pages = [await browser.visit(phones.link(seat)) for seat in guide.people]
        tv = await browser.visit(phones.address, TV)
        for page in pages:
            await tap(page, ".option", "Enter your own counts")
        for page in (*pages, pages[1], pages[1]):
            await tap(page, "#sheet .key", "more")
        assert list(guide.pad.totals.values()) == [1, 3]
        assert "Your total so far: 3" in await pages[1].inner_text("#sheet")
        for page in pages:
            await tap(page, "#sheet .option", "Done")
        guide.show_result()
        await caught_up(phones, *pages, tv)
        for page in (*pages, tv):
            assert "Ben wins" in await page.inner_text("main")
    assert [side.score for side in read_book().results[0].sides] in ([1, 3], [3, 1])
