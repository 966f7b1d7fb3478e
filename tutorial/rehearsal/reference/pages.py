"""Reads one rule's page: YAML front matter, then Markdown."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec import Struct

from rehearsal.reference.prose import Block, blocks, written
from rehearsal_engine.core.content import build, line_of, parse_yaml, read_text, suggest
from rehearsal_engine.core.content.problems import quoted, refusal
from rehearsal_engine.core.content.sources import SOURCES, STAND_IN

RULE_SOURCES = (*SOURCES, STAND_IN, "house rule")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?\n)---[ \t]*(?:\n|$)", re.DOTALL)


@dataclass(frozen=True)
class Rule:
    id: str
    title: str
    summary: str
    """One sentence, for the first time the rule matters."""
    text: str
    place: str
    order: int
    sources: tuple[tuple[str, str], ...]
    """Each source and what comes from it, the main one first."""
    related: tuple[str, ...]
    asked: tuple[str, ...]
    """Ways in which people ask about it."""
    only_about: str
    """Words of which a question should hold one before this page ranks high."""


class FrontMatter(Struct, kw_only=True, forbid_unknown_fields=True):
    title: str
    summary: str
    sources: dict[str, str]
    place: str = ""
    order: int = 0
    related: tuple[str, ...] = ()
    asked: tuple[str, ...] = ()
    only_about: str = ""


def read_rule(path: Path, content: Any) -> Rule:
    text = read_text(path)
    found = _FRONT_MATTER.match(text)
    if found is None:
        suggestion = "Put its title, summary and sources between two lines of ---."
        raise refusal(path, 1, "This page has no front matter.", suggestion)
    data = parse_yaml(found[1], path, _line_at(text, found.start(1)))
    front = build(data, FrontMatter, path)
    for source in front.sources:
        if source not in RULE_SOURCES:
            cause = f"{quoted(source)} is not a source."
            raise refusal(path, line_of(data, "sources"), cause, suggest(source, RULE_SOURCES))
    summary = Block("paragraph", front.summary, line_of(data, "summary"))
    return Rule(
        id=path.stem.lower(),
        title=front.title,
        summary=written([summary], content, path),
        text=written(blocks(text[found.end() :], _line_at(text, found.end())), content, path),
        place=front.place,
        order=front.order,
        sources=tuple(front.sources.items()),
        related=front.related,
        asked=front.asked,
        only_about=front.only_about,
    )


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
