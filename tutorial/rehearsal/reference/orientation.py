"""Reads the short tour before the lesson. Each heading starts a page."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rehearsal.reference.prose import Block, blocks, written
from rehearsal_engine.core.content import read_text
from rehearsal_engine.core.content.problems import refusal

PLACE = "place:"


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
