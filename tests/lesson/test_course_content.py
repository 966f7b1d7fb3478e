"""The built-in courses, as content."""

import pytest

from rehearsal.games import playable_games
from rehearsal.lesson import LessonRun, check_file, course, drills
from rehearsal.reference import Reference
from rehearsal_engine import rules_of
from rehearsal_engine.core.content import load_content

FOR_PACKS_ONLY = {"abilities"}
"""No built-in card has one of these, so the course cannot use it."""
CHAPTERS = [lesson for game in playable_games() for lesson in course(game).values() if lesson.order]
each_chapter = pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda each: each.id)


def asks_something(step):
    return any(passage.label in ("ask", "goal") for passage in step.passages)


@pytest.mark.parametrize("game", playable_games())
def test_every_rules_page_is_used_in_a_chapter_or_in_a_drill_that_one_leads_to(game):
    """Used means a step where the learner answers or moves, not one that they only read."""
    lessons, known = course(game).values(), drills(game)
    used = {step.rule for lesson in lessons for step in lesson.steps if asks_something(step)}
    for name in {name for lesson in lessons for name in lesson.drills}:
        used |= {known[name].rule, *known[name].related}
    pages = Reference.load(game, load_content(rules_of(game))).rules
    assert set(pages) - used - FOR_PACKS_ONLY == set()


@each_chapter
def test_a_chapter_checks_and_leads_on_from_every_choice(chapter):
    assert check_file(chapter.file) == []


@each_chapter
def test_passing_every_step_finishes_a_chapter_with_no_mark(chapter):
    run = LessonRun.start(chapter)
    for _ in range(400):
        if not run.finished and not run.next():
            run.do()
    earned, possible = run.marks
    assert run.finished and earned == 0 < possible
