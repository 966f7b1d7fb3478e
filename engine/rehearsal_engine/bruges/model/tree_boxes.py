"""Reads the boxes of a scenario tree, in the words of the sheet, the screen or our short names."""

import re
from typing import NamedTuple

from rehearsal_engine.core.words import listed, words


class Box(NamedTuple):
    kind: str
    """question, action or jump."""
    name: str
    text: str
    """As it was typed, for messages."""
    targets: tuple[int, ...] = ()
    """The steps that it leads to, if they were given by number."""
    branch: str = ""
    """yes or no, if it opens that branch of a question."""
    limit: int | None = None
    """The figure in a question that was typed with one. It must be the Automa's own."""


_FILLER = (
    *("a", "an", "the", "it", "its", "automa", "s", "does", "has", "have", "is", "are", "there"),
    *("any", "all", "in", "for", "to", "of", "marker", "markers", "token"),
)
_RECRUIT = r"recruit( person)?|put person house"
_QUESTIONS = {
    "can-house": ("can it build a house?", r"can house|(can )?build house"),
    "can-recruit": ("can it recruit?", rf"(can )?({_RECRUIT})"),
    "empty-house": ("has it an empty house?", r"(empty|unoccupied|free) house"),
    "few-workers": ("few workers?", r"(few|needs?|(fewer|less) than (?P<n>\d{1,3})) workers"),
    "too-dear": (
        "is its whole hand too dear?",
        r"(whole |people |persons |cards )?(hand )?too (dear|expensive)( purchase| buy)?",
    ),
    "can-canal": ("can it build a canal?", r"can canal|(can )?(build|pay) canal"),
    "any-threats": ("has it any threats?", r"threats?"),
    "few-guilders": (
        "few guilders?",
        r"(few|needs?|(fewer|less) than (?P<n>\d{1,3}))( guilders| coins| ?[fƒ])",
    ),
}
_ACTIONS = {
    "house": ("build a house", r"(build )?house"),
    "recruit": ("recruit", _RECRUIT),
    "canal": ("build a canal", r"(build )?(1 )?canal"),
    "threat": ("return threats", r"(return |discard )?threats?"),
    "workers": ("take workers", r"(take )?(2 |two )?workers"),
    "guilders": ("take guilders", r"(take )?(guilders|coins|money)"),
}
"""By name: the wording to suggest, and all that is taken for it, less the filler."""
_JUMP = re.compile(r"(?:(?:go|goto|jump) )?(?:scenario|tree) ?(\d{1,3})")
_BRANCH = re.compile(
    r"(?:(yes|no|y|n) ?[:,→]|if (yes|no|not) ?[:,→]|(yes|otherwise|else)\b)[ :,→]*"
)
"""A bare “no” opens no branch, as it may begin a question: “no empty house?”."""
_NUMBERED = re.compile(
    r"(?:yes:? |y ?→ ?)(?:step )?(\d{1,3}),? (?:no:? |n ?→ ?)(?:step )?(\d{1,3})"
)
_THEN = re.compile(r"(?:then |(?:then )?(?:go to |back to )?step )(\d{1,3})\b")
_GAP = re.compile(r"[ ,.→]*")
_WORDS = re.compile(
    r"(?:then )?(.+?)(\?|$|(?=[,.→]| then | (?:if )?(?:yes|no) ?[:→]| otherwise\b| else\b))"
)
_HOW = "Write a question, an action, or a jump such as “scenario 3”"


def read_boxes(text: str) -> tuple[Box, ...]:
    """The boxes in one entry of lower-case text. Raises ValueError, naming the one at fault."""
    rest = text.replace("->", "→").replace("<", " fewer than ").replace(">", " more than ")
    boxes: list[Box] = []
    while rest := _after(_GAP, rest)[1]:
        branch, rest = _after(_BRANCH, rest)
        if not (found := _WORDS.match(rest)):
            raise ValueError(f"“{text}” ends in a branch with nothing in it. {_HOW}")
        box = _box(found[1].strip(), asks=bool(found[2]))
        rest = _after(_GAP, rest[found.end() :])[1]
        targets: list[str] = []
        if box.kind != "jump":
            targets, rest = _after(_NUMBERED if box.kind == "question" else _THEN, rest)
        answer = branch and ("yes" if branch[0] in ("yes", "y") else "no")
        boxes.append(box._replace(targets=tuple(map(int, targets)), branch=answer or ""))
    if not boxes:
        raise ValueError(f"this step is empty. {_HOW}")
    return tuple(boxes)


def _after(pattern: re.Pattern[str], text: str) -> tuple[list[str], str]:
    """What `pattern` captures at the start of `text`, if it is there, and the rest."""
    found = pattern.match(text)
    return (list(filter(None, found.groups())), text[found.end() :]) if found else ([], text)


def _box(text: str, asks: bool) -> Box:
    bare = " ".join(word for word in words(text) if word not in _FILLER)
    if not asks and (found := _JUMP.fullmatch(bare)):
        if not 1 <= int(found[1]) <= 6:
            raise ValueError(f"there is no scenario {found[1]}. Use 1 to 6")
        return Box("jump", str(int(found[1])), text)
    kind, known = ("question", _QUESTIONS) if asks else ("action", _ACTIONS)
    text += "?" * asks
    for name, (_, pattern) in known.items():
        if found := re.fullmatch(pattern, bare):
            limit = found.groupdict().get("n")
            return Box(kind, name, text, limit=int(limit) if limit else None)
    if any(re.fullmatch(pattern, bare) for _, pattern in _QUESTIONS.values()):
        raise ValueError(f"“{text}” is a question. Write ? after it")
    wordings = [f"“{wording}”" for wording, _ in known.values()] + ["“scenario 3”"] * (not asks)
    raise ValueError(f"there is no {kind} “{text}”. Use {listed(wordings, 'or')}")
