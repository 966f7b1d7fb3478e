"""Reduces English to the terms that the search compares."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from rehearsal.reference import english
from rehearsal_engine.core.words import fold

_WORD = re.compile(r"[^\W_]+")
_JOINERS = re.compile(r"['’]s\b|['’]|(?<=\bre)-|(?<=\d)s\b")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed)$")
_DOUBLED = re.compile(r"([bdgmnprt])\1$")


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
