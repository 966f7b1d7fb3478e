"""What is wrong with a file, and where: its mappings and lists remember their lines."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from rehearsal_engine.core.content import limits
from rehearsal_engine.core.errors import ContentError
from rehearsal_engine.core.words import fold, listed

_QUOTED_LENGTH = 60
_CHOICES_SHOWN = 20


class SheetPlace(str):
    """A sheet of a workbook, in the place of a file. Its lines are called rows."""

    @classmethod
    def of(cls, file: Path, sheet: str) -> "SheetPlace":
        return cls(f"{file}, sheet {quoted(sheet)}")


def line_in(file: Path | str, line: int) -> str:
    return f"{'row' if isinstance(file, SheetPlace) else 'line'} {line}"


class Problem(NamedTuple):
    file: Path | str
    line: int
    """From 1; 0 when the problem is with the whole file."""
    cause: str
    suggestion: str = ""

    def __str__(self) -> str:
        between = ", row " if isinstance(self.file, SheetPlace) else ":"
        place = f"{self.file}{between}{self.line}" if self.line else self.file
        return f"{place}: {self.cause} {self.suggestion}".rstrip()


class Problems(ContentError):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Unreadable(ValueError):
    """One value is wrong. Whoever catches this knows the file and the line."""

    def __init__(self, cause: str, suggestion: str = "") -> None:
        super().__init__(cause)
        self.cause, self.suggestion = cause, suggestion


class Findings:
    """Collects problems, so that one reading reports them all."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.notes: list[str] = []
        """What the owner should know of the reading, though it stops nothing."""

    def __len__(self) -> int:
        return len(self.problems)

    def add(self, file: Path | str, line: int, cause: str, suggestion: str = "") -> None:
        if len(self) < limits.PROBLEMS:
            self.problems.append(Problem(file, line, cause, suggestion))
            return
        cause = f"Reading stopped after {limits.PROBLEMS:,} problems."
        raise Problems([*self.problems, Problem(file, line, cause, "Mend these first.")])

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Take in the problems that the block raises, and go on."""
        try:
            yield
        except Problems as error:
            if len(error.problems) > limits.PROBLEMS:
                raise
            for problem in error.problems:
                self.add(*problem)

    def raise_any(self) -> None:
        if self.problems:
            raise Problems(sorted(self.problems, key=lambda each: (str(each.file), each.line)))


def refusal(file: Path | str, line: int, cause: str, suggestion: str = "") -> Problems:
    """A problem after which the rest of the file cannot be read."""
    return Problems([Problem(file, line, cause, suggestion)])


def quoted(text: object) -> str:
    """The user's text, short enough for a message and safe for a terminal."""
    whole = str(text)
    shown = "".join(char if char.isprintable() else " " for char in whole[:_QUOTED_LENGTH])
    return f"“{shown}…”" if len(whole) > _QUOTED_LENGTH else f"“{shown}”"


def sentence(clause: str) -> str:
    return f"{clause.rstrip('.')}."


def nearest(word: str, known: Iterable[str]) -> str:
    """A question that names the known word most like `word`, if any is close."""
    folded = {fold(each): each for each in known}
    close = get_close_matches(fold(word[:_QUOTED_LENGTH]), folded, n=1, cutoff=0.7)
    return f"Did you mean {quoted(folded[close[0]])}?" if close else ""


def suggest(word: str, known: Iterable[str]) -> str:
    """The known word most like `word`, or else the choices."""
    choices = list(known)
    if len(choices) > _CHOICES_SHOWN:
        return nearest(word, choices) or f"Try {', '.join(choices[:_CHOICES_SHOWN])} and so on."
    return nearest(word, choices) or (f"Use {listed(choices, 'or')}." if choices else "")


class LocatedDict(dict[str, Any]):
    __slots__ = ("line", "lines")

    def __init__(self, line: int = 0) -> None:
        self.line = line
        self.lines: dict[str, int] = {}

    def put(self, key: str, value: Any, line: int) -> None:
        self[key] = value
        self.lines[key] = line


class LocatedList(list[Any]):
    __slots__ = ("line", "lines")

    def __init__(self, line: int = 0) -> None:
        self.line = line
        self.lines: dict[int, int] = {}


def line_of(data: Any, key: str | int | None = None, otherwise: int = 0) -> int:
    """The line of the entry `key` of `data`, or else the line where `data` starts."""
    if not isinstance(data, LocatedDict | LocatedList):
        return otherwise
    lines: dict[Any, int] = data.lines
    return lines.get(key, data.line) or otherwise
