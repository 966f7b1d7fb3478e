"""Reads a question, and finds the pages and cards that answer it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rehearsal.reference import english
from rehearsal.reference.cards import Listed
from rehearsal.reference.pages import Rule
from rehearsal.reference.ranking import Ranking
from rehearsal.reference.spelling import Speller
from rehearsal.reference.terms import CHATTER, SMALL, Terms, plain_words, stem

LEAST_SCORE, SURE_SCORE, EXACT_SCORE = 0.5, 0.7, 1.9
LEAST_SHARE_OF_BEST = 0.6
KNOWN_PER_STRANGE = 4
"""A question needs this many words of the game to outweigh each word that is not."""
COMMON = 3
"""A card's name is an ordinary word too, once more pages than this use it."""


class Found(NamedTuple):
    subjects: list[Rule | Listed]
    """Best first."""
    terms: list[str]
    strange: list[str]
    """The question's words that no page uses and that name no card."""
    sure: bool


class Index:
    def __init__(
        self,
        rules: Mapping[str, Rule],
        cards: Sequence[Listed],
        synonyms: Mapping[str, Sequence[str]],
    ) -> None:
        self._rules = rules
        self._terms = Terms(synonyms)
        self._ranking = Ranking(rules.values(), self._terms)
        self._names = [(name, card) for card in cards for name in self._names_of(card)]
        texts = [" ".join((r.id, r.title, r.summary, r.text, *r.asked)) for r in rules.values()]
        texts += [name for card in cards for name in card.names()]
        self._speller = Speller([*plain_words(" ".join(texts)), *self._terms.spellings])

    def find(self, question: str) -> Found:
        words = self._speller.read(question)
        terms = self._terms.in_order(words)
        name, cards = self._named(frozenset(terms))
        subject = set(terms) - SMALL - CHATTER
        beyond_card = subject - name - self._written_on(cards)
        unknown = set(filter(self._is_strange, beyond_card))
        known = len(subject - unknown)
        if len(unknown) > known:
            return Found([], terms, [], False)
        if cards and subject - name and not self._is_common(name):
            # "When does Chopin leave?" is a question about patrons.
            terms += self._terms.in_order(plain_words(cards[0].deck))
        pages, best = self._pages(terms)
        wants_card = bool(cards) and beyond_card <= unknown and not self._is_page(name, terms, best)
        cards_at = 0 if wants_card else len(pages) if self._is_common(name) else 1
        return Found(
            subjects=[*pages[:cards_at], *cards, *pages[cards_at:]],
            terms=terms,
            strange=list(dict.fromkeys(word for word in words if stem(word) in unknown)),
            sure=(wants_card or best >= SURE_SCORE) and len(unknown) * KNOWN_PER_STRANGE <= known,
        )

    def answer(self, rule: Rule, found: Found) -> str:
        return self._ranking.answer(rule.id, found.terms)

    def _pages(self, terms: Sequence[str]) -> tuple[list[Rule], float]:
        scores = self._ranking.scores(terms)
        best = max(scores.values(), default=0)
        least = max(LEAST_SCORE, LEAST_SHARE_OF_BEST * best)
        ranked = sorted(scores, key=lambda key: -scores[key])
        return [self._rules[key] for key in ranked if scores[key] >= least], best

    def _names_of(self, card: Listed) -> set[frozenset[str]]:
        """A surname will do, if no page uses the word."""
        names = {self._terms.of(name) for name in card.names()}
        last = self._terms.of(card.card.name.rpartition(" ")[2])
        if all(self._is_strange(term) for term in last) and not last <= SMALL | CHATTER:
            names.add(last)
        return {name for name in names if name}

    def _named(self, asked: frozenset[str]) -> tuple[frozenset[str], list[Listed]]:
        """The terms that name a card, and the cards that they name."""
        named = [(name, card) for name, card in self._names if name <= asked]

        def looseness(each: tuple[frozenset[str], Listed]) -> tuple[bool, bool, int]:
            name, card = each
            in_full = any(self._terms.of(whole) <= asked for whole in card.names())
            return not in_full, self._is_common(name), -len(name)

        named.sort(key=looseness)
        cards = {(card.deck, card.card.id): card for _, card in named}
        return named[0][0] if named else frozenset(), list(cards.values())

    def _written_on(self, cards: Sequence[Listed]) -> frozenset[str]:
        lines = [line for card in cards for line in (card.deck, *card.values())]
        return self._terms.of(" ".join((*lines, english.OF_A_CARD)) if cards else "")

    def _is_page(self, name: frozenset[str], terms: Sequence[str], best: float) -> bool:
        """Whether a card's name was meant as the ordinary words that a page has too."""
        if any(term not in self._ranking.spread for term in name):
            return False
        return best >= EXACT_SCORE or (self._is_common(name) and bool(set(terms) - name - SMALL))

    def _is_strange(self, term: str) -> bool:
        return term not in self._ranking.spread and not term.isdigit()

    def _is_common(self, name: frozenset[str]) -> bool:
        return all(self._ranking.spread[term] > COMMON for term in name)
