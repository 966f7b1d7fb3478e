"""Ways to get through the Rehearsal in tests."""

import json
from pathlib import Path

from rehearsal.lesson import LessonRun, find_lesson

LEDGER = json.loads((Path(__file__).parents[1] / "engine/luthier/ledger.json").read_text("utf-8"))
SEATS = ("blue", "red", "green", "yellow")


def rehearsal():
    return find_lesson("luthier", "rehearsal")


def start(seats=SEATS, at="", **settings):
    run = LessonRun.start(rehearsal(), seats, **{"seed": 1, **settings})
    if at:
        run.jump(at)
    return run


def faces(notes):
    return [notes // 2, notes - notes // 2]


def each_step(run, blue=3, yellow=5):
    """Yield each step's id on arriving, then pass it with these rolls and no re-roll."""
    run.real_dice = True
    while True:
        page = run.page()
        yield page.id
        if page.last:
            return
        if page.id == "blue-reroll":
            assert run.play("keep", "blue").right
            continue
        run.do()
        if run.page().kind == "dice":
            run.roll(faces(blue if page.who == "blue" else yellow))


def finished(seats=SEATS, blue=3, yellow=5, **settings):
    run = start(seats, **settings)
    list(each_step(run, blue, yellow))
    return run
