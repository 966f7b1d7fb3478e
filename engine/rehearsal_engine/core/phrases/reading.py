"""One phrase, read against the moves of one decision."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from rehearsal_engine.core.content.stand_ins import cards_in
from rehearsal_engine.core.phrases import english
from rehearsal_engine.core.phrases.english import (
    FILLER,
    GAINING,
    NEUTRAL,
    SUPERLATIVES,
    phrases,
    split,
)
from rehearsal_engine.core.phrases.meaning import Meaning
from rehearsal_engine.core.phrases.terms import Term, rejoined, respelled, reworded, terms

if TYPE_CHECKING:
    from rehearsal_engine.core.game import AnyGame


class Reading:
    """A move is meant only if it explains every term of the phrase, and one points to it."""

    def __init__(self, game: AnyGame, text: str) -> None:
        vocabulary = game.rules.vocabulary
        self.legal = [Meaning(game, move) for move in game.legal_moves()]
        self.refused = [Meaning(game, move, why) for move, why in game.refusals()]
        if len({each.move.verb for each in self.legal}) == 1 and not self.refused:
            _number(self.legal)
        every = self.legal + self.refused
        pointing = {word for each in every for word in each.says}
        prompt = set(reworded(split(game.rules.prompt(game).text), vocabulary))
        setting = (prompt - vocabulary.action_words - GAINING - {"or", *SUPERLATIVES}) | NEUTRAL
        setting -= pointing | {word for word in SUPERLATIVES for m in every if m.scale(word)}
        at_hand = {word for phrase in pointing for word in phrase.split()}
        self._of_game = at_hand | prompt | vocabulary.action_words | _card_words(game.content)
        known = vocabulary.words | self._of_game
        words = [respelled(word, known, at_hand) for word in rejoined(split(text), at_hand)]
        idioms = pointing.union(
            NEUTRAL, GAINING, phrases(english.PARTING), *(each.allows for each in every)
        )
        said = terms(reworded(words, vocabulary, game.pending.kind), vocabulary, idioms)
        said = [term for term in said if term.number is not None or term.word not in setting]
        self.said, self.ruled_out = _apart(said, pointing | setting)

    def meant(self) -> list[Meaning]:
        """The legal moves that fit, or failing those the refused ones."""
        said = self.said
        fitting = [each for each in self._explaining() if each.spelled_out(said)]
        words = {term.word for term in said if term.number != 0}
        named = [each.whole for each in fitting if each.whole and each.whole <= words]
        fitting = [
            each
            for each in fitting
            if not each.whole
            or each.whole in named
            or not any(each.whole & words <= whole for whole in named)
        ]
        legal = [each for each in fitting if not each.why]
        for term in said:
            legal = _extremes(legal, term.word)
        if len(legal) == 1 and self.ruled_out and self._rules_out(legal[0]):
            return []
        return legal or [each for each in fitting if each.why]

    def refusal(self) -> Meaning | None:
        """A refused move that the phrase names with more besides, as in "place 4 salon"."""
        strays = self.strays()
        verbs = {t.word for t in self.said for m in self.legal + self.refused if t.word in m.called}
        for each in self.refused:
            subject = [t for t in self.said if t.word not in each.called and each.pointed_to([t])]
            named = [term for term in subject if term in strays and not each.unexplained([term])]
            if Term(each.move) in self.said or (named and verbs <= each.called | each.allows):
                return each
        return next((each for each in self.refused if each.exceeded_by(self.said)), None)

    def near(self) -> list[Meaning]:
        """The legal moves that the phrase falls short of, or would fit but for an unknown word."""
        if english.is_negated(" ".join(term.word for term in self.said)):
            return []
        unknown = self.unknown()
        said = [term for term in self.said if term not in unknown]
        if any(term.word in english.CONTRARY for term in unknown):
            return []
        near = [each for each in self.legal if not each.unexplained(said) and each.pointed_to(said)]
        return [each for each in near if each.spelled_out(said)] or near

    def first_step(self) -> Meaning | None:
        """The move that must come before the one named, as the market comes before buying."""
        words = {term.word for term in self.said}
        found = [m for m in self.legal if words & phrases(m.facts.leads_to)]
        return found[0] if len(found) == 1 else None

    def unknown(self) -> list[Term]:
        """The strays that are no word of the game."""
        return [term for term in self.strays() if term.word and term.word not in self._of_game]

    def strays(self) -> list[Term]:
        """The terms that are true of no legal move."""
        return [term for term in self.said if all(each.unexplained([term]) for each in self.legal)]

    def contradicts(self, move: str) -> bool:
        """Whether the phrase gives other amounts than `move` has, or says the opposite."""
        meaning = next(each for each in self.legal if each.move == move)
        counted = {term.word for term in meaning.amounts}
        opposed = GAINING | phrases(english.DECLINING)
        return any(
            term.word in opposed or (term.number is not None and term.word in counted)
            for term in meaning.unexplained(self.said)
        )

    def _explaining(self) -> list[Meaning]:
        every = self.legal + self.refused
        return [m for m in every if not m.unexplained(self.said) and m.pointed_to(self.said)]

    def _rules_out(self, meaning: Meaning) -> bool:
        return any(meaning.pointed_to([term]) for term in self.ruled_out)


def _number(menu: Sequence[Meaning]) -> None:
    """Lets "the second one" point to a move of a short menu."""
    ordinals = set(english.ORDINALS)
    if len(menu) <= len(ordinals) and all(
        ordinals.isdisjoint(each.says | each.allows) for each in menu
    ):
        for meaning, ordinal in zip(menu, english.ORDINALS, strict=False):
            meaning.says |= {ordinal}


def _apart(said: list[Term], nameable: set[str]) -> tuple[list[Term], list[Term]]:
    """Splits "the wood, not the metal" in two. Any other "not" stays, and no move explains it."""
    if Term("not") not in said:
        return said, []
    at = said.index(Term("not"))
    tail = [term for term in said[at + 1 :] if term.word not in FILLER]
    if said[at - 1 : at] == [Term(",")] and tail and all(t.word in nameable for t in tail):
        return said[:at], tail
    return said, []


def _extremes(meanings: Sequence[Meaning], word: str) -> list[Meaning]:
    """Those that no other beats, if `word` is a superlative. Counts compete within their kind."""

    def beats(one: Meaning, other: Meaning) -> bool:
        scale = one.scale(word)
        if not scale or scale != other.scale(word):
            return False
        if scale == "count" and _kind(one) != _kind(other):
            return False
        pairs = zip(one.facts.scales[scale], other.facts.scales[scale], strict=True)
        leads = [(mine - its) * SUPERLATIVES[word][1] for mine, its in pairs]
        return min(leads) >= 0 and max(leads) > 0

    return [each for each in meanings if not any(beats(other, each) for other in meanings)]


def _kind(meaning: Meaning) -> list[str]:
    return [word for word in meaning.move.split() if any(char.isalpha() for char in word)]


def _card_words(content: Any) -> set[str]:
    """The words in every card's name, so that one which is not on offer is not taken for a slip."""
    return set(split(" ".join(card.name for card in cards_in(content))))
