"""Reading the words of a card, which no two owners type quite alike."""

import re
from collections.abc import Iterable

from rehearsal_engine.core.words import fold

_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNT = re.compile(rf"\b(?:{'|'.join(_COUNTS)})\b")
_TERM = re.compile(r"(?<![a-z])[-−–] ?(?=\$?\d)|\$|\d+|[^\W\d_]+|[^\w\s,.:()+'’_-]")
_FILLER = (
    "a an the you your yours my i may can to for at in into of on from with when whenever each "
    "every per all any gain get take add have receive score is are time up card"
)
_SAME = {
    "cost": "pay",
    "die": "dice",
    "finish": "finishing finished",
    "less": "fewer",
    "material": "resource",
    "money": "$ coin dollar",
    "more": "extra additional",
    "perform": "performance performing performed",
    "prestige": "point pp vp",
    "repair": "repairing repaired",
    "rough": "roughing roughed",
    "store": "storage",
    "complete": "completing completed",
    "family": "families familie",
}
_MEANT = {other: word for word, others in _SAME.items() for other in others.split()}
_LEFT_OUT = frozenset(_FILLER.split())

Gist = tuple[str, ...]


def plain(text: str) -> str:
    """Folded, with numbers as digits and single spaces."""
    digits = _COUNT.sub(lambda found: str(_COUNTS.index(found[0]) + 1), fold(text))
    return " ".join(digits.split()).rstrip(".")


def gist(text: str) -> Gist:
    """The words that carry the meaning, each in one form, sorted. No unknown word is dropped."""
    terms = _TERM.findall(re.sub(r"\bre[- ]roll", "reroll", plain(text)))
    singular = (term if term in _LEFT_OUT else _singular(term) for term in terms)
    return tuple(sorted(_MEANT.get(term, term) for term in singular if term not in _LEFT_OUT))


def _singular(word: str) -> str:
    return word if word.endswith("ss") else re.sub(r"(?<=ch)es$|(?<=.)s$", "", word)


def narrowed(terms: Gist, allowed: Iterable[str]) -> tuple[Gist, str]:
    """`terms` without the first word of `allowed` that is among them, and that word or ""."""
    for word in allowed:
        if (term := gist(word)[0]) in terms:
            at = terms.index(term)
            return terms[:at] + terms[at + 1 :], word
    return terms, ""
