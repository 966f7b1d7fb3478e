"""Values that people write as a short phrase, such as the cost `1 animal, 3 wood`."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Self


class TextValue(ABC):
    """Reads the same from YAML, a spreadsheet cell, a form or a save. Immutable."""

    __slots__ = ()
    example: ClassVar[str]

    @classmethod
    @abstractmethod
    def from_text(cls, text: str) -> Self:
        """Raises ValueError with a message that names the cause."""

    @abstractmethod
    def __str__(self) -> str:
        """Text that `from_text` reads back."""

    @classmethod
    def phrases(cls) -> tuple[str, ...]:
        """The whole vocabulary, as examples that `from_text` reads."""
        return (cls.example,)

    def in_words(self) -> str:
        """What was understood, as a player would say it."""
        return str(self)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and str(other) == str(self)

    def __hash__(self) -> int:
        return hash(str(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"


def decode_text(kind: type, value: Any) -> Any:
    if not issubclass(kind, TextValue):
        raise NotImplementedError(kind)
    if not isinstance(value, str):
        raise ValueError(f"expected text such as “{kind.example}”")
    return kind.from_text(value)


def encode_text(value: Any) -> str:
    if not isinstance(value, TextValue):
        raise NotImplementedError(type(value))
    return str(value)
