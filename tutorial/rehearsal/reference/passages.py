"""Cuts a page into the shortest pieces that make sense alone, and picks one as the answer."""

import re
from collections import Counter
from collections.abc import Mapping

from rehearsal.reference.prose import BULLET

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z])")
_LEANS_BACK = re.compile(
    r"(It|Its|They|Their|This|That|Those|These|So|But|Then|Or|Both|Otherwise|Only then)\b"
)

SUMMARY_LEAD = 0.06
"""A passage must fit this much better than the summary to be the answer."""
USUAL_LENGTH, TITLE_SHARE = 15, 0.3
FIRM, FIRM_WEIGHT = ("cannot", "must"), 1.5
"""Someone who asks why they cannot, or whether they must, wants the passage that says so."""
WANTS_FIGURE, FIGURE_WEIGHT = frozenset(("many", "much")), 1.0


def best_passage(
    page: Mapping[str, frozenset[str]],
    title: frozenset[str],
    asked: frozenset[str],
    rarity: Mapping[str, float],
) -> str:
    """`page` holds each passage's terms, the summary's first."""
    uses = Counter(term for terms in page.values() for term in terms & asked)

    def weight(term: str) -> float:
        whole = FIRM_WEIGHT if term in FIRM else rarity[term]
        return float(whole * (TITLE_SHARE if term in title else 1) / uses[term] ** 0.5)

    def fit(terms: frozenset[str]) -> float:
        told = sum(map(weight, sorted(terms & asked)))
        if told and asked & WANTS_FIGURE and any(map(str.isdigit, terms)):
            told += FIGURE_WEIGHT
        return float(told / (USUAL_LENGTH + len(terms)) ** 0.5)

    fits = {text: fit(terms) for text, terms in page.items()}
    fits[next(iter(page))] += SUMMARY_LEAD
    return max(fits, key=fits.__getitem__)


def passages(text: str) -> list[str]:
    """A list stays with the sentence that opens it, and a sentence with the one it leans on."""
    found: list[str] = []
    for paragraph in filter(None, text.split("\n\n")):
        if not paragraph.startswith(BULLET):
            found += _sentences(paragraph)
        elif found and found[-1].endswith(":"):
            found[-1] += f"\n{paragraph}"
            found += _items(paragraph) if ": " in paragraph else []
        else:
            found += _items(paragraph)
    return found


def _items(paragraph: str) -> list[str]:
    return [line.removeprefix(BULLET) for line in paragraph.splitlines()]


def _sentences(paragraph: str) -> list[str]:
    found: list[str] = []
    for sentence in _SENTENCE_END.split(paragraph):
        if found and _LEANS_BACK.match(sentence):
            found[-1] += f" {sentence}"
        else:
            found.append(sentence)
    return found
