"""A lesson as data. Its text still holds placeholders; pages fill them in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from rehearsal_engine import SetupError
from rehearsal_engine.core.content import Problem, content_dir, suggest
from rehearsal_engine.core.options import OptionValue


class Passage(NamedTuple):
    """One labelled paragraph of a step. Read-aloud text has the label `text`."""

    label: str
    text: str
    line: int
    seat: str = ""
    """The owner of a secret."""


@dataclass(frozen=True)
class Step:
    id: str
    chapter: str
    title: str
    line: int
    passages: tuple[Passage, ...]
    who: str = ""
    place: str = ""
    rule: str = ""
    play: tuple[str, ...] = ()
    """The expected moves. One that ends in `?` is left out where the engine does not ask it."""
    also: tuple[str, ...] = ()
    """A legal move that begins with one of these is right too, and ends the step."""
    when: str = ""
    """A condition on the game, for a step that only some rolls lead to."""
    only: str = ""
    """`table`, `alone` or a number of people, for a step that only some sittings need."""
    watched: bool = False
    """The app makes the moves, even for a seat that a person plays."""
    position: str = ""
    """The name of a position that is staged as the step begins."""
    options: tuple[str, ...] = ()
    answer: str = ""
    """The value or condition that answers the step's question."""
    drill: str = ""
    until: str = ""
    """Makes it a free step: any legal moves are right, until this holds."""
    mark: str = ""
    """What a free step must have achieved by then."""
    limit: int = 0
    """The most moves that a free step takes."""

    @property
    def asks(self) -> bool:
        return bool(self.written("ask") or self.written("choose"))

    def written(self, label: str) -> str:
        return " ".join(each.text for each in self.passages if each.label == label)

    @property
    def secret_for(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.seat for each in self.passages if each.seat))

    def line_of(self, label: str) -> int:
        return next((each.line for each in self.passages if each.label == label), self.line)

    def suits(self, table: bool, people: int) -> bool:
        return self.only in ("", *(("table", str(people)) if table else ("alone",)))


@dataclass(frozen=True, eq=False)
class Lesson:
    id: str
    game: str
    file: Path
    title: str
    summary: str
    players: int
    seats: tuple[str, ...]
    seed: int | None
    """Fixed where the script depends on the deal and the dice; None where dice are free."""
    options: Mapping[str, OptionValue]
    table_options: Mapping[int, Mapping[str, OptionValue]]
    """Further options, by the number of people at a real table."""
    seating: Mapping[int, tuple[str, ...]]
    rolls: tuple[int, ...]
    """The total of each roll, when the lesson plays itself."""
    say: Mapping[str, str]
    steps: tuple[Step, ...]
    text: str
    """The file as it was read."""
    order: int = 0
    """Its place in the course, if it is a chapter: a lesson for one person alone."""
    minutes: int = 0
    rules: tuple[str, ...] = ()
    """The rules pages that it makes the learner use."""
    drills: tuple[str, ...] = ()
    """The drills that it leads to."""
    follows: str = ""
    """The lesson from whose last position it plays on."""
    positions: Mapping[str, Any] = field(default_factory=dict)

    @property
    def playable(self) -> tuple[str, ...]:
        """The seats that people may take."""
        return self.seats[:1] if self.order else self.seats

    def step(self, id: str) -> Step:
        return self.steps[self.index(id)]

    @property
    def built_in(self) -> bool:
        return self.file.is_relative_to(content_dir(self.game))

    def seats_for(self, people: int) -> tuple[str, ...]:
        """The seats that so many people take. The others are piloted."""
        if not 1 <= people <= len(self.seats):
            raise SetupError(f"{self.title} seats 1 to {len(self.seats)} people, not {people}.")
        return self.seating.get(people, self.seats[:people])

    def problem(self, step: Step, line: int, cause: str, suggestion: str) -> Problem:
        return Problem(self.file, line, f"Step “{step.id}”: {cause}", suggestion)

    def index(self, step: str) -> int:
        if step not in self._indexes:
            advice = suggest(step, self._indexes)
            raise SetupError(f"{self.title} has no step called “{step}”. {advice}")
        return self._indexes[step]

    @cached_property
    def _indexes(self) -> dict[str, int]:
        return {step.id: index for index, step in enumerate(self.steps)}
