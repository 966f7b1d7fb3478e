"""Scores the pages' written answers against a question's terms, rare terms counting most.

An answer scores for the share of the question that it covers, for its closest way of asking, for
words in the same order, and for how well its whole page fits.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest
from math import log
from typing import NamedTuple

from rehearsal.reference.pages import Answer, Rule
from rehearsal.reference.ranking import neighbours
from rehearsal.reference.terms import CHATTER, POINTED, SMALL, Terms, plain_words

IN_ASKED, IN_TEXT, IN_TITLE = 1.0, 1.0, 0.5
"""What one use of a term counts for, by where the answer has it."""
HALF_COVERED = 1.1
"""The count at which a term is half covered."""
LIKENESS, EXACT, SECOND, STATED, ORDER, PAGE = 0.25, 0.5, 0.3, 0.25, 0.2, 0.25
SMALL_SHARE, POINTED_SHARE, CHATTER_SHARE = 0.35, 0.6, 0.55
UNASKED = 0.6
"""What a term of a way of asking counts against it, if the question lacks that term."""
OFF_TOPIC, WHOLE_PAGE, NAMED_PAGE = 0.6, 0.8, 1.6
"""What a score is multiplied by."""
ALL_SMALL_LIKENESS = 0.9
"""A question of small words alone must be this like a way of asking."""
SHORTLIST = 40


class Fit(NamedTuple):
    score: float
    likeness: float
    """To the closest way of asking: 1 if their terms are the same."""
    answer: Answer | None
    """None if the page as a whole fits better than any of its answers."""


class _Entry(NamedTuple):
    page: str
    answer: Answer | None
    asked: list[list[str]]
    text: list[str]


class Answering:
    def __init__(self, rules: Iterable[Rule], terms: Terms) -> None:
        self._terms = terms
        self.spellings: list[str] = []
        self._entries: list[_Entry] = []
        self._covers: dict[str, dict[int, float]] = defaultdict(dict)
        """By term, how well each entry covers it."""
        self._topics: dict[str, str] = {}
        """The pages that are about one thing only, such as the AI."""
        self._names: dict[str, set[frozenset[str]]] = {}
        for rule in rules:
            self._add_page(rule)
        self.known = frozenset(self._covers)
        self._rarity = {term: self._rarity_of(term) for term in self.known}

    def fits(self, terms: Sequence[str], page_scores: Mapping[str, float]) -> dict[str, Fit]:
        """The best fit on each page that has one. Terms that no answer uses are left out."""
        known = [term for term in terms if term in self.known]
        asked, pairs = frozenset(known), neighbours(known)
        whole = self._weight(asked)
        covered: dict[int, float] = defaultdict(float)
        for term in sorted(asked):
            for at, share in self._covers[term].items():
                covered[at] += self._rarity[term] * share / whole
        shortlist = {at for term in asked - SMALL or asked for at in self._covers[term]}
        fits: dict[str, Fit] = {}
        for at in nlargest(SHORTLIST, sorted(shortlist), key=covered.__getitem__):
            entry = self._entries[at]
            alike = [self._likeness(asked, whole, run) for run in entry.asked]
            likeness, second = nlargest(2, (*alike, 0, 0))
            if asked <= SMALL and likeness < ALL_SMALL_LIKENESS:
                continue
            in_order = pairs & set().union(*map(neighbours, (*entry.asked, entry.text)))
            score = (
                covered[at]
                + LIKENESS * likeness**2
                + EXACT * likeness**8
                + SECOND * second
                + STATED * self._weight(asked.intersection(entry.text)) / whole
                + ORDER * len(in_order) / max(len(pairs), 1)
                + PAGE * page_scores[entry.page]
            ) * self._aptness(entry, at, asked)
            if entry.page not in fits or score > fits[entry.page].score:
                fits[entry.page] = Fit(score, likeness, entry.answer)
        return fits

    def _add_page(self, rule: Rule) -> None:
        """A page without written answers competes with all its text."""
        names = [self._read(rule.title), self._read(rule.id)]
        self._names[rule.id] = set(map(frozenset, names))
        if len(topic := self._read(rule.only_about)) == 1:
            self._topics[rule.id] = topic[0]
        asked = [] if rule.answers else list(map(self._read, rule.asked))
        text = rule.summary if rule.answers else f"{rule.summary} {rule.text}"
        self._add(_Entry(rule.id, None, [*names, *asked], self._read(text)), names[0])
        for answer in rule.answers:
            asked = list(map(self._read, answer.asked))
            self._add(_Entry(rule.id, answer, asked, self._read(answer.text)), names[0])

    def _add(self, entry: _Entry, title: Sequence[str]) -> None:
        uses: dict[str, float] = defaultdict(float)
        for runs, worth in ((entry.asked, IN_ASKED), ([entry.text], IN_TEXT), ([title], IN_TITLE)):
            for term, count in Counter(term for run in runs for term in set(run)).items():
                uses[term] += worth * count
        for term, use in uses.items():
            self._covers[term][len(self._entries)] = use / (use + HALF_COVERED)
        self._entries.append(entry)

    def _read(self, text: str) -> list[str]:
        words = plain_words(text)
        self.spellings += words
        return self._terms.in_order(words)

    def _rarity_of(self, term: str) -> float:
        """A term that answers use only in passing counts for less than one they dwell on."""
        covers = self._covers[term].values()
        rarity = log(2 + len(self._entries) / (1 + len(covers))) * sum(covers) / len(covers)
        if term in SMALL:
            return rarity * (POINTED_SHARE if term in POINTED else SMALL_SHARE)
        return rarity * CHATTER_SHARE if term in CHATTER or term.isdigit() else rarity

    def _weight(self, terms: Iterable[str]) -> float:
        return sum(self._rarity[term] for term in sorted(terms))

    def _likeness(self, asked: frozenset[str], whole: float, phrase: Sequence[str]) -> float:
        shared = self._weight(asked.intersection(phrase))
        unasked = self._weight(set(phrase) - asked)
        return 2 * shared / (whole + shared + UNASKED * unasked)

    def _aptness(self, entry: _Entry, at: int, asked: frozenset[str]) -> float:
        """A page's name wants its summary. A question about the AI wants an answer about the AI."""
        if entry.answer is None and asked in self._names[entry.page]:
            return NAMED_PAGE
        topic = self._topics.get(entry.page)
        strays = topic is not None and topic not in asked
        misses = any(at not in self._covers[each] for each in asked & set(self._topics.values()))
        return (OFF_TOPIC if strays or misses else 1) * (1 if entry.answer else WHOLE_PAGE)
