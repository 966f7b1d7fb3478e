"""Mends the typing of a question against the words that the reference uses."""

from collections.abc import Iterable
from difflib import get_close_matches

from rehearsal.reference.terms import CHATTER, SMALL, plain_words, stem

MOST_WORDS = 40
SHORTEST_WORD, LONG_WORD, LONGEST_WORD = 4, 8, 30
LIKENESS, LIKENESS_WHEN_LONG = 0.82, 0.78


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = sorted(set(words))
        self._known = SMALL | CHATTER | set(map(stem, self._words))

    def read(self, question: str) -> list[str]:
        """The question's words. The last may be half typed."""
        words = [word[:LONGEST_WORD] for word in plain_words(question)[:MOST_WORDS]]
        return [self._mended(word, n == len(words)) for n, word in enumerate(words, 1)]

    def _mended(self, word: str, is_last: bool) -> str:
        if stem(word) in self._known or len(word) < SHORTEST_WORD or not word.isalpha():
            return word
        alike = [known for known in self._words if known[0] == word[0]]
        swapped = [known for known in alike if sorted(known) == sorted(word)]
        begun = [known for known in alike if is_last and known.startswith(word)]
        least = LIKENESS_WHEN_LONG if len(word) >= LONG_WORD else LIKENESS
        close = swapped or begun or get_close_matches(word, alike, n=1, cutoff=least)
        return min(close, key=len, default=word)
