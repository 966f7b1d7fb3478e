"""A drill as data: a position, a goal, and one solution that shows it can be done."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, structs

from rehearsal.lesson.scope import ScriptError
from rehearsal_engine import SetupError
from rehearsal_engine.core.content import Problem, Problems, build, line_of, read_yaml


class DrillFile(Struct, kw_only=True, forbid_unknown_fields=True):
    title: str
    rule: str
    text: str
    goal: str
    position: Any
    solution: Annotated[tuple[str, ...], Meta(min_length=1, max_length=50)]
    why: str
    game: str = ""
    order: int = 1000
    related: tuple[str, ...] = ()
    place: str = ""
    seed: int = 1
    hints: tuple[str, ...] = ()
    solved_when: str = ""
    failed_when: str = ""
    moves: Annotated[int, Meta(ge=0, le=99)] = 0
    options: tuple[str, ...] = ()
    answer: str = ""


@dataclass(frozen=True, eq=False)
class Drill:
    id: str
    game: str
    file: Path
    lines: dict[str, int]
    title: str
    rule: str
    related: tuple[str, ...]
    """Other rules whose mistakes bring this drill back."""
    order: int
    place: str
    text: str
    goal: str
    seed: int
    position: Any
    solved_when: str
    failed_when: str
    moves: int
    """The most moves allowed; 0 for no limit."""
    options: tuple[str, ...]
    """What a prediction chooses among. Then `solution` is played and `answer` read off."""
    answer: str
    hints: tuple[str, ...]
    solution: tuple[str, ...]
    why: str

    def problem(self, field: str, cause: str, suggestion: str) -> Problem:
        return Problem(self.file, self.lines.get(field, 1), cause, suggestion)

    @contextmanager
    def blame(self, field: str) -> Iterator[None]:
        """Report a fault met in playing the drill at the line of `field`."""
        try:
            yield
        except ScriptError as error:
            raise Problems([self.problem(field, error.cause, error.suggestion)]) from error
        except SetupError as error:
            raise Problems([self.problem(field, str(error), f"Correct {field}.")]) from error
        except Problems as error:
            # A game's staging knows the lines of a position, but not its file.
            line = self.lines.get(field, 1)
            found = (p._replace(file=self.file, line=p.line or line) for p in error.problems)
            raise Problems(found) from error


def read_drill(path: Path, game: str = "") -> Drill:
    """The drill in `path`, for `game` unless it names one. Raises `Problems`."""
    data = read_yaml(path)
    given = structs.asdict(build(data, DrillFile, path))
    given["game"] = given["game"].lower().rstrip(".") or game
    lines = {key.strip().lower().replace(" ", "_"): line_of(data, key) for key in data}
    drill = Drill(id=path.stem.lower(), file=path, lines=lines, **given)
    if problems := list(_problems(drill)):
        raise Problems(problems)
    return drill


def _problems(drill: Drill) -> Iterator[Problem]:
    for field in ("title", "rule", "text", "goal", "why"):
        if not getattr(drill, field).strip():
            yield drill.problem(field, f"“{field}” is empty.", "Write it after the colon.")
    if drill.options or drill.answer:
        if len(drill.options) < 2 or not drill.answer:
            cause = "A prediction needs an answer and at least two options."
            yield drill.problem("options", cause, "Give both “options” and “answer”.")
        return
    if not drill.solved_when:
        advice = "Add a line such as “solved_when: you.prestige >= 3”."
        yield drill.problem("goal", "Nothing says when the drill is solved.", advice)
    if not drill.failed_when and not drill.moves:
        yield drill.problem("goal", "The drill cannot be failed.", "Add “failed_when” or “moves”.")
