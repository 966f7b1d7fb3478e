"""Turns a page's Markdown into plain text with its figures filled in."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from rehearsal.reference.figures import fill
from rehearsal_engine.core.content.problems import Unreadable, refusal

BULLET = "• "


class Block(NamedTuple):
    kind: str
    """heading, item or paragraph."""
    text: str
    line: int


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).disable(["code", "fence", "lheading"])


def blocks(markdown: str, first_line: int = 1) -> Iterator[Block]:
    around: list[str] = []
    # The star of a placeholder must not be read as emphasis.
    for token in _parser().parse(markdown.replace(".*.", r".\*.")):
        if token.nesting > 0:
            around.append(token.tag)
        elif token.nesting < 0:
            around.pop()
        elif token.children and token.map:
            kind = "item" if "li" in around else "paragraph" if "p" in around else "heading"
            yield Block(kind, _plain(token.children), first_line + token.map[0])


def _plain(tokens: list[Token]) -> str:
    return "".join(" " if token.type.endswith("break") else token.content for token in tokens)


def written(parts: Iterable[Block], content: Any, file: Path, real_box: bool = False) -> str:
    """Paragraphs are split by a blank line; each item of a list has a line of its own."""
    text, previous = "", ""
    for block in parts:
        try:
            lines = fill(block.text, content, real_box)
        except Unreadable as error:
            raise refusal(file, block.line, error.cause, error.suggestion) from error
        for line in lines:
            text += "\n" if block.kind == previous == "item" else "\n\n"
            text += BULLET + line if block.kind == "item" else line
            previous = block.kind
    return text.strip()
