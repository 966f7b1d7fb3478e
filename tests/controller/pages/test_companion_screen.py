import pytest

from rehearsal.controller.pages.companion import open_companion
from rehearsal.controller.sessions.companion import CompanionGame
from rehearsal.storage.settings import remembered_pack
from rehearsal_engine import rules_of
from rehearsal_engine.companions import new_companion
from rehearsal_engine.core.companion import Instruction
from rehearsal_engine.core.content import load_content
from tests.engine.bruges.companion.onlooker import Onlooker, record
from tests.engine.luthier.companion.real_box import Owner, other_box
from tests.tui.driving import MEDIUM, SMALL, drive, sync

LUTHIER = rules_of("luthier")


async def opened(screen, *answers, name="luthier", seed=4):
    game = CompanionGame.start(name, seed=seed)
    for answer in answers:
        game.answer(answer)
    await screen.open(lambda nav: open_companion(nav, game))
    return game


def overheard(monkeypatch):
    """An onlooker at a game of Bruges, and a list that grows with each answer that it gives."""
    onlooker = Onlooker(record(monkeypatch, 1, 3), new_companion("bruges", 3))
    given, pass_on = [], onlooker.session.answer
    monkeypatch.setattr(onlooker.session, "answer", lambda t: (given.append(t), pass_on(t)))
    return onlooker, given


async def answer(screen, text):
    while screen.shows("Enter reads on"):
        await screen.press("enter")
    await screen.say(text)


@sync
async def test_a_whole_luthier_game_by_keys_ends_on_the_engines_score(monkeypatch):
    monkeypatch.setattr("rehearsal.controller.pack_sync.Keepsakes.hand_over", lambda self: None)
    owner = Owner(other_box(load_content(LUTHIER), 1), 4)
    async with drive() as screen:
        talk = (await opened(screen)).talk
        while question := talk.question:
            assert screen.shows(question.text)
            await answer(screen, owner.answer(talk))
            assert talk.question is not question, screen.text
        assert screen.shows(f"Total {owner.game.scores()['ai']}")
        await screen.press("enter")
        assert screen.shows("Companion")
        assert not screen.shows("Resume")


@sync
async def test_a_round_of_bruges_by_keys_goes_as_the_engine_did(monkeypatch):
    onlooker, given = overheard(monkeypatch)
    async with drive(size=MEDIUM) as screen:
        talk = (await opened(screen, name="bruges", seed=3)).talk
        while "Round 2" not in talk.heading:
            onlooker.answer()
            await answer(screen, given[-1])
            assert talk.state == onlooker.session.state
        assert screen.shows("Hand, from the left")


@sync
async def test_it_starts_from_the_menu_and_resumes_from_it():
    async with drive() as screen:
        await screen.click("Companion")
        assert screen.shows("‹ quick ›")
        await screen.press("right", "enter", "c", "r", "tab", "enter")
        assert screen.shows("Is the number on Cremona")
        await screen.press("escape", "down", "enter")
        assert screen.shows("Luthier companion, setup")
        await screen.click("Resume")
        await screen.click("2 No")
        assert screen.shows("Draw the top patron")
        await screen.click("Chopin")
        await screen.press("enter")
        assert screen.shows("✓ Chopin")


@sync
async def test_a_bad_answer_says_why_and_undo_takes_a_good_one_back():
    async with drive() as screen:
        await opened(screen, "Cremona")
        await screen.say("perhaps")
        assert screen.shows("“perhaps” is not one of these: Yes, No.")
        await screen.press("ctrl+z")
        assert screen.shows("Which city is it?")
        await screen.say("[/b] <i>")
        assert screen.shows("Is the number on [/b] <i>")


@sync
async def test_a_wrong_value_is_asked_again_and_only_the_right_one_reaches_the_pack():
    async with drive() as screen:
        await opened(screen, "Cremona", "no", "Chopin", "winds")
        await screen.press("ctrl+w")
        await screen.say("chopin sec")
        assert screen.shows("What are the secondary requirements of Chopin?")
        await screen.say("baroque")
        assert screen.shows("Worked out again")
        await screen.press("escape", "down", "enter")
        assert screen.app.nav.pack == remembered_pack("luthier") is not None
    chopin = load_content(LUTHIER, remembered_pack("luthier")).patrons["chopin"]
    assert ([*map(str, chopin.secondary)], chopin.source_of("secondary")) == (["baroque"], "owner")


@sync
async def test_a_number_is_set_by_keys_and_undone():
    async with drive() as screen:
        await opened(screen, "Cremona")
        await screen.press("ctrl+n")
        await screen.say("prest")
        await screen.say("12")
        assert screen.shows("12 prestige") and screen.shows("Is the number on Cremona")
        await screen.press("ctrl+z")
        assert screen.shows("0 prestige")


@sync
async def test_enter_reads_long_instructions_to_the_end_before_it_answers():
    async with drive() as screen:
        talk = (await opened(screen, "Cremona")).talk
        talk.instructions = tuple(Instruction(f"Move piece {n}.", "Because.") for n in range(30))
        await screen.open(lambda _: None)
        seen, question = "", talk.question
        while talk.question is question:
            assert screen.shows(question.text)
            seen += screen.text
            await screen.press("enter")
        assert all(f"Move piece {n}." in seen for n in range(30))


@pytest.mark.parametrize("size", [(3, 2), (20, 6)])
@sync
async def test_a_tiny_terminal_and_back(size):
    async with drive() as screen:
        await opened(screen, "Cremona", "no")
        await screen.pilot.resize_terminal(*size)
        await screen.press("c", "ctrl+b", "escape")
        await screen.pilot.resize_terminal(*SMALL)
        await screen.settle()
        assert screen.shows("Draw the top patron")


@sync
async def test_a_refused_choice_leaves_the_list_ready_for_the_next_try():
    async with drive() as screen:
        await opened(screen, "Cremona")
        await screen.say("perhaps")
        await screen.say("no")
        assert screen.shows("Draw the top patron")


@sync
async def test_the_board_under_the_question_names_the_automa_and_splits_no_entry():
    async with drive() as screen:
        talk = (await opened(screen, "6 6 6 2 2", name="bruges")).talk
        assert screen.shows("Automa's board")
        rows = screen.text.splitlines()
        for section in talk.summary():
            assert all(any(entry in row for row in rows) for entry in section.lines)


@sync
async def test_ticks_stay_while_a_number_is_set(monkeypatch):
    onlooker, given = overheard(monkeypatch)
    while onlooker.session.question.kind != "several":
        onlooker.answer()
    async with drive(size=MEDIUM) as screen:
        game = await opened(screen, *given, name="bruges", seed=3)
        await screen.press("1", "ctrl+n", "enter")
        await screen.say("17")
        assert next(iter(game.talk.figures().values())) == 17
        assert screen.shows("1 [x]")
