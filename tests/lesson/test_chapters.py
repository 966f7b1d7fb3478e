"""Questions, moves to find, free steps, restaging and marks."""

import pytest

from rehearsal.lesson import (
    LessonRun,
    Progress,
    Verdict,
    check_file,
    course,
    find_drill,
    find_lesson,
    lessons,
    read_lesson,
)
from rehearsal_engine import SetupError, load
from tests.lesson.chapters import CHAPTER, started, written

BUILD = ("open repair", "instead", "open roughing", "rough viola")


def resumed(run, folder):
    run.game.save(folder / "save.json")
    return LessonRun.resume(load(folder / "save.json"), progress=Progress())


def right(run):
    return run.play(run.question.answer)


def test_a_chapter_is_in_the_course_but_not_for_a_table(tmp_path):
    assert check_file(written(tmp_path)) == []
    assert "gather" in course("luthier", tmp_path)
    assert "gather" not in lessons("luthier", tmp_path)
    with pytest.raises(SetupError, match="one person alone"):
        LessonRun.start(find_lesson("luthier", "gather", tmp_path), table=True)


@pytest.mark.parametrize("plan", ["on my own", "step"])
def test_each_plan_can_earn_every_mark(tmp_path, plan):
    run = started(tmp_path)
    right(run)
    assert run.page().feedback.title == "Right"
    for text in (plan, *BUILD):
        run.play(text)
    assert run.page().feedback.title == "Goal met"
    right(run)
    marks = 4 if plan == "step" else 3
    assert run.finished
    assert run.marks == Progress().marks(run.lesson) == (marks, marks)


def test_do_alone_finishes_with_no_mark_and_shows_the_answer(tmp_path):
    run = started(tmp_path)
    answer = run.question.answer
    run.do()
    assert f"The answer is {answer}." in run.page().feedback.text
    for _ in range(9):
        run.do()
    assert (run.finished, run.marks) == (True, (0, 3))


def test_a_wrong_answer_brings_its_drill_and_going_back_earns_nothing(tmp_path):
    run, drill = started(tmp_path), find_drill("luthier", "gather-first")
    assert run.play("wood").verdict is Verdict.NOT_UNDERSTOOD
    run.play("twelve wood")
    assert run.page().feedback.title == "Not quite" and "You said: 12." in run.page().feedback.text
    assert drill.title in run.page().feedback.text
    assert Progress().state(drill) == "again"
    run = resumed(run, tmp_path)
    run.back()
    right(run)
    assert run.marks == (0, 1)


def test_a_move_to_find_is_told_only_by_the_last_hint_or_dictation(tmp_path):
    run = started(tmp_path, "", "step by step")
    page = run.page()
    assert (page.goal, page.text, page.why) == ("Get some wood.", "You have none.", "")
    assert "Repair" not in page.ask + run.play("open roughing").text
    run.dictate = True
    assert "Repair" in run.page().ask
    run.dictate = False
    assert run.hint() == "Look at Repair."
    assert "open repair" in run.hint()
    run.play("open repair")
    run.play("instead")
    assert run.page().feedback.text == "Repair gives wood."
    assert run.marks == (0, 2)


def test_a_free_step_warns_undoes_resumes_and_ends_when_missed(tmp_path):
    run = started(tmp_path, "", "", "market", "done")
    assert run.page().notes == ()
    run.play("open roughing")
    run = resumed(run, tmp_path)
    assert run.page().notes == ("You came too early.",)
    run.back()
    assert (run.page().notes, run.walk.made) == ((), ("market", "done"))
    run.play("open roughing")
    while run.walk.step.id == "build":
        run.do()
    assert run.page().feedback.title == "Goal missed"
    assert "You ended with" in run.page().feedback.text


@pytest.mark.parametrize("saved", [False, True])
def test_going_back_crosses_a_restaging(tmp_path, saved):
    run = started(tmp_path, "", "", *BUILD)
    run = resumed(run, tmp_path) if saved else run
    assert (run.walk.step.id, run.board.state.round) == ("predict", 3)
    run.back()
    assert (run.walk.step.id, run.board.state.round) == ("build", 2)


def test_a_chapter_follows_the_position_that_the_learner_built(tmp_path):
    text = "---\nformat: 2\ntitle: On\ngame: luthier\norder: 1\nfollows: rehearsal\n---\n## End\n"
    scripted = started(tmp_path, text=text).game.holdings("blue")
    for seed in range(20):
        run = LessonRun.start(find_lesson("luthier"), seed=seed, progress=Progress())
        run.jump("finale")
        if (built := run.play_on().holdings("blue")) != scripted:
            break
    assert started(tmp_path, text=text).game.holdings("blue") == built != scripted


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("viola.rough.wood - you.wood", "2", "must come from the engine"),
        ("Drill: gather-first", "Drill: gather", "no drill"),
        ("Options: row.guild", "Options: cello; bassoon", "not among the options"),
        ("Play: open repair; instead; open r", "Play: open roughing; open r", "misses the goal"),
        ("Position: guild\n", "", "may not be legal"),
        ("you.wood is 0 =>", "you.wod is 0 =>", "no part “wod”"),
        ("you.wood is 0 =>", "you.wood is 0", "no condition"),
        ("format: 2\n", "", "needs format 2"),
    ],
)
def test_check_names_the_fault(tmp_path, old, new, cause):
    problems = check_file(written(tmp_path, CHAPTER.replace(old, new)))
    assert any(cause in problem.cause for problem in problems), problems


def test_an_older_file_keeps_the_new_labels_as_text(tmp_path):
    text = "---\ntitle: Old\ngame: luthier\n---\n## One\n\nNote: read this.\n\nGoal: and this.\n"
    page = LessonRun.start(read_lesson(written(tmp_path, text))).page()
    assert page.text == "Note: read this.\n\nGoal: and this."
