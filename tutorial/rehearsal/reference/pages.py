"""Reads a rule's page, which is YAML front matter and then Markdown, and the tour's pages."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec import Struct

from rehearsal.reference.prose import Block, blocks, written
from rehearsal_engine.core.content import build, line_of, parse_yaml, read_text, suggest
from rehearsal_engine.core.content.problems import quoted, refusal
from rehearsal_engine.core.content.sources import SOURCES, STAND_IN
from rehearsal_engine.core.content.stand_ins import HOUSE_RULE as HOUSE_RULE
from rehearsal_engine.core.content.stand_ins import SEE_RULEBOOK
from rehearsal_engine.core.content.text import line_at

MADE_UP = (STAND_IN, HOUSE_RULE)
NOT_OURS_TO_SAY = f"We do not have this rule: {SEE_RULEBOOK}."
RULE_SOURCES = (*SOURCES, STAND_IN, HOUSE_RULE)
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?\n)---[ \t]*(?:\n|$)", re.DOTALL)
PLACE = "place:"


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
        return self.source in MADE_UP or f"({STAND_IN})" in self.text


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
    figures: tuple[str, ...] = ()
    """Each placeholder, as often as the page has it."""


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


def read_rule(path: Path, content: Any, real_box: bool = False) -> Rule:
    """For the real box, all that we made up is left out, and what is only reported says so."""
    text = read_text(path)
    found = _FRONT_MATTER.match(text)
    if found is None:
        suggestion = "Put its title, summary and sources between two lines of ---."
        raise refusal(path, 1, "This page has no front matter.", suggestion)
    data = parse_yaml(found[1], path, line_at(text, found.start(1)))
    front = build(data, FrontMatter, path)
    for source in front.sources:
        _check_source(source, path, line_of(data, "sources"))
    main_source = next(iter(front.sources), HOUSE_RULE)

    def sentence(text: str, source: str, line: int) -> str:
        _check_source(source, path, line)
        text = written([Block("paragraph", text, line)], content, path, real_box)
        return _for_real_box(text, source) if real_box else text

    def answer(given: WrittenAnswer, line: int) -> Answer:
        source = given.source or main_source
        text = sentence(given.text, source, line)
        if source in MADE_UP and not real_box and f"({source})" not in text:
            text = f"{text.removesuffix('.')} ({source})."
        return Answer(text, source, given.asked)

    answers = [
        answer(each, line_of(entry, "text"))
        for each, entry in zip(front.answers, data.get("answers") or (), strict=False)
    ]
    body = blocks(text[found.end() :], line_at(text, found.end()))
    told = "" if real_box and main_source in MADE_UP else written(body, content, path, real_box)
    if real_box and told and not front.sources.keys().isdisjoint(MADE_UP):
        told += f"\n\nWe have only part of this rule. For the rest, {SEE_RULEBOOK}."
    sources = (each for each in front.sources.items() if not (real_box and each[0] in MADE_UP))
    return Rule(
        id=path.stem.lower(),
        title=front.title,
        summary=sentence(front.summary, main_source, line_of(data, "summary")),
        text=told,
        place=front.place,
        order=front.order,
        sources=tuple(sources),
        related=front.related,
        asked=front.asked,
        only_about=front.only_about,
        answers=tuple(answers),
        figures=tuple(re.findall(r"\{([\w.*+-]+)", text)),
    )


def _for_real_box(text: str, source: str) -> str:
    if source in MADE_UP or not text:
        return NOT_OURS_TO_SAY
    return f"{text.removesuffix('.')} (by report)." if source == "reported" else text


def _check_source(source: str, path: Path, line: int) -> None:
    if source not in RULE_SOURCES:
        cause = f"{quoted(source)} is not a source."
        raise refusal(path, line, cause, suggest(source, RULE_SOURCES))


@dataclass(frozen=True)
class Stop:
    title: str
    text: str
    place: str
    """The part of the board to highlight, from a paragraph such as `place: pit`."""


def read_orientation(path: Path, content: Any, real_box: bool = False) -> list[Stop]:
    pages: list[list[Block]] = []
    for block in blocks(read_text(path)):
        if block.kind == "heading":
            pages.append([])
        if not pages:
            advice = "Put a ## heading above it."
            raise refusal(path, block.line, "This text is on no page.", advice)
        pages[-1].append(block)
    return [_stop(heading.text, body, content, path, real_box) for heading, *body in pages]


def _stop(title: str, body: list[Block], content: Any, path: Path, real_box: bool) -> Stop:
    placed = bool(body) and body[0].text.startswith(PLACE)
    place = body[0].text.removeprefix(PLACE).strip() if placed else ""
    return Stop(title, written(body[placed:], content, path, real_box), place)
