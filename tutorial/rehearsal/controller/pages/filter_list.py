"""A long list to choose from, which typing narrows."""

from collections.abc import Callable
from dataclasses import dataclass

from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import Item, Page, Prose, TextBox
from rehearsal.controller.typed import is_named


@dataclass
class FilterList:
    title: str
    items: Callable[[], list[Item]]
    text: str = ""
    one_line: str | None = None
    typed: str = ""
    for_typed: Callable[[str], list[Item]] | None = None
    """More rows, made from the text that is typed."""

    def _type(self, text: str) -> None:
        self.typed = text

    def page(self, nav: Navigator) -> Page:
        items = [
            item for item in self.items() if not self.typed or is_named(self.typed, item.label)
        ]
        told = self.text if items else "Nothing fits."
        if self.for_typed and self.typed.strip():
            items += self.for_typed(self.typed.strip())
        how = self.one_line
        if how is not None:
            how = "\n".join((*(f"{each.label}: {each.note}." for each in items), how)).strip()
        box = TextBox(self.typed, self._type, "Type to search")
        return Page(self.title, [Prose(told, "soft")] if told else [], items, box=box, one_line=how)
