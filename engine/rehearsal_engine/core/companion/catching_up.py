"""Carries a corrected card value through: the game is played again with the answers it had."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from rehearsal_engine.core.companion.talk import Instruction


class Given(Struct, frozen=True):
    """An answer, and the question that it will fit again. With no answer, the present one."""

    heading: str
    question: str
    answer: str | None
    taught: bool = False
    """It gave a card value, so its question may never come again."""


class CatchingUp(Struct, frozen=True):
    key: str
    label: str
    """The value that is being corrected."""
    start: int
    """The checkpoint that first used it."""
    ahead: tuple[Given, ...]
    """The answers that have yet to be used again."""
    told: tuple[str, ...]
    """The instructions from `start` on, as they were."""
    figures: dict[str, int]
    """The AI's numbers, as they were."""

    def notice(self) -> Instruction:
        return Instruction(
            f"I am working the game out again from where I first used {self.label}. "
            "Answer as things stood then, and move nothing until I say what has changed."
        )

    def changes(self, told: Sequence[str], figures: dict[str, int]) -> list[Instruction]:
        numbers = ", ".join(
            f"{name} {value} (was {self.figures[name]})"
            for name, value in figures.items()
            if self.figures.get(name, value) != value
        )
        return [
            Instruction(f"Worked out again: {numbers or 'its numbers stay as they were'}."),
            *(Instruction(f"Take back: {text}") for text in _missing(self.told, told)),
            *(Instruction(f"Instead: {text}") for text in _missing(told, self.told)),
        ]


def _missing(texts: Sequence[str], others: Sequence[str]) -> Iterator[str]:
    """Those of `texts` that `others` lacks. A changed amount alone moves nothing on the table."""
    left = Counter(map(_without_amounts, others))
    for text in texts:
        left[_without_amounts(text)] -= 1
        if left[_without_amounts(text)] < 0:
            yield text


def _without_amounts(text: str) -> str:
    return re.sub(r"\b[0-9]+\b", "", text)
