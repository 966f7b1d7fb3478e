"""Plays lessons and drills through the engine, and says where they break."""

from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from rehearsal.lesson import pages
from rehearsal.lesson.auto import along, at_random, every_branch
from rehearsal.lesson.blocks import PROSE
from rehearsal.lesson.drill import Drill, read_drill
from rehearsal.lesson.drill_run import DrillRun
from rehearsal.lesson.library import drills
from rehearsal.lesson.model import Lesson
from rehearsal.lesson.placeholders import fill
from rehearsal.lesson.questions import question_of
from rehearsal.lesson.reading import read_lesson
from rehearsal.lesson.scope import ScriptError
from rehearsal.lesson.walk import Walk
from rehearsal_engine import SetupError
from rehearsal_engine.core.content import Problem, Problems, content_files, suggest

RANDOM_LINES = 3


def check_file(path: Path, game: str = "", pack: Path | None = None) -> list[Problem]:
    """The problems of a lesson (Markdown) or a drill (YAML)."""
    try:
        if path.suffix.lower() in (".yaml", ".yml"):
            return check_drill(read_drill(path, game), pack)
        lesson = read_lesson(path, game)
        return check_lesson(lesson, pack) or [*_unreached(lesson, pack), *_unknown(lesson, pack)]
    except Problems as error:
        return list(error.problems)


def check_lesson(lesson: Lesson, pack: Path | None = None) -> list[Problem]:
    """Every fault in the text that can be reached, and the first step that cannot be played."""
    found: list[Problem] = []
    read: set[str] = set()
    try:
        for walk in _walks(lesson, pack):
            if walk.step.id not in read or (walk.step.when and not walk.begun):
                read.add(walk.step.id)
                found += _text_problems(walk)
            pages.notes(walk)
        found += _chapter_problems(lesson, pack) if lesson.order else ()
    except Problems as error:
        found += error.problems
    except SetupError as error:
        found.append(Problem(lesson.file, 1, str(error), "Check the lesson's header."))
    return list(dict.fromkeys(found))


def check_drill(drill: Drill, pack: Path | None = None) -> list[Problem]:
    """A drill must start unsolved, and its own solution must solve it."""
    try:
        run = DrillRun(drill, pack)
        for _ in drill.hints:
            run.hint()
        if run.status != "open":
            cause = f"The drill is {run.status} before any move."
            return [drill.problem("position", cause, "Change the position or the condition.")]
        run.page()
        while run.status == "open" and run.solution_left:
            run.do()
        run.page()
    except Problems as error:
        return list(error.problems)
    if run.status != "solved":
        cause = f"The solution does not solve the drill. {run.page().result}".strip()
        return [drill.problem("solution", cause, "Check solved_when, failed_when and moves.")]
    return []


def _unreached(lesson: Lesson, pack: Path | None) -> list[Problem]:
    """Branches that nobody would see. They spoil no sitting, so they stop no lesson starting."""
    scripted = takewhile(lambda step: not (step.until or lesson.follows), lesson.steps)
    missed = {step.id: step for step in scripted if step.when}
    for walk in _walks(lesson, pack) if missed else ():
        missed.pop(walk.step.id, None)
        if not missed:
            break
    cause = "no roll or choice that was tried leads here."
    advice = "Correct its condition, or remove the step."
    return [lesson.problem(step, step.line_of("when"), cause, advice) for step in missed.values()]


def _unknown(lesson: Lesson, pack: Path | None) -> Iterator[Problem]:
    """Drills and rules pages that are named, but do not exist."""
    named = [(1, "drill", name) for name in lesson.drills]
    named += [(step.line_of("drill"), "drill", step.drill) for step in lesson.steps if step.drill]
    named += [(1, "rules page", name) for name in lesson.rules]
    known = {
        "drill": list(drills(lesson.game, pack)) if named else [],
        "rules page": [path.stem for path in content_files(lesson.game, "rules", pack).values()],
    }
    for line, kind, name in named:
        if name not in known[kind]:
            advice = suggest(name, known[kind])
            yield Problem(lesson.file, line, f"There is no {kind} “{name}”.", advice)


def _chapter_problems(lesson: Lesson, pack: Path | None) -> Iterator[Problem]:
    """The app's own line must meet each goal, and no other line may break a page."""
    start = Walk.begin(lesson, lesson.playable, seed=0, pack=pack)
    ends = [walk for walk in every_branch(start) if walk.last]
    for step in lesson.steps:
        if step.until and any(end.outcomes.get(step.id) == "no" for end in ends):
            cause, advice = "the app's own line misses the goal.", "Give “Play:” a line that works."
            yield lesson.problem(step, step.line_of("until"), cause, advice)
    for seed in range(RANDOM_LINES if any(step.until for step in lesson.steps) else 0):
        for walk in at_random(start, seed):
            pages.notes(walk)
            if not walk.begun:
                pages.build_page(walk, walk.reader)


def _walks(lesson: Lesson, pack: Path | None) -> Iterator[Walk]:
    yield from every_branch(Walk.begin(lesson, lesson.playable, seed=0, pack=pack))
    for people in () if lesson.order else range(1, len(lesson.seats) + 1):
        walk = Walk.begin(lesson, lesson.seats_for(people), table=True, seed=0, pack=pack)
        yield from along(walk, () if pack else lesson.rolls)


def _text_problems(walk: Walk) -> Iterator[Problem]:
    step = walk.step
    pages.contents(walk)
    public = walk.scope(walk.reader)
    if (question := question_of(walk)) and question.choices != question.options:
        cause = f"the answer, “{question.answer}”, is not among the options."
        yield walk.lesson.problem(step, step.line_of("options"), cause, "Add it to them.")
    for label, text, line, owner in step.passages:
        if label in ("text", "check", "goal", "intro", "note", "missed", *PROSE):
            reader = owner or (label in ("hint", "goal", "intro") and step.who)
            scope = walk.scope(reader) if reader else public
            try:
                fill(text, walk.now() if label in ("note", "missed") else scope)
            except ScriptError as error:
                yield walk.lesson.problem(step, line, error.cause, error.suggestion)
