"""Reads a question, and finds the pages and cards that answer it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rehearsal.reference import english
from rehearsal.reference.answering import Answering, Fit
from rehearsal.reference.cards import Listed
from rehearsal.reference.pages import Answer, Rule
from rehearsal.reference.ranking import Ranking
from rehearsal.reference.terms import CHATTER, SMALL, Speller, Terms, plain_words, stem

LEAST_SCORE, SURE_SCORE, EXACT_SCORE = 0.5, 0.7, 1.9
SURE_FIT, AS_WRITTEN = 0.9, 0.8
"""Of an answer. The second is a likeness to one of its ways of asking."""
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
    answers: Mapping[str, Answer] = {}
    """By page, the written answer that fits best, where one does."""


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
        self._answering = Answering(rules.values(), self._terms)
        self._names = [(name, card) for card in cards for name in self._names_of(card)]
        texts = [" ".join((r.id, r.title, r.summary, r.text, *r.asked)) for r in rules.values()]
        texts += [name for card in cards for name in card.names()]
        spellings = (*self._terms.spellings, *self._answering.spellings)
        self._speller = Speller([*plain_words(" ".join(texts)), *spellings])

    def find(self, question: str) -> Found:
        words = self._speller.read(question)
        terms = self._terms.in_order(words)
        name, cards = self._named(frozenset(terms))
        subject = set(terms) - SMALL - CHATTER
        beyond_card = subject - name - self._written_on(cards)
        unknown = set(filter(self._is_strange, beyond_card - self._answering.known))
        known = len(subject - unknown)
        if len(unknown) > known:
            return Found([], terms, [], False)
        if cards and subject - name and not self._is_common(name):
            # "When does Chopin leave?" is a question about patrons.
            terms += self._terms.in_order(plain_words(cards[0].deck))
        scores = self._ranking.scores(terms)
        best, fits = max(scores.values(), default=0), self._answering.fits(terms, scores)
        pages = self._pages(fits, scores)
        fit = fits[pages[0].id] if pages else Fit(0, 0, None)
        answered = fit.likeness >= AS_WRITTEN and bool(set(terms) - name)
        wants_card = bool(cards) and beyond_card <= unknown and not answered
        wants_card = wants_card and english.OF_A_RULE.isdisjoint(terms)
        wants_card = wants_card and not self._is_page(name, terms, best)
        fitting = wants_card or best >= SURE_SCORE or fit.score >= SURE_FIT
        cards_at = 0 if wants_card else len(pages) if self._is_common(name) else 1
        return Found(
            subjects=[*pages[:cards_at], *cards, *pages[cards_at:]],
            terms=terms,
            strange=list(dict.fromkeys(word for word in words if stem(word) in unknown)),
            sure=fitting and len(unknown) * KNOWN_PER_STRANGE <= known,
            answers={key: each.answer for key, each in fits.items() if each.answer},
        )

    def answer(self, rule: Rule, found: Found) -> str:
        """The written answer that fits, or the summary. A page with none gives its best passage."""
        if not rule.answers:
            return self._ranking.answer(rule.id, found.terms)
        written = found.answers.get(rule.id)
        return written.text if written else rule.summary

    def _pages(self, fits: Mapping[str, Fit], whole: Mapping[str, float]) -> list[Rule]:
        """By their best answers. A page that fits exactly as a whole is always among them."""
        scores = {key: fit.score for key, fit in fits.items()}
        least = max(LEAST_SCORE, LEAST_SHARE_OF_BEST * max(scores.values(), default=0))
        ranked = sorted(scores, key=lambda key: -scores[key])
        kept = (key for key in ranked if scores[key] >= least or whole[key] >= EXACT_SCORE)
        return [self._rules[key] for key in kept]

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

        def looseness(each: tuple[frozenset[str], Listed]) -> tuple[bool, bool, int, int]:
            name, card = each
            in_full = any(self._terms.of(whole) <= asked for whole in card.names())
            unwritten = asked - SMALL - self._written_on([card])
            return not in_full, self._is_common(name), -len(name), len(unwritten)

        named.sort(key=looseness)
        cards = {(card.deck, card.card.id): card for _, card in named}
        return named[0][0] if named else frozenset(), list(cards.values())

    def _written_on(self, cards: Sequence[Listed]) -> frozenset[str]:
        lines = [line for card in cards for line in (card.deck, card.card.id, *card.values())]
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
