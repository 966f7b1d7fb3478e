"""What a game provides to be played with a companion, and how it asks and instructs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from rehearsal_engine.core.chance import Chance
from rehearsal_engine.core.companion import answers
from rehearsal_engine.core.companion.memory import Memory
from rehearsal_engine.core.options import Option, OptionValue
from rehearsal_engine.core.rules import Section

T = TypeVar("T")
S = TypeVar("S")
C = TypeVar("C")
MODE = Option(
    "mode",
    "Mode",
    "Quick tells you which card to pick for it, and asks what happened. Full asks, and picks.",
    "full",
    ("quick", "full"),
)


class Question(NamedTuple):
    kind: str
    """continue, choice, several, number or text."""
    text: str
    help: str = ""
    """How to answer."""
    choices: tuple[str, ...] = ()
    """The choices; for a text question, words worth offering as completions."""
    parts: tuple[str, ...] = ()
    """The few words that a text answer is made of, if it is, for a touch screen to offer."""


class Instruction(NamedTuple):
    """What the AI does and what to move for it."""

    text: str
    why: str = ""
    rule: str = ""


class Figure(NamedTuple):
    """One of the AI's numbers, which the player may set by hand."""

    name: str
    value: int
    set: Callable[[int], object]
    most: int = 999
    least: int = 0


class Exchange(NamedTuple):
    question: Question
    answer: str
    learned: int
    """How many values had been learned before the answer."""


BY_HAND = "\t"
"""Begins a recorded answer that sets a figure, and ends the figure's name. It cannot be typed."""


class Waiting(Exception):
    """Stops a step at a question that has no answer yet."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Talk:
    """One stretch of conversation: recorded answers are used up, then the next question waits."""

    def __init__(
        self,
        memory: Memory,
        given: Sequence[str],
        said: Sequence[Instruction],
        figures: Callable[[], Sequence[Figure]] = tuple,
    ) -> None:
        self.memory = memory
        self.said = list(said)
        """The instructions since the last answer."""
        self.told: list[str] = []
        """The instructions of this stretch that follow from a rule, and so are no mere remarks."""
        self.exchanges: list[Exchange] = []
        self._given = iter(given)
        self._figures = figures

    def say(self, text: str, why: str = "", rule: str = "") -> None:
        self.said.append(Instruction(text, why, rule))
        if rule:
            self.told.append(text)

    def wait(self, text: str) -> None:
        """Pause while the player does something at the table."""
        self._answer(Question("continue", text, "Press Enter to go on."))

    def choose(self, text: str, choices: Sequence[str]) -> int:
        question = Question("choice", text, "Choose one.", tuple(choices))
        return answers.choice(self._answer(question), choices)

    def yes(self, text: str) -> bool:
        return self.choose(text, ("Yes", "No")) == 0

    def several(self, text: str, choices: Sequence[str]) -> list[int]:
        question = Question("several", text, "Choose all that apply, or none.", tuple(choices))
        return answers.several(self._answer(question), choices)

    def number(self, text: str, low: int = 0, high: int = 999) -> int:
        return answers.number(self._answer(Question("number", text, "Type a number.")), low, high)

    def ask(
        self,
        text: str,
        read: Callable[[str], T],
        help: str = "",
        suggest: Sequence[str] = (),
        parts: Iterable[str] = (),
    ) -> T:
        """Ask for free text. `read` raises `BadAnswer` for text that does not fit."""
        return read(self._answer(Question("text", text, help, tuple(suggest), tuple(parts))))

    def recall(self, part: str, card: str, field: str, ask: Callable[[], object]) -> str:
        """A value of a real card, as text. `ask` is called only the first time it is needed."""
        text = self.memory.known(part, card, field)
        if text is None:
            text = str(ask())
            self.memory.learn(part, card, field, text)
        return text

    def _answer(self, question: Question) -> str:
        for text in self._given:
            self.exchanges.append(Exchange(question, text, len(self.memory.changes)))
            if not text.startswith(BY_HAND):
                self.said = []
                return text
            _, name, value = text.split(BY_HAND)
            {figure.name: figure for figure in self._figures()}[name].set(int(value))
            self.say(f"Corrected by hand: {name} {value}.")
        raise Waiting(question)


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

    def figures(self, state: S, content: C) -> list[Figure]:
        """The AI's numbers. Each is set in `state`, while a step waits at a question."""
        return []


AnyCompanion = Companion[Any, Any]
