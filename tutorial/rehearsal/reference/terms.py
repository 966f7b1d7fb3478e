"""Reduces English to the terms that the search compares, and mends its typing."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache

from rehearsal.reference import english
from rehearsal_engine.core.words import fold

_WORD = re.compile(r"[^\W_]+")
_JOINERS = re.compile(r"['’]s\b|['’]|(?<=\bre)-|(?<=\d)s\b")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed)$")
_DOUBLED = re.compile(r"([bdgmnprt])\1$")
MOST_WORDS = 40
SHORTEST_WORD, LONG_WORD, LONGEST_WORD = 3, 8, 30
LIKENESS, LIKENESS_WHEN_LONG = 0.82, 0.78


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """`placing`, `placed` and `places` all give `plac`."""
    if len(word) > 4 and word.endswith("ies"):
        word = word[:-3] + "y"
    elif len(word) > 3 and not word.endswith(("ss", "us")):
        word = word.removesuffix("s")
    word, endings = _ENDING.subn("", word)
    if endings:
        word = _DOUBLED.sub(r"\1", word)
    return word.removesuffix("e") if len(word) > 3 else word


def plain_words(text: str) -> list[str]:
    return _WORD.findall(_JOINERS.sub("", fold(text).replace("★", " star ")))


def stems(text: str) -> tuple[str, ...]:
    return tuple(map(stem, plain_words(text)))


SMALL = frozenset(stems(english.SMALL_WORDS))
POINTED = frozenset(stems(english.POINTED))
CHATTER = frozenset(stems(english.CHATTER))


class Terms:
    """Reads text as terms: stems, with each synonym replaced by what it stands for."""

    def __init__(self, synonyms: Mapping[str, Iterable[str]]) -> None:
        lists = [*english.SYNONYMS.items(), *synonyms.items()]
        self._same = {stems(other): stems(word) for word, others in lists for other in others}
        self._longest = {run[0]: len(run) for run in sorted(self._same, key=len) if run}
        self.spellings = {w for _, others in lists for each in others for w in plain_words(each)}

    def of(self, text: str) -> frozenset[str]:
        return frozenset(self.in_order(plain_words(text)))

    def in_order(self, words: Sequence[str]) -> list[str]:
        roots, at = tuple(map(stem, words)), 0
        terms: list[str] = []
        while at < len(roots):
            run = roots[at : at + self._longest.get(roots[at], 1)]
            while len(run) > 1 and run not in self._same:
                run = run[:-1]
            terms += self._same.get(run, run)
            at += len(run)
        return terms


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        uses = Counter(words)
        self._words = sorted(uses, key=lambda word: (-uses[word], word))
        """The most used first."""
        self._mend = lru_cache(maxsize=256)(self._mended)
        self._known = SMALL | CHATTER | set(map(stem, self._words))

    def read(self, question: str) -> list[str]:
        """The question's words. The last may be half typed."""
        words = [word[:LONGEST_WORD] for word in plain_words(question)[:MOST_WORDS]]
        return [self._mend(word, n == len(words)) for n, word in enumerate(words, 1)]

    def _mended(self, word: str, is_last: bool) -> str:
        if stem(word) in self._known or len(word) < SHORTEST_WORD or not word.isalpha():
            return word
        alike = [known for known in self._words if known[0] == word[0]]
        swapped = [known for known in alike if sorted(known) == sorted(word)]
        begun = [known for known in alike if is_last and known.startswith(word)]
        least = LIKENESS_WHEN_LONG if len(word) >= LONG_WORD else LIKENESS
        slipped = [known for known in alike if _one_slip(word, known)]
        close = swapped or begun or slipped or get_close_matches(word, alike, n=1, cutoff=least)
        return close[0] if close else word


def _one_slip(typed: str, meant: str) -> bool:
    """A letter left out, one added to a longer word, or one vowel for another."""
    if len(typed) == len(meant):
        wrong = [a + b for a, b in zip(typed, meant, strict=True) if a != b]
        return len(typed) > SHORTEST_WORD and len(wrong) == 1 and set(wrong[0]) <= set("aeiouy")
    short, long = sorted((typed, meant), key=len)
    dropped = (long[:at] + long[at + 1 :] for at in range(len(long)))
    return len(long) == len(short) + 1 and len(meant) > SHORTEST_WORD and short in dropped
