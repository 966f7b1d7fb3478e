"""A long list to choose from, which typing narrows."""

from collections.abc import Sequence

from rehearsal.scene import Line, Span, line
from rehearsal.tui.dialogs import Item, Picker
from rehearsal_engine.core.words import words

LONGEST_SEARCH = 60


class Sifter(Picker):
    def __init__(self, title: str, items: Sequence[Item], text: str = "", index: int = 0) -> None:
        super().__init__(title, items, text, index)
        self._all = items
        self._typed = ""

    def wanted_height(self, width: int) -> int:
        return super().wanted_height(width) + len(self._all) - len(self.items) + 1

    def body(self, width: int, height: int) -> list[Line]:
        tip = "Type to search" if not self._typed else "" if self.items else "  Nothing fits."
        mark = Span("› ", "gold strong")
        typed = line(mark, Span(self._typed, "strong"), Span("▏", "gold"), Span(tip, "soft"))
        return [typed, *super().body(width, height - 1)]

    def press(self, key: str, character: str = "") -> None:
        if key != "backspace" and not character:
            super().press(key)
            return
        self._typed = (self._typed + character)[:LONGEST_SEARCH] if character else self._typed[:-1]
        parts = words(self._typed)
        self.items = [item for item in self._all if _fits(parts, item.label)]
        self.index = 0


def _fits(parts: list[str], label: str) -> bool:
    return all(any(word.startswith(part) for word in words(label)) for part in parts)
