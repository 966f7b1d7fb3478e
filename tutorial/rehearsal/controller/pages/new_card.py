"""The form for a card that a deck lacks."""

from collections.abc import Callable
from dataclasses import replace

from rehearsal.controller.corrections import Box
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import Field, Page
from rehearsal.controller.pages.card_form import CardForm, use_pack
from rehearsal.controller.reply import Reply
from rehearsal.packs import Form, FormField, blank_form, new_card_problem
from rehearsal.scene import Span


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
