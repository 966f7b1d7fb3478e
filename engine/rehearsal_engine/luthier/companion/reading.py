"""Reads what a player copies from the table: values, icons and tokens."""

import re
from collections.abc import Sequence
from typing import TypeVar

from rehearsal_engine.core.companion import BadAnswer, answers
from rehearsal_engine.core.words import counted, fold, listed, words
from rehearsal_engine.luthier.model.ai_cards import TRACKER_DROP, TRACKERS
from rehearsal_engine.luthier.model.vocabulary import ERAS, FAMILIES
from rehearsal_engine.luthier.play.solo.access import Crowd, Levels

T = TypeVar("T")
MOST = 99
_ICON = re.compile(r"([-−–+]) ?([1-9])? ?([a-z]+)")


def one_each(found: list[T], names: Sequence[str]) -> list[T]:
    if len(found) != len(names):
        wanted = f"{counted(len(names), 'value')}, for {listed(names)}"
        raise BadAnswer(f"I need {wanted}, and you gave {len(found)}.")
    return found


def numbers(text: str) -> list[int]:
    parts = re.split(r"[\s,;/]+", re.sub(r"pp\b", "", fold(text)))
    return [answers.number(part, 0, MOST) for part in parts if part]


def initials(text: str, allowed: Sequence[str]) -> list[str]:
    """As `answers.sequence`, where first letters may also be run together: `bcr`."""
    letters = {word[0] for word in allowed}
    spaced = (" ".join(word) if set(word) <= letters else word for word in words(text))
    return answers.sequence(" ".join(spaced), allowed)


def tag_and_prestige(text: str, tags: Sequence[str]) -> tuple[str, int]:
    """An era or family, which may be left out if only one is possible, and a number."""
    rest, prestige = _without_prestige(text)
    found = answers.sequence(rest, [*dict.fromkeys(tags)]) or [*set(tags)]
    if len(found) != 1:
        raise BadAnswer(f"Give one of {listed(tags, 'or')}, then the prestige.")
    return found[0], prestige


def patron(text: str) -> dict[str, str]:
    """`s b/w 7`: the primary requirement, any secondary ones, and the prestige."""
    rest, prestige = _without_prestige(text)
    joined = re.sub(r"\s*([/+])\s*", r"\1", re.sub(r"\bor\b", "/", rest))
    primary, *others = re.findall(r"[^\s,;]+", re.sub(r"\b(and|none)\b", " ", joined)) or [""]
    families = [answers.sequence(part, FAMILIES) for part in primary.split("+")]
    if not all(families):
        raise BadAnswer(f"Begin with the primary requirement: {listed(FAMILIES, 'or')}.")
    return {
        "primary": " and ".join(map(" or ".join, families)),
        "secondary": "; ".join(needs(", ".join(others) or "none")),
        "prestige": str(prestige),
    }


def _without_prestige(text: str) -> tuple[str, int]:
    plain = re.sub(r"(?<=[0-9]) ?(pp|prestige)\b", "", fold(text))
    found = re.findall(r"[0-9]+", plain)
    if len(found) != 1:
        raise BadAnswer("I need one number: the prestige. Put it after the rest.")
    return plain.replace(found[0], " "), answers.number(found[0], 0, MOST)


def workers(text: str, places: Sequence[str], owned: Sequence[int]) -> list[int]:
    found = one_each(numbers(re.sub(r"(?<=[0-9])(?=[0-9])", " ", text)), places)
    if len(set(found)) < len(found) or not set(found) <= set(owned):
        raise BadAnswer(f"Its workers are {listed(map(str, owned))}. Each went to one place.")
    return found


def ranking(text: str, allowed: Sequence[str]) -> list[str]:
    found = initials(text, allowed)
    if sorted(found) != sorted(allowed):
        raise BadAnswer(f"Name each of {listed(allowed)} once, first choice first.")
    return found


def trackers(text: str) -> list[str]:
    if answers.is_nothing(text):
        return []
    if not words(text):
        raise BadAnswer("Name the location of each icon, or type “none”.")
    return initials(text, TRACKERS)


def needs(text: str) -> list[str]:
    if answers.is_nothing(text):
        return []
    found = []
    for entry in answers.entries(re.sub(r"\band\b", ",", fold(text))):
        options = [answers.sequence(part, FAMILIES + ERAS) for part in re.split(r"/|\bor\b", entry)]
        if any(len(option) != 1 for option in options):
            raise BadAnswer(
                f"“{entry}” is unclear. Put a comma between two requirements, "
                "and “or” between two ways of meeting one."
            )
        found.append(" or ".join(option[0] for option in options))
    if not 1 <= len(found) <= 4:
        raise BadAnswer("Type up to four requirements, or “none”.")
    return found


def icons(text: str) -> tuple[list[str], list[str]]:
    """The trackers that an action card lowers, and those it raises."""
    lowers: list[str] = []
    raises: list[str] = []
    if answers.is_nothing(text):
        return lowers, raises
    plain = fold(text)
    if not _ICON.search(plain) or _ICON.sub("", plain).strip(" ,;."):
        raise BadAnswer("Put - or + before every icon, as in “-perform +salon +salon”.")
    for sign, size, word in _ICON.findall(plain):
        names = initials(word, TRACKERS)
        if sign == "+":
            raises += names * int(size or 1)
        elif int(size or TRACKER_DROP) == TRACKER_DROP:
            lowers += names
        else:
            raise BadAnswer(f"A reduction is always {TRACKER_DROP}: type “-{word}” for each.")
    return lowers, raises


def levels(text: str) -> Levels:
    found = numbers(text)
    if len(found) != len(Levels._fields):
        raise BadAnswer(f"I need four numbers, and you gave {len(found)}.")
    read = Levels(*found)
    if read.middle_at >= read.top_at:
        raise BadAnswer("The top level must need more than the middle. Give the middle first.")
    return read


def crowds(text: str, names: Sequence[str]) -> list[Crowd]:
    if answers.is_nothing(text) or text == "0":
        return [Crowd(0, 0)] * len(names)
    found = []
    for part in re.findall(r"[^\s,;]+", fold(text)):
        if re.fullmatch(r"i+", part):
            found.append(Crowd(len(part), 0))
        elif re.fullmatch(r"[0-9]{1,2}", part):
            found.append(Crowd(0, int(part)))
        else:
            raise BadAnswer(f"“{part}” is neither a number of tokens nor “i” for an instrument.")
    return one_each(found, names)
