"""Reduces English to the terms that the search compares."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from rehearsal_engine.core.words import fold

_WORD = re.compile(r"[^\W_]+")
_JOINERS = re.compile(r"['’]s\b|['’]|(?<=\bre)-")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed)$")
_DOUBLED = re.compile(r"([bdgmnprt])\1$")

_SMALL_WORDS = """
    a about actually after again all allowed already also am an and another any anything are as
    at be because been before being both but by can cannot cant could did do does doesnt dont
    each else even ever every exactly explain for from get go goes had happen has have he help
    her here him his how i if im in into is isnt it its just know let like many may me mean more
    much must my need no not now of off on one only or our out over own please possible put
    really rule she should so some someone something still supposed take tell than that the
    their them then there these they thing this those to too up us use want was way we were what
    whats when where which while who why will with without work would yet you your
"""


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
    return _WORD.findall(_JOINERS.sub("", fold(text)))


SMALL = frozenset(map(stem, _SMALL_WORDS.split()))
"""Terms that shape a question but say nothing of its subject."""


class Terms:
    def __init__(self, synonyms: Mapping[str, Iterable[str]]) -> None:
        self._same = {
            stem(fold(other)): stem(fold(word))
            for word, others in synonyms.items()
            for other in others
        }

    def of_word(self, word: str) -> str:
        root = stem(word)
        return self._same.get(root, root)

    def of(self, text: str) -> frozenset[str]:
        return frozenset(map(self.of_word, plain_words(text)))
