"""Things that anyone may look up at any time: the rules, and what a card says."""

from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from rehearsal.reference import Reference, Rule
from rehearsal_engine.core.content import Card
from rehearsal_engine.core.content.sources import Detail, details, find_card
from rehearsal_engine.core.content.stand_ins import cards_in, is_whole, known_details, real_names
from rehearsal_engine.core.rules import AnyRules
from rehearsal_engine.core.words import words

SOURCE_MEANINGS = {
    "printed": "stated in the publisher's booklet",
    "derived": "follows from the booklet's examples",
    "reported": "from public summaries of the rules",
    "owner": "typed in from your own box",
    "stand-in": "our own value, not the published one",
}


class CardSheet(NamedTuple):
    id: str
    name: str
    deck: str
    details: list[Detail]
    partial: bool = False
    """Its stand-ins are left out."""

    @property
    def sources(self) -> dict[str, str]:
        """What each source named on this card means."""
        used = {detail.source for detail in self.details}
        return {source: text for source, text in SOURCE_MEANINGS.items() if source in used}


class Lookup:
    def __init__(
        self, rules: AnyRules, content: Any, pack: Path | None = None, real_box: bool = False
    ) -> None:
        self.rules, self.content, self.pack, self.real_box = rules, content, pack, real_box

    @cached_property
    def reference(self) -> Reference:
        return Reference.load(self.rules.name, self.content, self.pack, self.real_box)

    def rule_for(self, rule: str = "", place: str = "") -> Rule | None:
        return self.reference.rule(rule) or next(iter(self.reference.for_place(place)), None)

    def card(self, card: str) -> CardSheet | None:
        found = find_card(self.content, card)
        if found is None or card not in self._called:
            return None
        deck, item = found
        values = [_readable(item, e) for e in (known_details if self.real_box else details)(item)]
        partial = self.real_box and not is_whole(item)
        return CardSheet(card, self._called[card], deck.replace("_", " "), values, partial)

    def card_called(self, name: str) -> CardSheet | None:
        """The card that `name` fits best, allowing for part of a name or a typo."""
        asked = " ".join(words(name))
        partly = [known for known in self._names if asked and f" {asked}" in f" {known}"]
        close = get_close_matches(asked, self._names, n=1, cutoff=0.75)
        fitting = sorted(partly, key=len) + close
        return self.card(self._names[fitting[0]]) if fitting else None

    @cached_property
    def _called(self) -> dict[str, str]:
        """The name of each card that can be looked up, by id."""
        if self.real_box:
            return real_names(self.content)
        return {card.id: card.name for card in cards_in(self.content)}

    @cached_property
    def _names(self) -> dict[str, str]:
        names = {" ".join(words(name)): card for card, name in reversed(self._called.items())}
        return names | {" ".join(words(card)): card for card in self._called}


def _readable(card: Card, detail: Detail) -> Detail:
    """A value written in a game's vocabulary, such as a power, can put itself into words."""
    in_words = getattr(getattr(card, detail.field, None), "in_words", None)
    field = detail.field.replace("_", " ").replace(".", " ").capitalize()
    return Detail(field, in_words() if in_words else detail.value, detail.source)
