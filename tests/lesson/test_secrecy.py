"""A twin of the lesson whose secrets are marked must look the same to all but their owner."""

import re
from dataclasses import replace

import pytest

from rehearsal.lesson import LessonRun, script, speech
from rehearsal_engine import CONDUCTOR, ONLOOKER, SetupError
from tests.lesson.walking import SEATS, each_step, rehearsal, start

VIEWERS = (*SEATS, CONDUCTOR, ONLOOKER)
MARK = re.compile(r"MARK-(\w+)")


def marked():
    """Each secret and hint is marked with its owner, and each callout with the conductor."""

    def mark(step, passage):
        owners = {"secret": passage.seat, "hint": step.who, "conductor": CONDUCTOR}
        owner = owners.get(passage.label)
        return passage._replace(text=f"{passage.text} MARK-{owner}") if owner else passage

    lesson = rehearsal()
    steps = [replace(s, passages=tuple(mark(s, p) for p in s.passages)) for s in lesson.steps]
    return replace(lesson, steps=tuple(steps))


def everything_shown(run, viewer):
    probe = LessonRun(run.walk.copy(), False, None)
    page = probe.page(viewer)
    hints = [probe.hint(viewer) for _ in range(3)]
    return repr((page, hints, speech(page)))


def test_secrets_hints_and_callouts_reach_their_owner_and_nobody_else():
    run = LessonRun.start(marked(), SEATS, table=True, seed=1)
    seen = {viewer: set() for viewer in VIEWERS}
    for _ in each_step(run, 1, 0):
        for viewer in VIEWERS:
            seen[viewer].update(MARK.findall(everything_shown(run, viewer)))
            assert "MARK" not in speech(run.page(viewer))
    assert seen == {viewer: {viewer} - {ONLOOKER} for viewer in VIEWERS}
    assert "MARK" not in repr(run.contents())


def test_others_see_the_same_whichever_workers_the_script_places():
    swaps = {"blue-plan-1": "place 1+1 perform", "blue-plan-3": "place 5 roughing"}
    lesson = rehearsal()
    steps = [replace(s, play=(swaps[s.id],)) if s.id in swaps else s for s in lesson.steps]
    twin = replace(lesson, steps=tuple(steps))
    runs = [LessonRun.start(each, SEATS, table=True, seed=1) for each in (lesson, twin)]
    owner_saw_a_difference = False
    while runs[0].page().id != "blue-rough":
        for viewer in VIEWERS[1:]:
            first, second = ((everything_shown(run, viewer), run.contents()) for run in runs)
            assert first == second, (runs[0].page().id, viewer)
        assert runs[0].changes() == runs[1].changes()
        owner_saw_a_difference |= runs[0].page("blue") != runs[1].page("blue")
        for run in runs:
            run.do()
    assert owner_saw_a_difference


@pytest.mark.parametrize("viewer", ["red", CONDUCTOR, ONLOOKER])
def test_guessing_at_a_secret_move_gets_one_answer_whatever_the_guess(viewer):
    run = start(at="blue-plan-2", table=True)
    guesses = ("place 3+1 salon", "place 1 salon", "place 5 salon", "place", "banana")
    assert len({run.play(guess, viewer) for guess in guesses}) == 1
    assert run.page().id == "blue-plan-2"


def test_planning_says_no_number_aloud():
    run = start(at="blue-plan-1", table=True)
    while (page := run.page(CONDUCTOR)).chapter == "Planning":
        assert page.secret_for == (page.who,)
        assert not re.search(r"(worker|skill)\D{0,8}\d", repr(page), re.IGNORECASE), page.id
        run.do()


def test_a_what_if_cannot_be_used_to_see_a_face_down_worker():
    def shown_at_perform(second_step):
        lesson = rehearsal()
        steps = [
            replace(s, play=(second_step[s.id],)) if s.id in second_step else s
            for s in lesson.steps
        ]
        run = LessonRun.start(replace(lesson, steps=tuple(steps)), ["blue"], seed=1)
        run.jump("blue-opens-salon")
        run.what_if("open perform")
        return run.board.view("blue")

    swapped = {"yellow-plan-1": "place 5+1 perform", "yellow-plan-3": "place 3+1 finishing"}
    assert shown_at_perform({}) == shown_at_perform(swapped)


def test_nobody_can_try_a_what_if_in_another_seat():
    run = start(["blue"], at="red-plan-2")
    for guess in ("place 3 guild", "place 1 guild"):
        with pytest.raises(SetupError, match="no move to try"):
            run.what_if(guess)


def test_on_paper_the_script_has_no_secret_and_each_sheet_only_its_own():
    printed = script(marked(), SEATS)
    assert set(MARK.findall(repr(printed.pages))) == {CONDUCTOR}
    for seat, sheet in printed.sheets.items():
        assert set(MARK.findall(repr(sheet))) == {seat}
