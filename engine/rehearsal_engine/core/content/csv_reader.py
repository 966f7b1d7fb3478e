"""Reads a deck as spreadsheets save it: any separator, with titles, notes and empty rows."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from rehearsal_engine.core.content import limits
from rehearsal_engine.core.content.building import field_named
from rehearsal_engine.core.content.problems import (
    Findings,
    LocatedDict,
    Unreadable,
    nearest,
    quoted,
    refusal,
    suggest,
)
from rehearsal_engine.core.content.shapes import squashed
from rehearsal_engine.core.content.text import without_curly_quotes

KEYS = ("id", "name")
NOTES = "#"
"""Stands for a column whose heading starts with #, which the game does not read."""
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 100
_COMMENT = re.compile(r"#(?!\d)")
_FORMULA = re.compile(r"(^|[,;\t\n])(?='*[ \"]*[=+\-@])")
_GUARDED = re.compile(r"(^|[,;\t\n])'(?='*[ \"]*[=+\-@])")
_FAILED_FORMULA = re.compile(r"#(N/A|NAME\?|[A-Z/0]+!|#{3,})|Err:\d{3}")


class Lost(str):
    """In place of a workbook's cell that no longer holds what was typed: says what it became."""


class Row(NamedTuple):
    cells: list[str]
    """As written, spaces and all."""
    line: int
    last_line: int


class Table(NamedTuple):
    separator: str
    header: Row
    columns: list[str]
    """The field that each column holds, `NOTES`, or "" if it has no heading."""
    rows: dict[int, Row]
    """By line."""
    cards: list[LocatedDict]


def guarded(text: str) -> str:
    """`text` as a cell that no spreadsheet runs as a formula, whichever separator it assumes."""
    return _FORMULA.sub(r"\1'", text)


def read_table(text: str, file: Path, fields: Sequence[str], findings: Findings) -> Table:
    """`fields` are the headings that the deck may have."""
    last_line = text.count("\n", 0, len(text.rstrip(f"{_SEPARATORS} \n")))
    lines = text.split("\n", last_line + 1)[: last_line + 1]
    if len(lines) > limits.ROWS:
        cause = f"This goes past the limit of {limits.ROWS:,} rows."
        raise refusal(file, limits.ROWS + 1, cause, "Remove the ones that the game does not need.")
    known = {each: find_headings(_rows(lines, each, None), fields)[0] for each in _SEPARATORS}
    separator = max(known, key=known.__getitem__)
    if not known[separator]:
        raise _no_headings(file, fields)
    rows = {row.line: row for row in _rows(lines, separator, file)}
    return table_of(rows, separator, file, fields, findings)


def table_of(
    rows: dict[int, Row],
    separator: str,
    file: Path | str,
    fields: Sequence[str],
    findings: Findings,
) -> Table:
    """The cards in the rows of a text file or of a sheet."""
    header = find_headings(rows.values(), fields)[1]
    if header is None:
        raise _no_headings(file, fields)
    table = Table(separator, header, _columns(header, file, fields, findings), rows, [])
    for row in rows.values():
        if row is header or _is_skipped(row, table):
            continue
        if row.line > header.line:
            table.cards.append(_card(row, table, file, findings))
        elif sum(1 for cell in row.cells if cell.strip()) > 1 and not _is_comment(row):
            cause = "This row is above the headings, so it would not be read."
            advice = "Move it below them. If it is a note, start it with #."
            findings.add(file, row.line, cause, advice)
    return table


def _rows(lines: list[str], separator: str, file: Path | None) -> Iterator[Row]:
    """Without a `file` to blame, the reading is forgiving and ends at the first fault."""
    padding = re.compile(f'" +(?={re.escape(separator)}|$)')
    source = (padding.sub('"', line) + "\n" for line in lines)
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=bool(file))
    line = 1
    try:
        for cells in reader:
            yield Row(cells, line, reader.line_num)
            line = reader.line_num + 1
    except csv.Error as error:
        if file is not None:
            cause = "A quote in this row does not close where its cell ends, or the cell is huge."
            advice = 'Put the whole cell in quotes, and double any quote inside it: "a ""b""".'
            raise refusal(file, line, cause, advice) from error


def find_headings(rows: Iterable[Row], fields: Sequence[str]) -> tuple[int, Row | None]:
    """The row with the most known headings, among them an id or a name, and how many it has."""
    known = set(map(squashed, fields))
    best, found = 0, None
    for row in islice(rows, _HEADER_WITHIN):
        cells = row.cells[: limits.COLUMNS]
        names = {squashed(cell) for cell in cells if len(cell) < 40 and "#" not in cell} & known
        if len(names) > best and not names.isdisjoint(KEYS):
            best, found = len(names), row
    return best, found


def _no_headings(file: Path | str, fields: Sequence[str]) -> Exception:
    cause = "No row of headings with an id or a name column was found."
    return refusal(file, 1, cause, f"Start with a row such as: {', '.join(fields[:4])}.")


def _columns(header: Row, file: Path | str, fields: Sequence[str], findings: Findings) -> list[str]:
    headings = [cell.strip() for cell in header.cells]
    while not headings[-1]:
        headings.pop()
    if len(headings) > limits.COLUMNS:
        cause = f"This goes past the limit of {limits.COLUMNS} columns."
        raise refusal(file, header.line, cause, "Remove the ones that the game does not need.")
    columns: list[str] = []
    for heading in headings:
        name = NOTES if heading.startswith("#") else heading and field_named(heading, fields)
        if name is None:
            advice = nearest(heading, fields) or (
                f"If it holds your own notes, start its heading with #. {suggest(heading, fields)}"
            )
            findings.add(file, header.line, f"There is no column {quoted(heading)}.", advice)
        elif name in fields and name in columns:
            cause = f"There are two columns for {quoted(name)}."
            findings.add(file, header.line, cause, "Keep one of them.")
        columns.append(NOTES if name is None else name)
    return columns


def _is_comment(row: Row) -> bool:
    first = row.cells[0].strip()
    return bool(_COMMENT.match(first)) and not _FAILED_FORMULA.fullmatch(first)


def _is_skipped(row: Row, table: Table) -> bool:
    cells = [cell.strip() for cell in row.cells]
    notes = [cell for cell, name in zip(cells, table.columns, strict=False) if name == NOTES]
    if sum(map(bool, cells)) == sum(map(bool, notes)):
        return True
    key = min(table.columns.index(name) for name in KEYS if name in table.columns)
    if key < len(cells) and _is_comment(row._replace(cells=cells[key:])):
        return True
    return table.columns[0] != NOTES and _is_comment(row)


def _card(row: Row, table: Table, file: Path | str, findings: Findings) -> LocatedDict:
    card = LocatedDict(row.line)
    for index, cell in enumerate(row.cells):
        name = table.columns[index] if index < len(table.columns) else ""
        if not cell.strip() or name == NOTES:
            continue
        if not name:
            cause = f"{quoted(cell.strip())} is in column {index + 1}, which has no heading."
            advice = "If it belongs with the cell before, put one pair of quotes around both."
            advice = advice if table.separator else "Move it, or head its column with # Notes."
            findings.add(file, row.line, cause, advice)
            break
        try:
            card.put(name, _cell(cell), row.line)
        except Unreadable as error:
            findings.add(file, row.line, f"{name}: {error.cause}", error.suggestion)
    return card


def _cell(text: str) -> str:
    if isinstance(text, Lost):
        cause = f"The spreadsheet has turned what was typed here into {text}."
        raise Unreadable(cause, "Type it again with ' in front. Put ; between a list's entries.")
    text = text.strip()
    if text.startswith("=") or _FAILED_FORMULA.fullmatch(text):
        cause = f"{quoted(text)} is a spreadsheet formula, or what a failed one left."
        raise Unreadable(cause, "Type the value itself. Put ' before text that starts with = or +.")
    return _GUARDED.sub(r"\1", without_curly_quotes(text))
