"""Turns typed names into cards. A name we do not know is a card of the owner's that we lack."""

import re
from collections.abc import Sequence
from functools import cached_property

from rehearsal_engine.core.companion import BadAnswer, Memory, answers
from rehearsal_engine.core.content import Card
from rehearsal_engine.core.content.shapes import squashed
from rehearsal_engine.core.content.sources import STAND_IN
from rehearsal_engine.core.words import fold, words
from rehearsal_engine.luthier.model.content import Content

LETTERS = {"performances": "P", "repairs": "R"}
"""These decks go by the number printed on each card."""
MAX_NAME = 60


def name_of(content: Content, card: str) -> str:
    """Never the title of a numbered card, which is our own invention."""
    if re.fullmatch(r"[pr][0-9]+", card):
        return card.upper()
    return content.name(card) if card in content.cards else card


class Names:
    """The cards of one deck, by name."""

    def __init__(self, content: Content, memory: Memory, part: str) -> None:
        self.content, self.part, self._memory = content, part, memory
        self.deck: dict[str, Card] = getattr(content, part)
        self.typed = memory.cards(part)

    def suggestions(self) -> list[str]:
        """The names known to be in the real box."""
        if self.part in LETTERS:
            return []
        real = [key for key, card in self.deck.items() if card.source_of("name") != STAND_IN]
        return sorted({name_of(self.content, card) for card in (*real, *self.typed)})

    def suggestions_for(self, field: str, tags: Sequence[str]) -> list[str]:
        """Leaves out cards of another era or family. A name gives its family away."""

        def fits(name: str) -> bool:
            card = self._named(name)
            tag = self._memory.known(self.part, card, field)
            if tag is None and field == "family":
                tag = getattr(self.deck.get(card), field, None)
            return tag is None or tag in tags

        return list(filter(fits, self.suggestions()))

    def one(self, text: str) -> str:
        found = self._numbered(text) if self.part in LETTERS else [self._named(text)]
        if len(found) != 1 or len(answers.entries(text)) != 1:
            raise BadAnswer("Name just one card.")
        return found[0]

    def many(self, text: str) -> list[str]:
        if self.part in LETTERS:
            return self._numbered(text)
        if not re.search(r"[,;]", text) and len(words(text)) > 1:
            return self._run_together(words(text))
        return [self._named(entry) for entry in answers.entries(text)]

    @cached_property
    def _by_name(self) -> dict[str, str]:
        keys = [*self.typed, *self.deck]
        found = {squashed(key): key for key in keys}
        return found | {squashed(name_of(self.content, key)): key for key in reversed(keys)}

    def _named(self, text: str) -> str:
        if not squashed(text):
            raise BadAnswer("Type the name on the card.")
        if len(text) > MAX_NAME:
            raise BadAnswer(f"That is too long for a name: the most is {MAX_NAME} characters.")
        return self._by_name.get(squashed(text), text.strip(" ,;"))

    def _run_together(self, typed: list[str]) -> list[str]:
        """Without commas, only names we already know can be told apart."""
        found = []
        while typed:
            sizes = range(len(typed), 0, -1)
            size = next((n for n in sizes if "".join(typed[:n]) in self._by_name), 0)
            if not size:
                raise BadAnswer("Put a comma after each name, even if there is only one.")
            found.append(self._by_name["".join(typed[:size])])
            typed = typed[size:]
        return found

    def _numbered(self, text: str) -> list[str]:
        letter = LETTERS[self.part].lower()
        found = []
        for word in re.findall(r"[^\s,;.]+", re.sub(rf"\b{letter}[ -]|\band\b", "", fold(text))):
            number = re.fullmatch(rf"[{letter}#]?0*([1-9][0-9]?)", word)
            if not number:
                raise BadAnswer(f"“{word}” is not a card number such as {letter.upper()}7.")
            if letter + number[1] in found:
                raise BadAnswer(f"{letter.upper()}{number[1]} is there twice.")
            found.append(letter + number[1])
        return found
