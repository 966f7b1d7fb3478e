"""Writes saves of today's format to tests/fixtures.

Run `python -m tests.engine.core.saves.write_fixtures` when the format number rises.
The saves of earlier formats stay as they are.
"""

from pathlib import Path

from rehearsal.lesson import LessonRun, find_lesson, lessons
from rehearsal_engine import game_names
from rehearsal_engine.companions import new_companion
from rehearsal_engine.core.saves.encoding import FORMAT
from tests.engine.core.saves.games import played

FOLDER = Path(__file__).parents[3] / "fixtures" / "saves"
STAGES = ("mid-action", "lesson", "finished")


def positions(name):
    yield "companion", new_companion(name, 7)
    finished = played(name, moves=10_000)
    yield "finished", finished
    yield "mid-action", max((game.copy() for game in finished.replay()), key=_busy)
    if lessons(name):
        run = LessonRun.start(find_lesson(name), seed=7)
        for _ in range(len(run.contents()) // 2):
            run.do()
        yield "lesson", run.game


def _busy(game):
    return game.state.round == 3, len(game.state.todo)


if __name__ == "__main__":
    for name in game_names():
        for stage, game in positions(name):
            path = FOLDER / f"format-{FORMAT}" / f"{name}-{stage}.json"
            path.unlink(missing_ok=True)
            game.save(path)
