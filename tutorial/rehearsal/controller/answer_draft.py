"""An answer to the companion as it is put together: typed, highlighted or ticked."""

import re
from contextlib import suppress

from rehearsal_engine.core.companion import BadAnswer, Question, answers
from rehearsal_engine.core.words import words


def fitting(text: str, names: tuple[str, ...]) -> list[str]:
    """The names that `text` could be the start of, those that begin with it first."""
    start = " ".join(words(text))
    plain = {name: " ".join(words(name)) for name in names}
    found = [name for name in names if f" {start}" in f" {plain[name]}"]
    return sorted(found, key=lambda name: not plain[name].startswith(start))


class Draft:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.typed = ""
        self.ticked: set[int] = set()
        self.index = 0 if self._listed else -1
        """The highlighted row, or -1."""
        self._picked = False
        """The text ends in a name from the list, so the next one picked is another entry."""

    @property
    def _listed(self) -> bool:
        return self.question.kind in ("choice", "several")

    @property
    def _entry(self) -> str:
        """What has been typed since the last comma or sign."""
        return "" if self._picked else re.split(r"[,;+]|(?<!\S)-", self.typed)[-1].strip()

    @property
    def rows(self) -> list[str]:
        """The choices, or the known names that fit the entry being typed."""
        choices = self.question.choices
        return list(choices) if self._listed else fitting(self._entry, choices)

    @property
    def parts(self) -> tuple[str, ...]:
        """What a touch screen offers to tap, besides the names."""
        question = self.question
        digits = not question.parts and (not question.choices or re.search(r"\d", question.help))
        return (
            *question.parts,
            *("1234567890" if digits else ""),
            *(["none"] if "“none”" in question.help else []),
        )

    @property
    def completion(self) -> str:
        """The highlighted name, unless it has been typed in full."""
        name = "" if self._listed or self.index < 0 else self.rows[self.index]
        return "" if words(name) == words(self._entry) else name

    @property
    def text(self) -> str:
        choices = self.question.choices
        if self.question.kind == "choice" and self.index >= 0:
            return choices[self.index]
        ticks = ", ".join(str(index + 1) for index in sorted(self.ticked))
        return self.typed.strip() or ticks

    def type(self, text: str) -> None:
        self.typed, self._picked = text.lstrip()[: answers.MAX_LENGTH], False
        self.index = 0 if self._listed and not self.typed else -1
        if self.question.kind == "choice":
            with suppress(BadAnswer):
                self.index = answers.choice(self.typed.strip(), self.question.choices)
        elif not self._listed and self.rows and self._breaks_off():
            self.index = 0

    def _breaks_off(self) -> bool:
        """A whole word is left alone: “Flute” may be another card than “Transverse Flute”."""
        typed = words(self._entry)
        whole = {word for name in self.rows for word in words(name)}
        return bool(typed) and typed[-1] not in whole and not answers.is_nothing(self._entry)

    def complete(self) -> None:
        """Write out the highlighted name, or else the first that fits."""
        if not self._listed and self.rows and (self._entry or self.index >= 0):
            self.take(max(self.index, 0))
        else:
            self.step(1)

    def add(self, character: str) -> None:
        """A number or a space ticks a box, and a comma finishes the highlighted name."""
        if self.question.kind == "several" and not self.typed:
            numbers = [str(number) for number in range(1, len(self.rows) + 1)]
            if character == " " or (character in numbers and len(numbers) < 10):
                self.take(self.index if character == " " else numbers.index(character))
                return
        if character == "," and self.completion:
            self.take(self.index)
            character = ", "
        elif self._picked and character.isalpha():  # it begins the next entry
            character = f", {character}"
        self.type(self.typed + character)

    def step(self, by: int) -> None:
        if self.rows:
            self.index = (max(self.index, -1 if by > 0 else 0) + by) % len(self.rows)

    def take(self, index: int) -> None:
        """Highlight a choice, tick a box, or write out a name."""
        if self._listed:
            self.typed, self.index = "", index
            self.ticked ^= {index}
        else:
            before = self.typed.rstrip().removesuffix(self._entry).rstrip()
            self.type(f"{before}{',' * self._picked} {self.rows[index]}")
            self._picked, self.index = True, -1
