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

HOUSE_RULE = "house rule"
RULE_SOURCES = (*SOURCES, STAND_IN, HOUSE_RULE)
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?\n)---[ \t]*(?:\n|$)", re.DOTALL)


@dataclass(frozen=True)
class Answer:
    """One fact of a page, in a sentence that stands alone."""

    text: str
    """It ends by naming its source, if that is a stand-in or a house rule."""
    source: str
    """Of the rule. Each figure in the text has a source of its own."""
    asked: tuple[str, ...]
    """Questions that it answers."""

    @property
    def made_up(self) -> bool:
        """Whether the rule, or a figure in it, is ours and not the published game's."""
        return self.source in (STAND_IN, HOUSE_RULE) or f"({STAND_IN})" in self.text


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
    answers: tuple[Answer, ...] = ()


class WrittenAnswer(Struct, kw_only=True, forbid_unknown_fields=True):
    text: str
    source: str = ""
    asked: tuple[str, ...] = ()


class FrontMatter(Struct, kw_only=True, forbid_unknown_fields=True):
    title: str
    summary: str
    sources: dict[str, str]
    place: str = ""
    order: int = 0
    related: tuple[str, ...] = ()
    asked: tuple[str, ...] = ()
    only_about: str = ""
    answers: tuple[WrittenAnswer, ...] = ()


def read_rule(path: Path, content: Any) -> Rule:
    text = read_text(path)
    found = _FRONT_MATTER.match(text)
    if found is None:
        suggestion = "Put its title, summary and sources between two lines of ---."
        raise refusal(path, 1, "This page has no front matter.", suggestion)
    data = parse_yaml(found[1], path, _line_at(text, found.start(1)))
    front = build(data, FrontMatter, path)
    for source in front.sources:
        _check_source(source, path, line_of(data, "sources"))
    main_source = next(iter(front.sources), HOUSE_RULE)
    answers = [
        _answer(each, main_source, content, path, line_of(entry, "text"))
        for each, entry in zip(front.answers, data.get("answers") or (), strict=False)
    ]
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
        answers=tuple(answers),
    )


def _answer(given: WrittenAnswer, main_source: str, content: Any, path: Path, line: int) -> Answer:
    source = given.source or main_source
    _check_source(source, path, line)
    text = written([Block("paragraph", given.text, line)], content, path)
    if source in (STAND_IN, HOUSE_RULE) and f"({source})" not in text:
        text = f"{text.removesuffix('.')} ({source})."
    return Answer(text, source, given.asked)


def _check_source(source: str, path: Path, line: int) -> None:
    if source not in RULE_SOURCES:
        cause = f"{quoted(source)} is not a source."
        raise refusal(path, line, cause, suggest(source, RULE_SOURCES))


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
