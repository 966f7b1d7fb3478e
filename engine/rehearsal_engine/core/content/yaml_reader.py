"""Strict YAML: mappings, lists and strings. No scalar is guessed to be anything else."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from rehearsal_engine.core.content import limits
from rehearsal_engine.core.content.problems import (
    Findings,
    LocatedDict,
    LocatedList,
    Problems,
    Unreadable,
    quoted,
    refusal,
)
from rehearsal_engine.core.content.shapes import squashed
from rehearsal_engine.core.content.text import read_text, require_visible, without_curly_quotes

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_IN_QUOTES = 'Put the whole value in straight quotes: "like this".'
_STANDARD_TAG = "tag:yaml.org,2002:"
_RUN_ON = re.compile(r" *([^\W\d][\w -]{0,40}?)(?: *[:=]| +[$\d]\S* *$)")
_SWALLOWED = re.compile(r" *(#\d\S*)")
_SWALLOWED_VALUE = re.compile(r" *(#[^\s#]\S*)")
_NOTE = re.compile(r"(?:\b[A-G]|\bin [a-g])$")
_SHARP = re.compile(r" (#(?: ?(?i:m|min|maj|minor|major|moll|dur)\b| *$))")
"""After a note, as in `Prelude in C #minor`."""
_PLAIN_CAUSES = {
    "escape": (
        "A backslash in double quotes starts a special code, and this one is unknown.",
        "Write two backslashes for one, or use single quotes.",
    ),
    "directive": ("A line that starts with % is an instruction to YAML.", "Remove the line."),
    "YAML document": ("This asks for a version of YAML that is not read.", "Remove the % line."),
    "quoted scalar": (
        "A quote opens here and does not close.",
        "Check that quotes and brackets close.",
    ),
    "flow": (
        "A bracket opens here, and it does not close or its entries lack a comma.",
        f"Close it. If the bracket or a sign inside it is text: {_IN_QUOTES}",
    ),
    "any token": ("A value cannot start with a sign such as @, ` or %.", _IN_QUOTES),
    "anchor": ("A value that starts with & is read as a label, not as text.", _IN_QUOTES),
    "alias": ("A value that starts with * is read as a copy of another.", _IN_QUOTES),
    "tag": ("A value that starts with ! is read as a type, not as text.", _IN_QUOTES),
    "block scalar": ("A value that starts with | or > must go on on the next line.", _IN_QUOTES),
    "sequence entries": ("A value that starts with a dash is read as a list.", _IN_QUOTES),
    "mapping keys": ("A value that starts with ? is read as a name, not as text.", _IN_QUOTES),
    "": (
        "This line does not line up with those above, or text follows a closing quote or bracket.",
        f"Indent it like its neighbours. If the quote or the bracket is text: {_IN_QUOTES}",
    ),
}
"""By a word of the parser's own message."""


def read_yaml(path: Path, within: Path | None = None) -> Any:
    """The file's data, or None if it holds only comments."""
    return parse_yaml(read_text(path, within), path)


def parse_yaml(text: str, file: Path | str, first_line: int = 1) -> Any:
    """`text` is the part of `file` that starts at `first_line`."""
    findings = Findings()
    data = collect_yaml(text, file, findings, first_line)
    findings.raise_any()
    return data


def collect_yaml(
    text: str, file: Path | str, findings: Findings, first_line: int = 1, fields: Sequence[str] = ()
) -> Any:
    """As `parse_yaml`, but the problems that do not stop the reading go to `findings`.

    `fields` are the names that the file may use: a value must not run on into one of them.
    """
    reader = _Reader(text, file, findings, first_line)
    reader.fields = set(map(squashed, fields))
    try:
        return reader.document()
    except yaml.MarkedYAMLError as error:
        raise reader.syntax_error(error) from error
    except (yaml.YAMLError, ValueError) as error:
        cause = "This holds a character that YAML does not allow."
        raise refusal(file, 0, cause, "Save it again as plain UTF-8 text.") from error


class _Reader:
    def __init__(self, text: str, file: Path | str, findings: Findings, first_line: int) -> None:
        self.text, self.file, self.findings, self.first_line = text, file, findings, first_line
        self.lines = text.split("\n")
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        """Each anchor's value, how many values that holds and how deep they nest."""
        self.values = self.aliases = self.deepest = 0
        self.fields: set[str] = set()

    def document(self) -> Any:
        self.next_event = LOADER(self.text).get_event
        data = None
        while not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            if not isinstance(event, yaml.NodeEvent):
                continue
            value = self.value(event, 1)
            if data is not None and value != "":
                cause = "A line of three dashes starts a second document here."
                raise refusal(self.file, self.line(event), cause, "Remove the --- line above.")
            data = data if value == "" else value
        return data

    def line(self, event: Any) -> int:
        return int(event.start_mark.line) + self.first_line

    def value(self, event: Any, depth: int) -> Any:
        if type(event) is yaml.AliasEvent:
            return self.alias(event, depth)
        if event.tag not in (None, "!"):
            tag = event.tag.replace(_STANDARD_TAG, "!!")
            cause = f"{quoted(tag)} is a YAML tag, and those are not allowed."
            self.findings.add(self.file, self.line(event), cause, f"Remove it. Or: {_IN_QUOTES}")
        if event.anchor is None:
            return self.contents(event, depth)
        values, deepest, self.deepest = self.values, self.deepest, depth
        value = self.contents(event, depth)
        self.anchors[event.anchor] = value, self.values - values, self.deepest - depth
        self.deepest = max(deepest, self.deepest)
        return value

    def contents(self, event: Any, depth: int) -> Any:
        self.count(event, 1, depth)
        if type(event) is yaml.ScalarEvent:
            return self.scalar(event)
        if type(event) is yaml.MappingStartEvent:
            return self.mapping(event, depth)
        items = LocatedList(self.line(event))
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            items.lines[len(items)] = self.line(event)
            items.append(self.value(event, depth + 1))
        return items

    def mapping(self, event: Any, depth: int) -> LocatedDict:
        entries = LocatedDict(self.line(event))
        merged = []
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            line = self.line(event)
            key = self.value(event, depth + 1)
            value = self.value(event := self.next_event(), depth + 1)
            if self.fields and key == "name" and type(event) is yaml.ScalarEvent:
                self.check_name(event)
            others = value if isinstance(value, list) else [value]
            if not isinstance(key, str):
                cause = "A name before a colon must be plain text."
                self.findings.add(self.file, line, cause, _IN_QUOTES)
            elif key == "<<" and all(isinstance(each, LocatedDict) for each in others):
                merged += others
            elif key in entries:
                cause = f"{quoted(key)} is given twice: here and on line {entries.lines[key]}."
                self.findings.add(self.file, line, cause, "Keep one of them.")
            else:
                entries.put(key, value, line)
        for other in merged:
            for key in [key for key in other if key not in entries]:
                entries.put(key, other[key], other.lines[key])
        return entries

    def scalar(self, event: Any) -> str:
        text: str = event.value
        try:
            if not event.style:
                self.check_comment(event)
                self.check_run_on(event)
                return without_curly_quotes(text)
            if event.style == '"':
                require_visible(text)
        except Unreadable as error:
            self.findings.add(self.file, self.line(event), error.cause, error.suggestion)
        return text

    def check_comment(self, event: Any) -> None:
        end = event.end_mark
        if end.line < len(self.lines):
            line = self.lines[end.line]
            found = (_SWALLOWED if event.value else _SWALLOWED_VALUE).match(line, end.column)
            if not found and self.fields and _NOTE.search(event.value):
                found = _SHARP.match(line, end.column)
            if found:
                cause = f"{quoted(found[1])} would be dropped, as # starts a comment."
                advice = f"{_IN_QUOTES} For a comment, put a space after the #."
                self.findings.add(self.file, end.line + self.first_line, cause, advice)

    def check_run_on(self, event: Any) -> None:
        """YAML joins a line that is indented further to the value above it."""
        second = event.start_mark.line + 1
        for index, line in enumerate(self.lines[second : event.end_mark.line + 1], second):
            found = _RUN_ON.match(line)
            if found and squashed(found[1]) in self.fields:
                cause = (
                    f"{quoted(line.strip())} would become part of the value above, "
                    "as it is indented further."
                )
                advice = f"Line it up with the other fields, and write it as {found[1]}: value."
                self.findings.add(self.file, index + self.first_line, cause, advice)

    def check_name(self, event: Any) -> None:
        """Tells of the signs that YAML takes out of a name, where that may have been meant."""
        end = event.end_mark
        rest = self.lines[end.line][end.column :] if end.line < len(self.lines) else ""
        if not event.style and (event.anchor or _SWALLOWED_VALUE.match(rest)):
            self.findings.notes.append(
                f"{self.file}:{self.line(event)}: This name is read as {quoted(event.value)}, "
                f"since # starts a comment and & a label. If there is more to it: {_IN_QUOTES}"
            )

    def alias(self, event: Any, depth: int) -> Any:
        self.aliases += 1
        if self.aliases > limits.ALIASES:
            raise self.too_much(event, f"{limits.ALIASES:,} aliases")
        if event.anchor not in self.anchors:
            cause = (
                f"{quoted('*' + event.anchor)} is read as a copy of another value, "
                f"but no anchor {quoted('&' + event.anchor)} marks one above it."
            )
            raise refusal(self.file, self.line(event), cause, _IN_QUOTES)
        value, values, nesting = self.anchors[event.anchor]
        self.count(event, values, depth + nesting)
        return value

    def count(self, event: Any, values: int, depth: int) -> None:
        self.values += values
        if self.values > limits.VALUES:
            raise self.too_much(event, f"{limits.VALUES:,} values, counting each use of an alias")
        if depth > self.deepest:
            self.deepest = depth
            if depth > limits.NESTING:
                raise self.too_much(event, f"{limits.NESTING} levels of nesting")

    def too_much(self, event: Any, limit: str) -> Problems:
        cause = f"This file goes past the limit of {limit}."
        return refusal(self.file, self.line(event), cause, "Write it more simply.")

    def syntax_error(self, error: yaml.MarkedYAMLError) -> Problems:
        problem, context = error.problem or "", error.context or ""
        opened = any(word in context for word in ("quoted", "flow", "simple key"))
        mark = (opened and error.context_mark) or error.problem_mark
        index = min(mark.line if mark else 0, len(self.lines) - 1)
        line = self.lines[index]
        if re.match(r" *\t", line):
            cause, advice = "This line is indented with a tab.", "Indent with spaces."
        elif line.startswith("```"):
            cause, advice = "This line is a code fence, not YAML.", "Remove it."
        elif "nesting" in problem:
            cause = f"This file goes past the limit of {limits.NESTING} levels of nesting."
            advice = "Write it more simply."
        elif "simple key" in context:
            cause, advice = "This line has no colon after its name.", "Write it as name: value."
        elif "mapping values" in problem:
            cause = "There is a colon here where none is expected."
            advice = f"Indent the line like its neighbours. If the colon is text: {_IN_QUOTES}"
        else:
            said = f"{problem} {context}"
            cause, advice = next(plain for word, plain in _PLAIN_CAUSES.items() if word in said)
        return refusal(self.file, index + self.first_line, cause, advice)
