"""Mends the typing of a question against the words that the reference uses."""

from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from rehearsal.reference.terms import CHATTER, SMALL, plain_words, stem

MOST_WORDS = 40
SHORTEST_WORD, LONG_WORD, LONGEST_WORD = 3, 8, 30
LIKENESS, LIKENESS_WHEN_LONG = 0.82, 0.78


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
