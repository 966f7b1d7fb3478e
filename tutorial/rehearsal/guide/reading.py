"""Reads a game's guide: Markdown files in `guide/`, of which a pack may replace any.

`#` begins a page. `##` begins a section of it, which has its own source and condition.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from rehearsal.lesson.blocks import misspelt_label, passages
from rehearsal.lesson.model import Passage
from rehearsal.reference.pages import RULE_SOURCES
from rehearsal_engine import SetupError
from rehearsal_engine.core.content import content_files, read_text, suggest
from rehearsal_engine.core.content.problems import Findings, quoted

FOLDER = "guide"
OPENING, ROUND, ENDING, AID = PARTS = ("opening", "round", "ending", "aid")
ADVICE = "advice"
"""The source of a section that states no rule."""
TURN_ORDER, LAST_ROUND, SCORES = ASKS = ("turn order", "last round", "scores")
_SETTINGS = {"source": (*RULE_SOURCES, ADVICE), "ask": ASKS, "when": (), "rule": ()}
"""Each label that a section may have once, with its choices if they are fixed."""
_LABELS = (*_SETTINGS, "conductor")


class Section(NamedTuple):
    title: str
    settings: Mapping[str, Passage]
    passages: tuple[Passage, ...]
    """Each is `text` to read aloud, a `check` box, or a note for the `conductor`."""

    def setting(self, label: str) -> str:
        return self.settings[label].text.lower().rstrip(".") if label in self.settings else ""


class WrittenPage(NamedTuple):
    file: Path
    title: str
    sections: list[Section]


Guidebook = Mapping[str, list[WrittenPage]]
"""The pages of each of `PARTS`."""


def has_guide(game: str) -> bool:
    return bool(content_files(game, FOLDER))


def read_guide(game: str, pack: Path | None = None) -> Guidebook:
    """Raises `Problems`, with every fault in the files' form."""
    files, findings = content_files(game, FOLDER, pack), Findings()
    names = [f"{part}.md" for part in PARTS]
    if not has_guide(game):
        raise SetupError(f"There is no guide for {game}.")
    for name in files.keys() - {*names, "readme.md"}:
        findings.add(files[name], 0, "This is not a part of the guide.", suggest(name, names))
    book = {part: _pages(files[f"{part}.md"], findings) for part in PARTS}
    findings.raise_any()
    return book


def _pages(file: Path, findings: Findings) -> list[WrittenPage]:
    pages: list[WrittenPage] = []
    found = list(passages(read_text(file), 1, _LABELS))
    starts = [at for at, each in enumerate(found) if not at or each.label in ("chapter", "step")]
    for start, end in zip(starts, [*starts[1:], len(found)], strict=False):
        heading, *body = found[start:end]
        if heading.label == "chapter":
            if any(page.title == heading.text for page in pages):
                findings.add(file, heading.line, "Two pages have this title.", "Rename one.")
            pages.append(WrittenPage(file, heading.text, []))
        if not pages:
            findings.add(file, heading.line, "This is on no page.", "Put “# A title” above it.")
        elif body:
            pages[-1].sections.append(_section(file, heading, body, findings))
    if not pages:
        findings.add(file, 1, "This file has no page.", "Begin one with “# A title”.")
    return pages


def _section(file: Path, heading: Passage, body: list[Passage], findings: Findings) -> Section:
    settings = {each.label: each for each in body if each.label in _SETTINGS}
    section = Section(heading.text, settings, tuple(p for p in body if p.label not in _SETTINGS))
    if "source" not in settings:
        advice = "Add a line such as “Source: owner”, for a rule from your own rulebook."
        findings.add(file, heading.line, "This section names no source.", advice)
    for each in body:
        choices, given = _SETTINGS.get(each.label), section.setting(each.label)
        if each.label == "code":
            findings.add(file, each.line, "This is indented or fenced.", "Start at the margin.")
        elif settings.get(each.label, each) is not each:
            cause = f"This section has “{each.label.capitalize()}:” twice."
            findings.add(file, each.line, cause, "Keep one, or begin a section with “## A title”.")
        elif choices and given not in choices:
            cause = f"{quoted(each.text)} cannot follow “{each.label.capitalize()}:”."
            findings.add(file, each.line, cause, suggest(given, choices))
        elif each.label == "text" and (meant := misspelt_label(each.text, _LABELS)):
            findings.add(file, each.line, "This label is not known.", f"Did you mean “{meant}:”?")
    return section
