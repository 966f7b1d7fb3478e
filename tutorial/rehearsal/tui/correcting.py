"""“My card differs”: a form with each value of a card, saved to the owner's pack."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from textual import events

from rehearsal.controller.corrections import Box, apply, outlook
from rehearsal.controller.session import Session
from rehearsal.packs import FormField
from rehearsal.scene import Line, Span, clean, line
from rehearsal.tui.dialogs import SCROLL_KEYS, Dialog, Item, Key, Picker
from rehearsal.tui.render.typeset import fit, padded, prose, toned, wrap
from rehearsal.tui.widgets.canvas import Canvas
from rehearsal_engine import RehearsalError

if TYPE_CHECKING:
    from rehearsal.tui.app import RehearsalApp

SOURCE_TONES = {
    "printed": "good",
    "derived": "blue",
    "reported": "teal",
    "owner": "gold",
    "stand-in": "orange",
}
LABEL, SOURCE, NOTES, LONGEST_VALUE = 24, 10, 4, 2000


def differs(app: RehearsalApp, session: Session, card: str) -> None:
    box = Box(session.game.name, session.pack)

    def saved(told: str) -> None:
        found = outlook(session, box, card)
        text = f"{told}\n\n{found.text}"
        if found.game is None:
            app.tell("Saved", text)
            return
        ways = [Item(True, "Use them in this game too"), Item(False, "Only in new games")]
        app.push_screen(
            Picker("Saved", ways, text), lambda use: apply(session, found) if use else None
        )

    correct(app, box, card, saved)


def correct(app: RehearsalApp, box: Box, key: str, then: Callable[[str], object]) -> None:
    """Open the form. `then` hears what was saved, if anything was."""

    def closed(told: str | None) -> None:
        if told:
            app.pack = box.pack if app.game == box.rules.name else app.pack
            then(told)

    app.push_screen(CardForm(box, key), closed)


class CardForm(Dialog[str]):
    """Typing replaces a value, and Enter accepts it. Closes with what was saved."""

    def __init__(self, box: Box, key: str) -> None:
        self._box, self._card = box, key
        form = box.form(key)
        super().__init__(f"{form.title}: as it is in your box")
        self.fields = form.fields
        self.changed: dict[str, str] = {}
        self.index = 0
        """The row below the last field is the button that saves."""
        self._typed: str | None = None
        self._problem = ""
        self._warned = False

    @property
    def _field(self) -> FormField | None:
        return self.fields[self.index] if self.index < len(self.fields) else None

    def _value(self, field: FormField) -> str:
        return self.changed.get(field.name, field.value)

    def wanted_height(self, width: int) -> int:
        return len(self.fields) + NOTES + 2

    def body(self, width: int, height: int) -> list[Line]:
        notes = self._notes(width)
        notes = padded(notes, min(max(len(notes), NOTES), height // 2))
        room = max(height - len(notes) - 2, 1)
        top = max(0, min(self.index - room // 2, len(self.fields) - room))
        rows = [self._row(at, width) for at in range(len(self.fields))[top : top + room]]
        hidden = f"{len(self.fields) - len(rows)} more with ↑↓" if len(self.fields) > room else ""
        save = Span(" Save to my pack ", "gold chip" if self.changed else "soft chip")
        mark = Span("  " if self._field else "▸ ", "gold")
        button = line(mark, save._replace(target="command:ctrl+s"), Span(f"  {hidden}", "soft"))
        return [*rows, button, (), *notes]

    def _row(self, at: int, width: int) -> Line:
        field, here = self.fields[at], at == self.index
        label = min(max(len(each.label) for each in self.fields) + 2, LABEL)
        room = max(width - label - SOURCE - 2, 2)
        value = line(Span(self._value(field), "strong"))
        if here and self._typed is not None:
            value = line(Span(self._typed[1 - room :], "strong"), Span("▏", "gold"))
        source = Span(f" {field.source}", SOURCE_TONES[field.source])
        row = line(
            Span("▸ " if here else "  ", "gold"),
            fit(line(Span(field.label, "soft")), label),
            fit(value, room),
            fit(line(Span(" ✓ yours", "gold") if field.name in self.changed else source), SOURCE),
        )
        return toned(row, "on-lit" if here else "", f"row:{at}")

    def _notes(self, width: int) -> list[Line]:
        field = self._field
        rows = wrap(Span(self._problem, "bad"), width, Span("✗ ", "bad")) if self._problem else []
        if field is None:
            return rows or prose("Only the values marked “yours” are saved.", width, "soft")
        rows += wrap(Span(field.example, "teal"), width, Span("Expected: ", "soft"))
        if self._typed is not None or field.name in self.changed:
            rows += wrap(field.value, width, Span("It was: ", "soft"))
        return rows + (prose(field.help, width, "soft") if field.help else [])

    def keys(self) -> list[Key]:
        if self._typed is not None:
            return [("Enter", "accept", "enter"), ("Esc", "leave it as it was", "escape")]
        edit = "next choice" if self._field and self._field.choices else "edit"
        return [
            ("Type", "replace", ""),
            ("→", edit, "right"),
            ("Enter", "same as mine" if self._field else "save", "enter"),
            ("^S", "save", "ctrl+s"),
            ("Esc", "back", "escape"),
        ]

    def close(self, result: str | None = None) -> None:
        if result is None and self._typed is not None:
            self._typed, self._problem = None, ""
        elif result is None and self.changed and not self._warned:
            self._problem = "Not saved yet. ^S saves your values; Esc again drops them."
            self._warned = True
        else:
            super().close(result)
        self.canvas.repaint()

    def press(self, key: str, character: str = "") -> None:
        field, self._warned = self._field, False
        if key == "ctrl+s" or (key == "enter" and field is None):
            self._save()
        elif key == "enter" and field is not None:
            self._typed = self._value(field) if self._typed is None else self._typed
            self._go(self.index + 1)
        elif key in SCROLL_KEYS or key in ("tab", "shift+tab"):
            self._go(self.index + SCROLL_KEYS.get(key, 1 if key == "tab" else -1))
        elif field is not None:
            self._edit(field, key, character)

    def _edit(self, field: FormField, key: str, character: str) -> None:
        value = self._value(field) if self._typed is None else self._typed
        self._problem = ""
        if character:
            self._typed = ((self._typed or "") + character)[:LONGEST_VALUE]
        elif key == "backspace":
            self._typed = value[:-1]
        elif key in ("left", "right") and field.choices:
            at = field.choices.index(value) if value in field.choices else 0
            self._typed = field.choices[(at + (1 if key == "right" else -1)) % len(field.choices)]
        elif key == "right":
            self._typed = value

    def on_paste(self, event: events.Paste) -> None:
        self.press("paste", " ".join(clean(event.text).split()))
        self.canvas.repaint()

    def click(self, event: Canvas.Clicked) -> None:
        if event.kind == "row" and int(event.value) == self.index:
            self.press("right")
        elif event.kind == "row":
            self._go(int(event.value))

    def _accept(self) -> bool:
        field, self._problem = self._field, ""
        if field is not None and self._typed is not None:
            self._problem = self._box.problem(self._card, field.name, self._typed)
            if not self._problem:
                self.changed[field.name], self._typed = self._typed, None
        return not self._problem

    def _go(self, index: int) -> None:
        if self._accept():
            self.index = max(0, min(index, len(self.fields)))

    def _save(self) -> None:
        if not self._accept():
            return
        if not self.changed:
            self._problem = "There is nothing to save yet. Type over a value that differs."
            return
        try:
            self._box.save(self._card, self.changed)
        except RehearsalError as error:
            self._problem = str(error)
        else:
            self.close(self._box.news())
