"""Who sits where, and what a save remembers about its table."""

import secrets
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

import msgspec

from rehearsal.lesson import LessonRun, Page
from rehearsal.scene import clean
from rehearsal_engine import SaveError, SetupError
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.words import counted, fold, listed, words

KEY = "table"
LONGEST_NAME = 20


@dataclass(frozen=True)
class Seating:
    people: int
    names: tuple[str, ...] = ()
    """In seat order. A seat with no name goes by its colour."""
    conductor: str = ""
    """The conductor's name or seat, if they play."""
    free: bool = False
    """A free game, with no lesson."""
    bots: int = 0
    lesson: str = ""
    """The lesson's name, if it is not the first that has room."""
    from_round: int = 0
    """The round at which the guide to the real box begins, in place of a lesson."""
    strength: str = ""
    """How well the `bots` play, if not as well as the coach can."""

    def named(self, seats: Sequence[str], others: Sequence[str] = ()) -> dict[str, str]:
        """The name for each of `seats` that has one. `others` are the seats that nobody takes."""
        if len(self.names) > len(seats):
            people = counted(len(seats), "person", "people")
            raise SetupError(f"That is {len(self.names)} names for {people}.")
        names = {seat: _tidy(name) for seat, name in zip(seats, self.names, strict=False)}
        called = [names.get(seat) or seat.capitalize() for seat in (*seats, *others)]
        for index, name in enumerate(called):
            if fold(name) in map(fold, called[:index]):
                raise SetupError(f"Two seats would be called {name}. Add an initial to one.")
        return {seat: name for seat, name in names.items() if name}


def split_names(text: str | None) -> tuple[str, ...]:
    return tuple(text.rstrip(", ").split(",")) if text else ()


def _tidy(name: str) -> str:
    name = unicodedata.normalize("NFC", name.encode(errors="replace").decode())
    name = " ".join(clean(name).split())
    if len(name) > LONGEST_NAME:
        raise SetupError(f"“{name[:40]}” is too long. A name may have {LONGEST_NAME} letters.")
    return name


def find_seat(text: str, names: Mapping[str, str]) -> str:
    """The seat that `text` means: a name, a colour, or the start of just one name."""
    asked = fold(text.strip())
    exact = [seat for seat, name in names.items() if fold(name) == asked]
    partly = [seat for seat, name in names.items() if asked and fold(name).startswith(asked)]
    found = exact or [seat for seat in names if seat == asked] or partly
    if len(found) != 1:
        raise SetupError(f"Who is that? Choose {listed(names.values(), 'or')}.")
    return found[0]


class Sitting(msgspec.Struct, frozen=True):
    """Kept in the game's notes. The phones' tokens are not, because people pass saves around."""

    id: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    conductor: str = ""
    """The conductor's seat, if they play."""


def sit_down(game: AnyGame, seats: Sequence[str], conductor: str) -> None:
    seat = find_seat(conductor, {each: game.name_of(each) for each in seats}) if conductor else ""
    sitting = Sitting(secrets.token_hex(8), seat)
    game.note(KEY, msgspec.to_builtins(sitting))


def sitting_of(game: AnyGame) -> Sitting:
    try:
        return msgspec.convert(game.record.notes.get(KEY), Sitting)
    except msgspec.ValidationError as error:
        raise SaveError(f"This save's table is damaged: {error}.") from error


def gone(run: LessonRun) -> list[str]:
    """The empty seats that an earlier step has sent away from the table."""
    lesson = run.lesson
    passed = (lesson.step(mark.step) for mark in run.walk.trail[:-1])
    named = {seat for step in passed for seat in words(step.written("leave"))}
    return [seat for seat in lesson.seats if seat in named and seat not in run.seats]


def trimmed(run: LessonRun, page: Page) -> Page:
    """An empty seat with no move left needs no secret, such as advice for the next round."""
    lesson = run.lesson
    playing = {*run.seats, *(step.who for step in lesson.steps[lesson.index(page.id) :])}
    return replace(page, secret_for=tuple(seat for seat in page.secret_for if seat in playing))
