"""Scores the pages against a question's terms, rare terms counting most.

A page scores for the share of the question that it covers, for its closest way of asking, for its
best single passage, for words in the same order and for a title that the question names.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import log

from rehearsal.reference.pages import Rule
from rehearsal.reference.passages import best_passage, passages
from rehearsal.reference.terms import CHATTER, SMALL, Terms, plain_words

IN_TITLE, IN_ASKED, IN_SUMMARY, IN_TEXT = 3.0, 1.5, 2.0, 0.5
"""What one use of a term counts for, by where the page has it."""
HALF_COVERED = 1.0
"""The count at which a term is half covered."""
LIKENESS, PASSAGE, ORDER, NAMED = 1.0, 0.25, 0.2, 0.2
SMALL_WEIGHT = 0.3
CHATTER_SHARE = 0.7
OFF_TOPIC = 0.6
AS_ASKED = 0.85
"""A question this like one of a page's own is on its topic, whatever words it lacks."""


class _Page:
    def __init__(self, rule: Rule, terms: Terms) -> None:
        def read(texts: Iterable[str]) -> list[list[str]]:
            return [terms.in_order(plain_words(text)) for text in texts]

        texts = passages(rule.text)
        titles, asked = read((rule.title, rule.id)), read(rule.asked)
        summary, body = read([rule.summary]), read(texts)
        self.uses: dict[str, float] = {}
        fields = ((titles[:1], IN_TITLE), (asked, IN_ASKED), (summary, IN_SUMMARY), (body, IN_TEXT))
        for runs, worth in fields:
            for term in (term for run in runs for term in set(run)):
                self.uses[term] = self.uses.get(term, 0) + worth
        for term in titles[1]:
            self.uses.setdefault(term, IN_TITLE)
        self.title = frozenset(titles[0]) - SMALL
        self.phrases = [frozenset(run) for run in (*titles, *asked)]
        passage_terms = map(frozenset, (*summary, *body))
        self.passages = dict(zip((rule.summary, *texts), passage_terms, strict=True))
        self.pairs = {pair for runs, _ in fields for run in runs for pair in neighbours(run)}
        self.topic = terms.of(rule.only_about)


def neighbours(terms: Sequence[str]) -> set[tuple[str, str]]:
    """Neighbours, both with the small words and without."""
    big = [term for term in terms if term not in SMALL]
    return {pair for pair in pairwise(terms) if not SMALL.issuperset(pair)} | set(pairwise(big))


class Ranking:
    def __init__(self, rules: Iterable[Rule], terms: Terms) -> None:
        self._pages = {rule.id: _Page(rule, terms) for rule in rules}
        pages = self._pages.values()
        self.spread = Counter(term for page in pages for term in page.uses)
        """How many pages use each term."""
        self._rarity = {term: self._rarity_of(term) for term in self.spread}
        self._own_subjects = {term for page in pages if len(page.topic) == 1 for term in page.topic}

    def scores(self, terms: Sequence[str]) -> dict[str, float]:
        """Terms that no page uses are left out."""
        known = [term for term in terms if term in self.spread]
        asked, pairs = frozenset(known), neighbours(known)
        return {key: self._score(page, asked, pairs) for key, page in self._pages.items()}

    def answer(self, rule_id: str, terms: Iterable[str]) -> str:
        page = self._pages[rule_id]
        return best_passage(page.passages, page.title, frozenset(terms), self._rarity)

    def _rarity_of(self, term: str) -> float:
        if term in SMALL:
            return SMALL_WEIGHT
        rarity = log(2 + len(self._pages) / (1 + self.spread[term]))
        return rarity * CHATTER_SHARE if term in CHATTER or term.isdigit() else rarity

    def _weight(self, terms: Iterable[str]) -> float:
        return sum(self._rarity[term] for term in sorted(terms))

    def _score(self, page: _Page, asked: frozenset[str], pairs: set[tuple[str, str]]) -> float:
        shared = asked & page.uses.keys()
        if shared <= SMALL:
            return 0
        whole = self._weight(asked)
        covered = sum(
            self._rarity[term] * page.uses[term] / (page.uses[term] + HALF_COVERED)
            for term in sorted(shared)
        )
        likeness = max(
            2 * self._weight(asked & phrase) / (whole + self._weight(phrase))
            for phrase in page.phrases
        )
        passage = max(self._weight(asked & (each | page.title)) for each in page.passages.values())
        score = (
            (covered + PASSAGE * passage) / whole
            + LIKENESS * likeness**2
            + ORDER * len(pairs & page.pairs) / max(len(pairs), 1)
            + NAMED * len(asked & page.title) / max(len(page.title), 1)
        )
        return score if likeness >= AS_ASKED or self._on_topic(page, asked) else score * OFF_TOPIC

    def _on_topic(self, page: _Page, asked: frozenset[str]) -> bool:
        """A page about the AI wants a question about the AI, and the other way round."""
        if page.topic and not page.topic & asked:
            return False
        return asked & self._own_subjects <= page.uses.keys()
