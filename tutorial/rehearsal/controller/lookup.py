"""Things that anyone may look up at any time: the rules, and what a card says."""

from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from rehearsal.reference import Reference, Rule
from rehearsal_engine.core.content import Card
from rehearsal_engine.core.content.sources import Detail, details, find_card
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

    @property
    def sources(self) -> dict[str, str]:
        """What each source named on this card means."""
        used = {detail.source for detail in self.details}
        return {source: text for source, text in SOURCE_MEANINGS.items() if source in used}


class Lookup:
    def __init__(self, rules: AnyRules, content: Any, pack: Path | None = None) -> None:
        self.rules, self.content, self.pack = rules, content, pack

    @cached_property
    def reference(self) -> Reference:
        return Reference.load(self.rules.name, self.content, self.pack)

    def rule_for(self, rule: str = "", place: str = "") -> Rule | None:
        return self.reference.rule(rule) or next(iter(self.reference.for_place(place)), None)

    def card(self, card: str) -> CardSheet | None:
        found = find_card(self.content, card)
        if found is None:
            return None
        values = [_readable(found[1], each) for each in details(found[1])]
        return CardSheet(card, found[1].name, found[0].replace("_", " "), values)

    def card_called(self, name: str) -> CardSheet | None:
        """The card that `name` fits best, allowing for part of a name or a typo."""
        asked = " ".join(words(name))
        partly = [known for known in self._names if asked and f" {asked}" in f" {known}"]
        close = get_close_matches(asked, self._names, n=1, cutoff=0.75)
        fitting = sorted(partly, key=len) + close
        return self.card(self._names[fitting[0]]) if fitting else None

    @cached_property
    def _names(self) -> dict[str, str]:
        parts = (getattr(self.content, part) for part in self.content.__struct_fields__)
        cards: list[Card] = [c for part in parts if isinstance(part, dict) for c in part.values()]
        names = {" ".join(words(card.name)): card.id for card in reversed(cards)}
        return names | {" ".join(words(card.id)): card.id for card in cards}


def _readable(card: Card, detail: Detail) -> Detail:
    """A value written in a game's vocabulary, such as a power, can put itself into words."""
    in_words = getattr(getattr(card, detail.field, None), "in_words", None)
    field = detail.field.replace("_", " ").replace(".", " ").capitalize()
    return Detail(field, in_words() if in_words else detail.value, detail.source)
