"""Finds which sheet of a workbook holds which part of a game, and reads it."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from rehearsal_engine.core.content import limits
from rehearsal_engine.core.content.archives import read_bytes, too_large_unpacked
from rehearsal_engine.core.content.building import field_named
from rehearsal_engine.core.content.csv_reader import KEYS, find_headings, table_of
from rehearsal_engine.core.content.decks import headings
from rehearsal_engine.core.content.problems import (
    Findings,
    LocatedDict,
    nearest,
    quoted,
    refusal,
    suggest,
)
from rehearsal_engine.core.content.shapes import Part, label
from rehearsal_engine.core.content.workbooks import Sheet, read_workbook

START, GUIDE, LISTS, SETTINGS = "Start here", "Guide", "Lists", "Pack"
"""The sheets that hold no cards. The last is a workbook's pack.yaml."""
FIGURE_COLUMNS = ("name", "value")


def sheets_in(books: Iterable[Path]) -> dict[Path, list[Sheet]]:
    """The sheets of each workbook, without its help, its notes and the empty ones."""
    found, size = {}, 0
    for path in books:
        book = read_workbook(read_bytes(path, limits.ZIP_BYTES), path)
        if (size := size + book.size) > limits.UNPACKED_BYTES:
            raise too_large_unpacked(path)
        found[path] = [
            sheet
            for sheet in book.sheets
            if (sheet.rows or sheet.overflow)
            and not sheet.name.startswith("#")
            and not field_named(sheet.name, (START, GUIDE, LISTS))
        ]
    return found


def is_settings(sheet: Sheet) -> bool:
    return field_named(sheet.name, [SETTINGS]) is not None


def part_sheets(
    books: Mapping[Path, list[Sheet]], parts: Mapping[str, Part], findings: Findings
) -> dict[str, list[Sheet]]:
    """The sheets of each part. One that would be overlooked is a problem, or gets a note."""
    found: dict[str, list[Sheet]] = {}
    for path, sheets in books.items():
        is_named = any(_part_called(sheet.name, parts) for sheet in sheets)
        for sheet in (each for each in sheets if not is_settings(each)):
            part = _part_called(sheet.name, parts)
            if not is_named:
                by_file = len(sheets) == 1 and _part_called(path.stem, parts)
                part = by_file or _part_by_headings(sheet, parts)
            if part:
                found.setdefault(part, []).append(sheet)
            else:
                _overlooked(sheet, [label(name) for name in parts], findings)
    return found


def read_cards(sheet: Sheet, fields: Sequence[str], findings: Findings) -> list[LocatedDict]:
    if sheet.overflow:
        cause = f"This goes past the limit of {limits.ROWS:,} rows and {limits.COLUMNS} columns."
        raise refusal(sheet.place, sheet.overflow, cause, "Remove what the game does not need.")
    return table_of(sheet.rows, "", sheet.place, fields, findings).cards


def read_figures(sheet: Sheet, findings: Findings) -> LocatedDict:
    """A part that is not a deck has a row for each figure: its name, and its value."""
    figures = LocatedDict(1)
    for row in read_cards(sheet, FIGURE_COLUMNS, findings):
        if "value" not in row:
            continue
        if "name" not in row:
            findings.add(sheet.place, row.line, "This value has no name.", "Give it one.")
        elif row["name"] in figures:
            cause = f"{quoted(row['name'])} is given twice."
            findings.add(sheet.place, row.line, cause, "Keep one of them.")
        else:
            figures.put(row["name"], row["value"], row.line)
    return figures


def _part_called(name: str, parts: Iterable[str]) -> str | None:
    """A sheet that was imported from a CSV file keeps that file's name."""
    return field_named(name.lower().removesuffix(".csv"), parts)


def _part_by_headings(sheet: Sheet, parts: Mapping[str, Part]) -> str | None:
    """The one deck that has the most of a sheet's headings, if that is most of them."""
    counts = {}
    for part in parts.values():
        count, row = find_headings(sheet.rows.values(), headings(part.kind))
        if part.is_deck and row and 2 * (count - 1) >= sum(map(bool, row.cells)):
            counts[part.name] = count
    best = [name for name, count in counts.items() if count == max(counts.values())]
    return best[0] if len(best) == 1 else None


def _overlooked(sheet: Sheet, names: list[str], findings: Findings) -> None:
    row = find_headings(sheet.rows.values(), KEYS)[1]
    has_ids = row is not None and any(field_named(cell, ["id"]) for cell in row.cells)
    cause = "This sheet's name is not that of a deck, so it is not read."
    advice = "If it holds your own notes, start its name with #."
    if has_ids or (row and nearest(sheet.name, names)):
        findings.add(sheet.place, 0, cause, f"{suggest(sheet.name, names)} {advice}")
    else:
        findings.notes.append(f"{sheet.place}: {cause} {advice}")
