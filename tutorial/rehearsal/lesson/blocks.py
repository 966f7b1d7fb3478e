"""Splits a lesson's Markdown into headings and labelled lines, each with its line number."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import groupby
from typing import TYPE_CHECKING

from rehearsal.lesson.model import Passage

if TYPE_CHECKING:
    from markdown_it.token import Token

SETTINGS = ("id", "who", "place", "rule", "play", "also", "when", "only")
PROSE = ("secret", "conductor", "pieces", "why", "hint", "aside", "live", "if")
LABELS = SETTINGS + PROSE
NEW_SETTINGS = ("watch", "position", "answer", "drill", "until", "mark", "limit", "leave")
NEW_PROSE = ("goal", "intro", "ask", "choose", "options", "because", "note", "missed")
FORMATS = {1: LABELS, 2: LABELS + NEW_SETTINGS + NEW_PROSE}
"""The labels of each format. To an older file, “Note:” is just the start of a sentence."""

_LABEL = re.compile(r"(\w+)(?: for (\w+))? ?:\s*(.*)", re.DOTALL)
_BOX = re.compile(r"\[[ xX]?\]\s*(.*)")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_HEADINGS = {"h1": "chapter", "h2": "step"}


def passages(markdown: str, first_line: int, labels: tuple[str, ...] = LABELS) -> Iterator[Passage]:
    """Besides `labels`, yields `chapter`, `step`, `check`, `text` and `code`."""
    from markdown_it import MarkdownIt

    markdown = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), markdown)
    tokens = MarkdownIt("commonmark", {"html": False}).disable("lheading").parse(markdown)
    for index, token in enumerate(tokens):
        line = first_line + (token.map[0] if token.map else 0)
        if token.type in ("code_block", "fence"):
            yield Passage("code", token.content, line)
        elif token.type == "inline" and tokens[index - 1].tag in _HEADINGS:
            yield Passage(_HEADINGS[tokens[index - 1].tag], " ".join(_lines(token)), line)
        elif token.type == "inline":
            bullet = index > 1 and tokens[index - 2].type == "list_item_open"
            yield from _paragraph(_lines(token), line, bullet, labels)


def _lines(inline: "Token") -> list[str]:
    """The plain text of each line: emphasis and links are dropped."""
    parts = groupby(inline.children or (), lambda child: child.type.endswith("break"))
    joined = ("".join(child.content for child in part) for broken, part in parts if not broken)
    return [" ".join(text.split()) for text in joined]


def _paragraph(
    lines: list[str], first_line: int, bullet: bool, labels: tuple[str, ...]
) -> list[Passage]:
    found: list[Passage] = []
    for line, text in enumerate(lines, first_line):
        in_prose = bool(found) and found[-1].label not in SETTINGS + NEW_SETTINGS
        mid_sentence = in_prose and text[:1].islower() and found[-1].text[-1:] not in ".!?"
        passage = None if mid_sentence else _labelled(text, line, labels)
        if passage:
            found.append(passage)
        elif mid_sentence or (in_prose and not misspelt_label(text, labels)):
            found[-1] = found[-1]._replace(text=f"{found[-1].text} {text}".strip())
        else:
            found.append(Passage("text", f"• {text}" if bullet and not found else text, line))
    return found


def _labelled(text: str, line: int, labels: tuple[str, ...]) -> Passage | None:
    if box := _BOX.fullmatch(text):
        return Passage("check", box[1], line)
    label = _LABEL.fullmatch(text)
    if label and label[1].lower() in labels:
        return Passage(label[1].lower(), label[3], line, (label[2] or "").lower())
    return None


def misspelt_label(text: str, labels: tuple[str, ...] = LABELS) -> str:
    """The label that `text` nearly begins with. A slip in `Secret:` must not be read aloud."""
    start = re.match(
        r"(?:• )?(?:(\w{3,})(?: for \w+)? ?:|(secret)(?: \w+){0,2} ?[-–—:;])", text.lower()
    )
    close = get_close_matches(start[1] or start[2], labels, n=1, cutoff=0.8) if start else []
    return close[0].capitalize() if close else ""
