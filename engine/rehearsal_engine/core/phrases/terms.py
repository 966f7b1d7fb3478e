"""Turns text into terms: spelling mended, idioms joined, and numbers tied to what they count."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from rehearsal_engine.core.phrases import english
from rehearsal_engine.core.phrases.vocabulary import Vocabulary

_LONGEST_PHRASE = 5
_IDLE = english.FILLER | english.NEUTRAL
"""A word mistaken for one of these would vanish, and the short ones are like too many others."""


class Term(NamedTuple):
    word: str
    number: int | None = None
    """The 2 of "2 wood" or "level 2". A bare number has no word."""

    def __str__(self) -> str:
        return f"{'' if self.number is None else self.number} {self.word}".strip()


def respelled(word: str, known: Collection[str], at_hand: Collection[str]) -> str:
    """The one known word that `word` is a form or a slip of, or one at hand that it begins."""
    if word in known or not word.isalpha() or len(word) < 3:
        return word
    stem = re.sub(r"(?:ing|ed)$", "", word)
    forms = {stem, f"{stem}e", re.sub(r"(.)\1$", r"\1", stem)} if stem != word else set()
    for found in (
        {form for form in forms if form in at_hand},
        {form for form in forms if form in known and len(form) > 2},
        {each for each in at_hand if each.startswith(word)},
        {each for each in at_hand if len(each) > 6 and word[:-2] == each},
        {
            each
            for each in known
            if _is_slip(word, each) and (len(each) > 5 or each in at_hand or each not in _IDLE)
        },
    ):
        if len(found) == 1:
            return found.pop()
        if found:
            break
    return word


def rejoined(words: Sequence[str], at_hand: Collection[str]) -> list[str]:
    """Mends "pick pocket"."""
    found: list[str] = []
    for word in words:
        if found and word not in at_hand and found[-1] + word in at_hand and len(word) > 2:
            found[-1] += word
        else:
            found.append(word)
    return found


def _is_slip(typed: str, word: str) -> bool:
    """One letter is extra, missing, swapped or wrong. Short words are too alike for the last."""
    if typed[0] != word[0] or len(word) < 4 or abs(len(typed) - len(word)) > 1:
        return False
    at = next((i for i, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), None)
    if at is None:
        return True
    mine, its = typed[at:], word[at:]
    swapped = mine[1::-1] + mine[2:] == its
    return swapped or mine[1:] == its or mine == its[1:] or (len(word) > 4 and mine[1:] == its[1:])


def reworded(words: Iterable[str], vocabulary: Vocabulary, kind: str | None = None) -> list[str]:
    """`words` in their usual form, without articles. With a `kind` of decision, they were typed."""
    text = " ".join(english.NUMBERS.get(word) or vocabulary.usual.get(word, word) for word in words)
    if kind is not None:
        text = _rewritten(text, english.REWRITES)
    text = " ".join(word for word in text.split() if word not in english.ARTICLES)
    text = _rewritten(text, vocabulary.rewrites.get("", ()))
    if kind is not None:
        text = _rewritten(text, vocabulary.rewrites.get(kind, ()))
    return text.split()


def _rewritten(text: str, rewrites: Iterable[tuple[str, str]]) -> str:
    for pattern, replacement in rewrites:
        text = " ".join(re.sub(pattern, replacement, text).split())
    return text


def terms(words: Sequence[str], vocabulary: Vocabulary, idioms: Collection[str] = ()) -> list[Term]:
    counted, numbered = vocabulary.counted.split(), vocabulary.numbered.split()
    rest = _amounts_first(["1" if w == "one" else w for w in _joined(words, idioms)], counted)
    found = []
    while rest:
        word, following = rest.pop(0), rest[0] if rest else ""
        if word in numbered and following.isdecimal():
            found.append(Term(word, int(rest.pop(0))))
        elif word in english.ORDINALS and following in numbered:
            found.append(Term(rest.pop(0), english.ORDINALS.index(word) + 1))
        elif following in counted and (count := _count(word)) is not None:
            found.append(Term(rest.pop(0), count))
        else:
            found.append(Term("", int(word)) if word.isdecimal() else Term(word))
    return found


def _count(word: str) -> int | None:
    return int(word) if word.isdecimal() else {"a": 1, "an": 1, "no": 0, "without": 0}.get(word)


def _joined(words: Sequence[str], idioms: Collection[str]) -> Iterable[str]:
    at = 0
    while at < len(words):
        runs = (words[at : at + size] for size in range(_LONGEST_PHRASE, 1, -1))
        run = next((each for each in runs if " ".join(each) in idioms), words[at : at + 1])
        yield " ".join(run)
        at += len(run)


def _amounts_first(words: list[str], counted: Collection[str]) -> list[str]:
    """Turns "wood 2 metal 1" into "2 wood 1 metal"."""
    places = [at for at, word in enumerate(words) if word in counted or word.isdecimal()]
    shape = "".join("n" if words[at].isdecimal() else "w" for at in places)
    if re.fullmatch("(wn){2,}", shape) and "money" not in words:
        for thing, number in zip(places[::2], places[1::2], strict=True):
            words[thing], words[number] = words[number], words[thing]
    return words
