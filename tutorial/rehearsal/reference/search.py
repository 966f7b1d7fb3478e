"""Ranks documents against a question.

A document scores for the share of the question that it covers, rare terms counting most, and for
how closely one of its phrases resembles the whole question.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from math import log
from typing import NamedTuple

from rehearsal.reference.terms import SMALL, Terms, plain_words

TITLE, PHRASE, SUMMARY, TEXT = 1.0, 0.85, 0.7, 0.5
"""How well a term is covered, by where the document has it."""
SMALL_WEIGHT = 0.35
OFF_TOPIC = 0.7
FULL_NAME, PART_OF_NAME = 0.9, 0.4
"""How far a card is trusted when it is named in words that the rules also use."""
LEAST_SCORE = 0.5
LEAST_SHARE_OF_BEST = 0.6
MOST_WORDS = 40
LONGEST_WORD = 30


class Document(NamedTuple):
    titles: Sequence[str]
    phrases: Sequence[str] = ()
    summary: str = ""
    text: str = ""
    only_about: str = ""
    is_name: bool = False
    """A card: it should be named, not merely share a word with the question."""


class _Entry(NamedTuple):
    strengths: dict[str, float]
    phrases: list[frozenset[str]]
    topic: frozenset[str]
    is_name: bool


class Index:
    def __init__(
        self, documents: Sequence[Document], synonyms: Mapping[str, Sequence[str]]
    ) -> None:
        self._terms = Terms(synonyms)
        self._entries = [self._entry(document) for document in documents]
        pages = [entry for entry in self._entries if not entry.is_name]
        self._pages = len(pages)
        self._spread = Counter(term for entry in pages for term in entry.strengths)
        texts = [" ".join((*d.titles, *d.phrases, d.summary, d.text)) for d in documents]
        texts += [" ".join(others) for others in synonyms.values()]
        self._spellings = sorted(set(plain_words(" ".join(texts))))
        self._known = SMALL | set(map(self._terms.of_word, self._spellings))

    def rank(self, question: str) -> list[int]:
        """The positions of the documents that fit, best first."""
        spelt = [word[:LONGEST_WORD] for word in plain_words(question)[:MOST_WORDS]]
        asked = frozenset(map(self._understood, spelt))
        if asked <= SMALL:
            return []
        names = {term for term in asked - SMALL if term in self._known and not self._spread[term]}
        scores = [self._score(entry, asked, names) for entry in self._entries]
        least = max(LEAST_SCORE, LEAST_SHARE_OF_BEST * max(scores, default=0))
        fitting = (n for n, score in enumerate(scores) if score >= least)
        return sorted(fitting, key=lambda n: -scores[n])

    def _entry(self, document: Document) -> _Entry:
        of = self._terms.of
        fields = (
            (document.text, TEXT),
            (document.summary, SUMMARY),
            (" ".join(document.phrases), PHRASE),
            (" ".join(document.titles), TITLE),
        )
        strengths = {term: strength for text, strength in fields for term in of(text)}
        phrases = [of(phrase) for phrase in (*document.titles, *document.phrases)]
        return _Entry(strengths, phrases, of(document.only_about), document.is_name)

    def _understood(self, word: str) -> str:
        """The term for a word, or for the known word that it begins or misspells."""
        term = self._terms.of_word(word)
        if term in self._known or len(word) < 4 or not word.isalpha():
            return term
        begun = [known for known in self._spellings if known.startswith(word)]
        alike = [known for known in self._spellings if known[0] == word[0]]
        swapped = [known for known in alike if sorted(known) == sorted(word)]
        close = swapped or begun or get_close_matches(word, alike, n=1, cutoff=0.82)
        return self._terms.of_word(min(close, key=len)) if close else term

    def _weight(self, terms: Iterable[str]) -> float:
        return sum(map(self._rarity, sorted(terms)))

    def _rarity(self, term: str) -> float:
        return SMALL_WEIGHT if term in SMALL else log(2 + self._pages / (1 + self._spread[term]))

    def _score(self, entry: _Entry, asked: frozenset[str], names: set[str]) -> float:
        """`names` are the terms that no page uses, each of which picks out a card by itself."""
        if not entry.is_name:
            on_topic = (not entry.topic or entry.topic & asked) and not names
            return self._fit(entry, asked - names) * (1 if on_topic else OFF_TOPIC)
        if names & entry.strengths.keys():
            return self._fit(entry, asked)
        in_full = any(phrase <= asked for phrase in entry.phrases)
        return self._fit(entry, asked) * (FULL_NAME if in_full else PART_OF_NAME)

    def _fit(self, entry: _Entry, asked: frozenset[str]) -> float:
        shared = asked & entry.strengths.keys()
        if shared <= SMALL:
            return 0
        whole = self._weight(asked)
        covered = sum(self._rarity(term) * entry.strengths[term] for term in sorted(shared)) / whole
        likeness = max(
            2 * self._weight(asked & phrase) / (whole + self._weight(phrase))
            for phrase in entry.phrases
        )
        return covered + likeness
