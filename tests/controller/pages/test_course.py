"""The course's page, and how a lesson's questions and goals reach a front end."""

import io

import pytest

from rehearsal.cli import main
from rehearsal.controller.commands import enter
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.pages.course import course_page
from rehearsal.controller.pages.lookups import find_panel
from rehearsal.controller.sessions.drill import start_drill
from rehearsal.controller.sessions.opening import start_lesson
from rehearsal.lesson import LessonRun, check_file, course, find_lesson, script
from rehearsal.lesson.answers import label
from rehearsal.scene import line, shown
from rehearsal_engine import CONDUCTOR
from tests.controller.positions import ended, lesson, placing
from tests.tui.driving import drive, sync

GAMES = ["luthier", "bruges"]


def navigator(session=None, game="luthier"):
    nav = Navigator("screen", game)
    nav.play(session) if session else nav.open(course_page)
    return nav


def say(nav, text):
    return nav.do(lambda: enter(nav, text))


def go_on(nav):
    nav.do(next(e for e in nav.page.items if nav.page.prompt == f"Next: {e.label}.").action)


def told(frame):
    return " ".join((frame.heading, frame.prompt, *(each.text for each in frame.passages)))


@pytest.mark.parametrize("game", GAMES)
def test_going_on_leads_through_every_chapter_to_a_whole_game(game):
    nav = navigator(game=game)
    for chapter in course(game).values():
        assert nav.page.prompt == f"Next: {chapter.title}."
        go_on(nav)
        while nav.page is None:
            say(nav, "do")
        row = next(each for each in nav.page.items if each.label == chapter.title)
        assert shown(line(row.note)).startswith("✓ 0 of ")
    go_on(nav)
    assert (nav.session.kind, nav.session.game.name) == ("game", game)


def test_the_highlight_is_on_what_comes_next_and_a_switch_leaves_it_alone():
    nav = navigator(lesson(ended))
    say(nav, "course")
    assert nav.page.items[nav.page.selected].label == "Your second round"
    nav.do(next(each for each in nav.page.items if each.label == "Scripted moves").action)
    assert nav.page.selected is None


def test_the_first_whole_game_is_at_the_easiest_level_and_says_so():
    nav = navigator()
    whole = next(each for each in nav.page.items if each.label == "Your first whole game")
    assert whole.detail.endswith("Level: first game.")
    nav.do(whole.action)
    assert nav.session.game.record.options["difficulty"] == "first-game"


def chapter_at(name, step):
    session = start_lesson("luthier", name=name, seed=3)
    session.jump(step)
    return navigator(session)


def test_a_power_is_told_in_words():
    text = told(chapter_at("later-rounds", "income").frame)
    assert "each round" in text
    assert "_" not in text


@pytest.mark.parametrize(
    ("name", "step", "typed", "move"),
    [
        ("rehearsal", "blue-plan-3", "start on the cello", "place 1 roughing"),
        ("rehearsal", "blue-plan-3", "rough out the cello", "place 1 roughing"),
        (
            "strategy",
            "apprentices",
            "3 and a helper to finish the cello",
            "place 3+1 finishing",
        ),
    ],
)
def test_an_instrument_names_the_bench_that_it_lies_on(name, step, typed, move):
    assert chapter_at(name, step).session.game.parse(typed) == move


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("pit", "Orchestra Pit"),
        ("show me the pit", "Orchestra Pit"),
        ("my patrons", "Your patrons"),
    ],
)
def test_naming_a_part_of_the_board_shows_it(typed, title):
    nav = chapter_at("winning", "last-action")
    say(nav, typed)
    assert nav.page.title == title


def test_the_stand_in_mark_can_be_asked_about():
    nav = navigator(lesson(placing))
    say(nav, "what does ° mean")
    assert "made up" in nav.page.items[0].detail


@pytest.mark.parametrize(("typed", "verdict"), [("nope", "Right"), ("yeah", "Not quite")])
def test_yes_and_no_may_be_said_loosely(typed, verdict):
    nav = chapter_at("the-ai", "cards")
    say(nav, typed)
    assert nav.frame.passages[0].title == verdict


def test_the_workers_panel_has_the_ais_workbench():
    panel = find_panel(chapter_at("the-ai", "workbench").frame.scene, "workers")
    assert "Workbench" in shown(panel.blocks[-1].line)


def test_a_wrong_answer_puts_its_drill_on_the_page_and_the_lesson_waits():
    nav = navigator(lesson(lambda frame: frame.question))
    say(nav, "99")
    assert "“Sell to buy” is now due" in told(nav.frame)
    step = nav.frame.progress
    say(nav, "course")
    assert [e.detail for e in nav.page.items if e.label == "Drills"] == ["“Sell to buy”."]
    assert nav.page.prompt == "Next: Carry on."
    go_on(nav)
    assert nav.frame.progress == step


@pytest.mark.parametrize(("game", "seat"), [("luthier", "all"), ("bruges", None)])
def test_no_frame_tells_a_move_that_is_to_be_found(game, seat):
    session, found = start_lesson(game, seat, seed=3), 0
    while not ended(frame := session.frame()):
        if (page := session.run.page()).goal:
            found += 1
            move = page.moves[0]
            assert (frame.wanted, frame.heading) == ("", "Find the move")
            assert label(session.game, move) not in told(frame)
        assert not [e for e in frame.moves if e["move"] in page.moves and e["warning"]], page.id
        session.do()
    assert found > 6


@pytest.mark.parametrize("game", GAMES)
def test_the_first_lesson_can_be_taken_with_full_marks(game):
    session = start_lesson(game, seed=3)
    while not ended(session.frame()):
        page = session.run.page()
        text = page.question.right[0].text if page.question else "".join(page.moves[:1])
        assert (session.submit(text) if text else session.advance()).kind == "done"
    earned, possible = session.run.marks
    assert earned == possible > 10


def test_dictation_and_callouts_are_switched_by_a_word_and_remembered():
    nav = navigator(lesson(placing))
    assert say(nav, "dictate maybe").kind == "illegal"
    say(nav, "dictate")
    assert nav.frame.wanted == lesson(placing).frame().wanted == "place 5+1 perform"
    nav = navigator(lesson())
    assert "move their pieces" not in told(nav.frame)
    say(nav, "callouts on")
    assert "move their pieces" in told(nav.frame)


def test_a_table_is_told_its_moves_and_only_its_conductor_has_the_question():
    taught = find_lesson("luthier")
    run = LessonRun.start(taught, taught.seats, table=True, seed=1)
    run.dictate = False
    run.jump("red-opens-repair")
    note = run.page(CONDUCTOR).callout
    assert "Ask the table: " in note
    assert "Answer: Green." in note
    assert (run.question, run.page("blue").question, run.page("red").goal) == (None, None, "")
    assert note in [page.callout for page in script(taught).pages]


def test_playing_on_begins_with_a_digest_and_the_log_keeps_the_rest():
    session = lesson(ended).submit("play on").session
    frame = session.frame()
    assert frame.news == []
    assert f"It now has {session.game.scores()['ai']} prestige" in told(frame)
    assert any("The AI opens" in entry["text"] for entry in session.log())


def test_a_failed_drill_says_why():
    session = start_drill("luthier", "salon-bonus")
    for move in ("open salon", "instead", "gift ludwig"):
        move = next(each for each in session.game.legal_moves() if each.startswith(move))
        session.submit(move)
    while not session.finished:
        session.submit(session.game.legal_moves()[-1])
    assert "Chopin" in told(session.frame())
    assert "whose gift you take" in told(session.frame())


def test_plain_lines_at_a_terminal_have_the_page_and_the_tour(monkeypatch, capsys):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr("sys.stdin", Terminal("\nskip\n"))
    assert main(["learn", "--plain"]) == 0
    out = capsys.readouterr().out
    assert out.index("Next: The Rehearsal") < out.index("two-minute tour") < out.index("1 of 64")


@pytest.mark.parametrize("game", GAMES)
@sync
async def test_every_goal_secret_and_question_is_in_sight_at_80x24(game):
    session = start_lesson(game, seed=3)
    async with drive(session) as screen:
        while not ended(session.frame()):
            page = session.run.page()
            asked = page.question.text if page.question else ""
            for text in (page.goal, page.secret, asked) if page.goal or asked else ():
                seen = set(screen.text.split())
                assert set(text.split()) <= seen, screen.text
            await (screen.say(page.moves[0]) if page.goal else screen.press("ctrl+d"))


@sync
async def test_enter_skips_a_question_and_an_arrow_answers_it():
    session = lesson(lambda frame: frame.question and frame.offers)
    async with drive(session) as screen:
        await screen.press("enter")
        assert screen.shows("Skipped")
        await screen.press("down", "down", "enter")
        assert screen.shows("Right: Lute.")


@pytest.mark.parametrize("dictated", [False, True])
@pytest.mark.parametrize(
    ("step", "in_sight"),
    [
        ("blue-patron", ["╭ Pachelbel"]),
        ("blue-chair", ["Natural Horn: empty, $1, 1 apprentice", "Harpsichord: empty, $2"]),
        ("advice", ["╭ Pachelbel", "╭ Paganini", "Next gift 1 wood"]),
    ],
)
@sync
async def test_what_a_step_speaks_of_is_in_sight_at_80x24(step, in_sight, dictated):
    session = lesson()
    session.switch("dictate", dictated)
    session.jump(step)
    async with drive(session) as screen:
        assert [text for text in in_sight if not screen.shows(text)] == [], screen.text


@pytest.mark.parametrize("game", GAMES)
def test_every_lesson_and_chapter_passes_the_check(game):
    assert [problem for each in course(game).values() for problem in check_file(each.file)] == []
