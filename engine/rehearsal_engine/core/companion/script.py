"""What a game provides to be played with a companion."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from rehearsal_engine.core.chance import Chance
from rehearsal_engine.core.companion.memory import Memory
from rehearsal_engine.core.companion.talk import Talk
from rehearsal_engine.core.options import Option, OptionValue

S = TypeVar("S")
C = TypeVar("C")


class Section(NamedTuple):
    title: str
    lines: tuple[str, ...]


class Companion(ABC, Generic[S, C]):
    """A game's `companion` module holds one of these as `COMPANION`."""

    name: str
    title: str
    options: Sequence[Option]
    state_type: type[S]
    content_type: type[C]

    @abstractmethod
    def start(self, content: C, chance: Chance, options: Mapping[str, OptionValue]) -> S:
        """The state before setup."""

    @abstractmethod
    def step(self, state: S, content: C, talk: Talk) -> bool:
        """Play one short stretch, changing `state`. Returns False once the game is over.

        After each answer the step runs again from its start on a fresh copy of the state, so it
        must depend on nothing but its arguments.
        """

    @abstractmethod
    def heading(self, state: S) -> str:
        """Where the game stands, such as “Round 2: planning”."""

    @abstractmethod
    def summary(self, state: S, content: C, memory: Memory) -> list[Section]:
        """The AI's board, without anything that lies face down."""


AnyCompanion = Companion[Any, Any]
