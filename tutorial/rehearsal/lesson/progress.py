"""What a learner has finished and where they slipped, so that the right drills come back."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import msgspec

from rehearsal.lesson.drill import Drill
from rehearsal.lesson.model import Lesson
from rehearsal.storage.home import home
from rehearsal.storage.store import Store
from rehearsal_engine import SaveError, load
from rehearsal_engine.core.game import AnyGame

MAX_OWED = 2
"""However often a drill is failed, solving it this many times puts it to rest."""


class _Record(msgspec.Struct):
    """Keys are `game/id`."""

    lessons: set[str] = set()
    solved: set[str] = set()
    owed: dict[str, int] = {}
    mistakes: dict[str, int] = {}
    marks: dict[str, tuple[int, int]] = {}
    """The best sitting of each lesson: marks earned, and marks possible."""
    skills: dict[str, set[str]] = {}
    """The occasions on which each skill was shown."""


class Progress:
    """Learning goes on if the file cannot be written: `trouble` then says why."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or home() / "progress.json"
        self._store = Store(self.path, _Record, "your progress")
        self._record = self._store.read(_Record())
        self.trouble = self._store.problem

    def lesson_done(self, lesson: Lesson) -> bool:
        return _key(lesson.game, lesson.id) in self._record.lessons

    def state(self, drill: Drill) -> str:
        """new, solved or again."""
        if self._need(drill):
            return "again"
        return "solved" if _key(drill.game, drill.id) in self._record.solved else "new"

    def due(self, drills: Mapping[str, Drill] | Iterable[Drill]) -> list[Drill]:
        """All the drills, in the order to practise: slips first, then new ones, then the rest."""
        each = drills.values() if isinstance(drills, Mapping) else drills
        return sorted(each, key=lambda drill: (-self._need(drill), self.state(drill) == "solved"))

    def marks(self, lesson: Lesson) -> tuple[int, int] | None:
        """Earned and possible, in the best sitting."""
        return self._record.marks.get(_key(lesson.game, lesson.id))

    def finish(self, lesson: Lesson, marks: tuple[int, int] = (0, 0)) -> None:
        key = _key(lesson.game, lesson.id)
        with self._changing() as record:
            record.lessons.add(key)
            best = record.marks.get(key, (0, 1))
            if marks[1] and marks[0] * best[1] >= best[0] * marks[1]:
                record.marks[key] = (marks[0], marks[1])

    def keep_position(self, lesson: Lesson, game: AnyGame) -> None:
        """Keep where a lesson ended, for the chapters that follow it."""
        path = self._position_file(lesson.game, lesson.id)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            game.save(path)
        except (OSError, SaveError) as error:
            self.trouble = f"Your position could not be kept: {error}"
            self._store.report(self.trouble)

    def position(self, game: str, lesson: str) -> AnyGame | None:
        """Where the learner last ended a lesson, if that is kept and can be read."""
        path = self._position_file(game, lesson)
        try:
            return load(path) if path.exists() else None
        except (OSError, SaveError) as error:
            self._store.report(f"The position that you reached earlier cannot be used: {error}")
            return None

    def _position_file(self, game: str, lesson: str) -> Path:
        return self.path.parent / "positions" / f"{game}-{lesson}.json"

    def times_shown(self, game: str, skill: str) -> int:
        return len(self._record.skills.get(_key(game, skill), ()))

    def show(self, game: str, skill: str, occasion: str) -> None:
        with self._changing() as record:
            record.skills.setdefault(_key(game, skill), set()).add(occasion)

    def mistake(self, game: str, rule: str) -> None:
        """Note a refused or wrong move under `rule`."""
        with self._changing() as record:
            record.mistakes[_key(game, rule)] = record.mistakes.get(_key(game, rule), 0) + 1

    def attempt(self, drill: Drill, *, solved: bool) -> None:
        key = _key(drill.game, drill.id)
        with self._changing() as record:
            owed = record.owed.get(key, 0)
            record.owed[key] = max(owed - 1, 0) if solved else min(owed + 1, MAX_OWED)
            if solved:
                record.solved.add(key)
                for rule in _rules(drill):
                    record.mistakes.pop(rule, None)

    def _need(self, drill: Drill) -> int:
        record = self._record
        mistakes = sum(record.mistakes.get(rule, 0) for rule in _rules(drill))
        return record.owed.get(_key(drill.game, drill.id), 0) + mistakes

    @contextmanager
    def _changing(self) -> Iterator[_Record]:
        # Another copy of the app may have written since.
        self._record = self._store.read(self._record)
        yield self._record
        self._store.write(self._record)
        self.trouble = self._store.problem


def _key(game: str, name: str) -> str:
    return f"{game}/{name}"


def _rules(drill: Drill) -> list[str]:
    return [_key(drill.game, rule) for rule in (drill.rule, *drill.related)]
