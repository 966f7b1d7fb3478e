"""The rules reference: type a question, and read the answer as it is found."""

from rehearsal.reference import Hit, Reference
from rehearsal.scene import Line, Span, line
from rehearsal.tui.dialogs import SCROLL_KEYS, Dialog, Item, Key, Reader, list_rows
from rehearsal.tui.render.typeset import padded, prose
from rehearsal.tui.widgets.canvas import Canvas

LONGEST_QUERY = 200


def rule_lines(reference: Reference, rule: str, width: int) -> list[Line]:
    return prose(reference.page(rule), width)


class RulesSearch(Dialog[None]):
    def __init__(self, reference: Reference, asked: str = "") -> None:
        super().__init__("Rules")
        self._reference = reference
        self._ask(asked)

    def _ask(self, asked: str) -> None:
        reference = self._reference
        self.asked, self.index = asked[:LONGEST_QUERY], 0
        if asked.strip():
            self.hits = list(reference.search(self.asked))
        else:
            rules = reference.rules.values()
            self.hits = [Hit("rule", r.id, r.title, r.summary, "") for r in rules]

    def _text(self, hit: Hit) -> str:
        return hit.text or self._reference.page(hit.id)

    def body(self, width: int, height: int) -> list[Line]:
        example = "" if self.asked else "Ask in your own words, or browse with ↑↓"
        typed = line(
            Span("› ", "gold strong"), self.asked, Span("▏", "gold"), Span(example, "soft")
        )
        if not self.hits:
            return [typed, (), *prose(self._reference.nothing_fits(self.asked), width, "soft")]
        items = [Item(None, hit.title, note=hit.kind) for hit in self.hits]
        rows = padded(list_rows(items, self.index, width, 6), 6)
        rule = line(Span("─" * width, "faint"))
        page = prose(self._text(self.hits[self.index]), width)
        room = max(height - len(rows) - 2, 1)
        if len(page) > room:
            page[room - 1] = line(Span("▼ Enter reads it all", "gold", target="command:enter"))
        return [typed, *rows, rule, *page]

    def keys(self) -> list[Key]:
        return [("↑↓", "choose", ""), ("Enter", "read", "enter"), *super().keys()]

    def press(self, key: str, character: str = "") -> None:
        if key == "enter" and self.hits:
            hit = self.hits[self.index]
            self.app.push_screen(Reader(hit.title, lambda width: prose(self._text(hit), width)))
        elif key in SCROLL_KEYS:
            self.index = max(0, min(self.index + SCROLL_KEYS[key], len(self.hits) - 1))
        elif key == "backspace":
            self._ask(self.asked[:-1])
        elif character:
            self._ask(self.asked + character)

    def click(self, event: Canvas.Clicked) -> None:
        if event.kind == "row":
            self.index = int(event.value)
