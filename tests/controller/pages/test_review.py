from dataclasses import replace
from threading import Event

import pytest

from rehearsal.controller.assisted_moves import DONE
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.pages.review import ReviewPage, open_review, play_again
from rehearsal.scene import shown
from rehearsal.storage.save_index import unfinished
from rehearsal.tui.render.chart import chart_lines
from rehearsal_engine import load
from rehearsal_engine.coach import Point, review
from tests.commands.typing_in import command
from tests.controller.finished import finish, finished, one_move_left, position, reviewed
from tests.tui.driving import SMALL, drive, sync


@pytest.fixture
def thought_once(monkeypatch):
    """The coach's real review, worked out once for all these tests."""
    monkeypatch.setattr("rehearsal.controller.pages.review.review", lambda *_: reviewed())
    monkeypatch.setattr("rehearsal.controller.pages.review.best_own_move", lambda *_: None)


@sync
async def test_the_review_fits_and_a_decision_is_played_again_in_its_own_save(thought_once):
    session, move = one_move_left(finished())
    first, second, *_ = reviewed().mistakes
    async with drive(session) as screen:
        await screen.say(move)
        await screen.press("enter")
        assert all(map(screen.shows, ("The score", "Round", "Total", first.played_label)))
        await screen.press("down")
        assert screen.shows(second.why)
        await screen.pilot.resize_terminal(4, 3)
        await screen.pilot.resize_terminal(*SMALL)
        await screen.press("r")
        assert screen.shows(f"Move {second.number} of")
        await screen.press("escape", "enter")
        await screen.pilot.pause()
        assert screen.shows(f"Last time you chose: {second.played_label}")
        await screen.say(second.better)
    (practice,) = unfinished()
    assert load(practice.path).moves == [*finished().moves[: second.number], second.better]
    assert load(session.autosave.path).moves == finished().moves


@sync
async def test_the_screen_answers_while_the_coach_thinks_and_escape_stops_it(monkeypatch):
    thinking, stopped = Event(), []

    def slow(game, seat, cancelled, progress):
        progress(1, 4)
        thinking.set()
        stopped.append(cancelled.wait(20))
        return review(game, seat, cancelled)

    monkeypatch.setattr("rehearsal.controller.pages.review.review", slow)
    async with drive() as screen:
        await screen.open(lambda nav: open_review(nav, finished()))
        while not thinking.is_set():
            await screen.pilot.pause(0.01)
        screen.app.nav.changed()
        assert screen.shows("25%")
        await screen.pilot.press("escape")
        while not stopped:
            await screen.pilot.pause(0.01)
        assert stopped == [True]
        assert screen.shows("Learn")


def test_plain_review_of_the_last_game_from_the_results(thought_once):
    finish(finished())
    worst = reviewed().mistakes[0]
    code, out, _ = command("results", lines=["1", "7", "1", worst.better])
    assert code == 0
    for phrase in ("After round 6: ", f"Better: {worst.better_label}", "from 1 to 4", "Saved."):
        assert phrase in out
    assert load(unfinished()[0].path).record.practice
    assert worst.why in command("review").out


def test_playing_again_leaves_the_review_as_it_was():
    worst = reviewed().mistakes[0]
    session = play_again(reviewed(), worst)
    session.submit(worst.better)
    session.close()
    assert len(worst.game.moves) == worst.number


def test_only_a_finished_game_is_reviewed(tmp_path):
    assert "no finished game" in command("review").err
    position(finished(), 30).save(tmp_path / "half.json")
    assert "not over yet" in command("review", tmp_path / "half.json").err


def test_the_chart_tells_seats_apart_without_colour():
    scores = [(0, 1, 0, 0), (3, 1, 4, -2), (5, 2, 4, 8), (8, 2, 6, 8), (10, 2, 10, 10)]
    points = [Point(move, round_, {"blue": a, "ai": b}) for move, round_, a, b in scores]
    rows = [shown(row) for row in chart_lines(points, {"blue": "Ada", "ai": "AI"}, 36, 9)]
    assert rows[0].endswith("┏━━━ 10 Ada")
    assert rows[1].endswith(" 10 AI")
    assert "╭──" in rows[1]
    assert rows[-1].split() == ["Round", "1", "2", "End"]
    assert max(map(len, rows)) <= 36


def test_a_short_first_round_does_not_run_into_the_charts_label():
    moments = ((0, 1), (1, 2), (40, 2))
    points = [Point(move=move, round=number, scores={"blue": move}) for move, number in moments]
    assert shown(chart_lines(points, {"blue": "Ada"}, 36, 9)[-1]).split()[1:] == ["1", "2", "End"]


def test_a_decision_that_the_coach_is_not_sure_of_has_no_figure(monkeypatch, thought_once):
    first, second, *_ = reviewed().mistakes
    mistakes = (replace(first, cost=7, sure=True), replace(second, cost=6, sure=False))
    found = replace(reviewed(), mistakes=mistakes)
    monkeypatch.setattr("rehearsal.controller.pages.review.review", lambda *_: found)
    finish(finished())
    said = command("review").out
    assert "It cost about 7 points." in said and "It probably cost some points." in said
    assert "It cost about 6" not in said


@pytest.mark.parametrize("helped", [False, True])
def test_no_praise_is_given_for_moves_that_the_app_made(helped):
    game = finished().copy()
    game.note(DONE, list(range(len(game.moves))) * helped)
    page = ReviewPage(game, game.people[0])
    page.review = replace(reviewed(), mistakes=())
    said = page.page(Navigator("screen")).blocks[-1].text
    assert ("Well played" in said, "made for you" in said) == (not helped, helped)
