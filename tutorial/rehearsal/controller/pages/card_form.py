"""The forms in which a card's values are corrected, or a card that a deck lacks is added."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from rehearsal.controller.corrections import Box
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import Button, Field, Item, Page, Prose
from rehearsal.controller.reply import Reply
from rehearsal.controller.typed import is_named
from rehearsal.packs import Form, FormField, blank_form, new_card_problem, say_back
from rehearsal.scene import Span
from rehearsal_engine import RehearsalError

SOURCE_TONES = {
    "printed": "good",
    "derived": "blue",
    "reported": "teal",
    "owner": "gold",
    "stand-in": "orange",
}
_ASK = "? lists wordings"
_SAVES = "Only the values marked “yours” are saved."


def source_span(source: str) -> Span:
    return Span(source, SOURCE_TONES[source], f"({source})")


class CardForm:
    """Each value of a card. Those that are typed, or accepted as they are, become the owner's."""

    def __init__(
        self, box: Box, key: str, then: Callable[[str], Reply | None], command: str = ""
    ) -> None:
        """`then` hears what was saved. `command` begins a correction that is typed as one line."""
        self._box, self._key, self._then, self._command = box, key, then, command
        self._changed: dict[str, str] = {}
        self._warned = False
        self._listed: list[str] = []

    def page(self, nav: Navigator) -> Page:
        form, save = self._form(), partial(self._save, nav)
        last = form.fields[-1]
        how = f"{self._command}{form.key}: {last.label.lower()} = {last.value}"
        return Page(
            form.title,
            [Prose(each, lead="- ") for each in self._listed]
            or [Prose(each) for each in _understood(self._box, self._key, self._changed)],
            items=[Item("Save to my pack", save, _SAVES, verb="save", submits=True)],
            fields=[self._field(each) for each in form.fields],
            buttons=[
                Button("ctrl+s", "save", save),
                Button("escape", "back", partial(self._leave, nav)),
            ],
            about="as it is in your box",
            said=form.title,
            one_line=f"Correct a value like this, with | between several. {how}",
        )

    def _form(self) -> Form:
        return self._box.form(self._key)

    def _problem(self, field: str, text: str) -> str:
        return self._box.problem(self._key, field, text)

    def _write(self, nav: Navigator) -> str:
        return save_values(nav, self._box, self._key, self._changed)

    def _field(self, field: FormField) -> Field:
        def accept(text: str) -> None:
            self._listed = _wordings(self._box, self._key, field.name, text)
            if self._listed:
                raise RehearsalError("The wordings are above. Now type what your card says.")
            if problem := self._problem(field.name, text):
                raise RehearsalError(problem)
            self._changed[field.name], self._warned = text, False

        mine = field.name in self._changed
        more = f" ({_ASK})" * bool(field.suggestions)
        note = Span("✓ yours", "gold") if mine else source_span(field.source)
        return Field(
            field.label,
            self._changed.get(field.name, field.value),
            accept,
            field.choices,
            f"Expected: {field.example}{more}\n{field.help}",
            note._replace(text=note.text.ljust(max(map(len, SOURCE_TONES)))),
            suggestions=field.suggestions,
            verb="same as mine",
            was=field.value,
        )

    def _save(self, nav: Navigator) -> Reply | None:
        if not self._changed:
            raise RehearsalError("There is nothing to save yet. Type over a value that differs.")
        told = self._write(nav)
        nav.back()
        return self._then(told)

    def _leave(self, nav: Navigator) -> None:
        if self._changed and not self._warned:
            self._warned = True
            raise RehearsalError("Not saved yet. Save your values, or go back again to drop them.")
        nav.back()


def _wordings(box: Box, key: str, field: str, text: str) -> list[str]:
    """What `?` asks for: the field's phrases, or those with the words before the `?`."""
    if not text.strip().endswith("?") or not box.problem(key, field, text):
        return []
    every = [each for one in box.form(key).fields if one.name == field for each in one.suggestions]
    return [each for each in every if is_named(text, each)] or every


def save_values(nav: Navigator, box: Box, key: str, values: Mapping[str, str]) -> str:
    for field, text in values.items():
        if wordings := _wordings(box, key, field, text):
            raise RehearsalError(f"Nothing was saved. You can write: {' | '.join(wordings)}")
        if problem := box.problem(key, field, text):
            raise RehearsalError(f"Nothing was saved. {problem}")
    understood = _understood(box, key, values)
    box.save(key, values)
    use_pack(nav, box)
    return "\n\n".join((f"Saved {box.form(key).title}. {box.news()}", *understood))


def use_pack(nav: Navigator, box: Box) -> None:
    """Saving may have made a pack, which new games then use."""
    nav.pack = box.pack if nav.game == box.rules.name else nav.pack


def _understood(box: Box, key: str, values: Mapping[str, str]) -> list[str]:
    said = (say_back(box.rules, box.content, key, field, text) for field, text in values.items())
    return [f"Understood as: {' '.join(each.splitlines())}" for each in said if each]


class NewCardForm(CardForm):
    def __init__(self, box: Box, deck: str, name: str, then: Callable[[str], Reply | None]) -> None:
        # Any card of the deck will do for saying back how a value was understood.
        super().__init__(box, next(iter(getattr(box.content, deck))), then)
        self._deck = deck
        self._changed["name"] = name

    def page(self, nav: Navigator) -> Page:
        page = super().page(nav)
        add = page.items[0]._replace(detail="What you leave empty, the card does not have.")
        return replace(page, items=[add._replace(label="Add to my pack")], one_line=None)

    def _form(self) -> Form:
        return blank_form(self._box.rules, self._deck)

    def _problem(self, field: str, text: str) -> str:
        return new_card_problem(self._box.rules, self._box.content, self._deck, field, text)

    def _field(self, field: FormField) -> Field:
        shown = super()._field(field)
        if field.name in self._changed:
            return shown
        return shown._replace(note=Span("needed" if field.required else "optional", "soft"))

    def _write(self, nav: Navigator) -> str:
        box = self._box
        box.add(self._deck, self._changed)
        use_pack(nav, box)
        return f"Added {self._changed['name']}. {box.news()}"
