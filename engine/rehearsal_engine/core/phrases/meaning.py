"""All that can truly be said of one move, gathered from what the engine knows of it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rehearsal_engine.core.content.sources import Card, find_card
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.phrases import english
from rehearsal_engine.core.phrases.english import FILLER, GAINING, SUPERLATIVES, phrases, split
from rehearsal_engine.core.phrases.terms import Term, reworded, terms

if TYPE_CHECKING:
    from rehearsal_engine.core.game import AnyGame


class Meaning:
    """A legal move, or with `why` a refused one."""

    def __init__(self, game: AnyGame, move: Move, why: str = "") -> None:
        self.move, self.why = move, why
        self._vocabulary = vocabulary = game.rules.vocabulary
        choice = None if why else game.rules.choice(game, move)
        self.label = choice.label if choice else game.rules.refusal_label(game, move)
        card = _card(game, [choice.card] if choice else [*map(str, move.args), *move.split()[1:]])
        self.verb = verb = vocabulary.verb(game.pending.kind, move.verb)
        self.facts = facts = vocabulary.facts(game, move, card)

        name = card.name.removeprefix(f"{card.id.upper()} ") if card else ""
        self.name = " ".join(word for word in self._words(name) if word != ",")
        own = " ".join(word for word in move.split() if not card or word != card.id)
        label = self.label if facts.label is None else facts.label
        stated = self._terms(f"{label.replace(name, ',') if name else label}, {facts.says}")
        parts = {*self.name.split(), self.name.replace(" ", ""), *(split(card.id) if card else ())}
        parts = {part for part in parts - vocabulary.action_words if not part.isdecimal()}
        named = {term.word for term in (*stated, *self._terms(own))} | parts | {self.name}
        named -= FILLER | GAINING | {"", "or", "no", "not"}
        self.called = phrases(f"{verb.says} {facts.called}") | (phrases(move.verb) - GAINING)
        self.says = named | self.called
        """The words that point to it."""
        for word in self.says & vocabulary.related.keys():
            self.says |= phrases(vocabulary.related[word])

        aside = self._terms(facts.allows)
        self.allows = (
            FILLER | phrases(verb.allows) | {term.word for term in aside if not term.number}
        )
        self.allows |= frozenset() if verb.gives_up else GAINING
        self.amounts = {term for term in (*stated, *aside) if term.word and term.number is not None}
        self.amounts |= {Term(word, 0) for word in phrases(facts.none_of) - self.says}
        numbers = facts.numbers
        if numbers is None:
            numbers = [int(word) for word in split(own) if word.isdecimal()]
            numbers = numbers or [int(code) for code in re.findall(r" [a-z](\d+)$", move)]
        self.numbers = [*numbers] or [term.number for term in stated if term.number is not None]
        self.whole = phrases(facts.whole) or frozenset(filter(None, [self.name]))

    def unexplained(self, said: Sequence[Term]) -> list[Term]:
        """The terms that are not true of this move."""
        numbers, left = self.numbers[:], []
        for term in said:
            if not term.word and term.number in numbers:
                numbers.remove(term.number)
            elif not self._explains(term):
                left.append(term)
        return left

    def exceeded_by(self, said: Sequence[Term]) -> bool:
        """Whether the phrase names this move, but with a larger amount."""
        least = {term.word: term.number or 0 for term in self.amounts}
        extra = self.unexplained(said)
        more = all(0 < least.get(term.word, 0) < (term.number or 0) for term in extra)
        return bool(extra) and more and self.spelled_out(said)

    def _explains(self, term: Term) -> bool:
        if term.number is not None:
            return term in self.amounts
        return term.word in self.says or term.word in self.allows or bool(self.scale(term.word))

    def scale(self, word: str) -> str:
        """The scale on which a superlative measures this move, if it does."""
        if word not in SUPERLATIVES or word in self.says or word in self.allows:
            return ""
        return next((s for s in SUPERLATIVES[word][0].split() if s in self.facts.scales), "")

    def pointed_to(self, said: Sequence[Term]) -> bool:
        return any(
            term.word in self.says
            or self.scale(term.word) not in ("", "count")
            or (not term.word and term.number in self.numbers)
            for term in said
        )

    def spelled_out(self, said: Sequence[Term]) -> bool:
        """Whether all was said that must be, for this move to be meant."""
        words = [term.word for term in said if term.number != 0]
        facts = self.facts
        if self.verb.must_be_said and self.called.isdisjoint(words):
            return False
        if facts.needs and phrases(facts.needs).isdisjoint(words):
            return False
        if "only" in words and facts.whole and not self.whole <= set(words):
            return False
        return [word for word in words if word in facts.order] == list(facts.order)

    def _words(self, text: str) -> list[str]:
        return reworded(english.split(text), self._vocabulary)

    def _terms(self, text: str) -> list[Term]:
        return terms(self._words(text), self._vocabulary)


def _card(game: AnyGame, ids: Sequence[str]) -> Card | None:
    return next((found[1] for each in ids if (found := find_card(game.content, each))), None)
