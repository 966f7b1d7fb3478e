"""The game that a lesson starts on: a new one, a staged position, or another lesson's end."""

from pathlib import Path
from typing import Any

from rehearsal.lesson import game_hooks
from rehearsal.lesson.model import Lesson
from rehearsal_engine import SetupError, new_game, rules_of
from rehearsal_engine.core.content import Problem, Problems, load_content
from rehearsal_engine.core.game import AnyGame

FIRST_POSITION = "start"


def opening(
    lesson: Lesson, people: int, seed: int | None, pack: Path | None, built: AnyGame | None
) -> AnyGame:
    """`people` sit at a real table. `built` is the end of the lesson that this one follows."""
    if built is not None:
        game = built.play_on(lesson.seats, **lesson.options)
        game.amend(notes={}, practice=True)
        return game
    if FIRST_POSITION in lesson.positions:
        return staged(lesson, FIRST_POSITION, load_content(rules_of(lesson.game), pack))
    options = {**lesson.options, **lesson.table_options.get(people, {})}
    seed = seed if lesson.seed is None else lesson.seed
    return new_game(lesson.game, lesson.players, seed, pack=pack, content=None, **options)


def staged(lesson: Lesson, name: str, content: Any) -> AnyGame:
    seed = 1 if lesson.seed is None else lesson.seed
    try:
        game = game_hooks.stage(lesson.game, content, seed, lesson.positions[name])
    except SetupError as error:
        problem = Problem(lesson.file, 1, f"Position “{name}”: {error}", "Correct the position.")
        raise Problems([problem]) from error
    except Problems as error:
        raise Problems(each._replace(file=lesson.file) for each in error.problems) from error
    game.amend(practice=True)
    return game
