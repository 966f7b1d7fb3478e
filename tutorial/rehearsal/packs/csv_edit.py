"""Changes one card's row in a table, and leaves every other line as it is."""

from pathlib import Path

from rehearsal.packs.writing import csv_row
from rehearsal_engine.core.content.csv_reader import Row, guarded, read_table
from rehearsal_engine.core.content.overlay import Names
from rehearsal_engine.core.content.problems import Findings


def with_card(
    text: str, file: Path, headings: list[str], names: Names, key: str, values: dict[str, str]
) -> str:
    table = read_table(text, file, headings, Findings())
    cards = (c for c in table.cards if names.key(c.get("id") or c.get("name", "")) == key)
    card = next(cards, None)
    if card is None or ("id" not in card and "name" in values):
        values = {"id": key, **values}  # so that a new name does not make it another card
    added = [name for name in values if name not in table.columns]
    columns = table.columns + added
    lines = text.rstrip("\n").split("\n")
    row = Row([], len(lines) + 1, len(lines)) if card is None else table.rows[card.line]
    cells = row.cells + [""] * (len(columns) - len(row.cells))
    for name, value in values.items():
        cells[columns.index(name)] = guarded(value)
    lines[row.line - 1 : row.last_line] = [csv_row(cells, table.separator)]
    if added:
        header = table.header
        cells = header.cells[: len(table.columns)] + added
        lines[header.line - 1 : header.last_line] = [csv_row(cells, table.separator)]
    return "\n".join(lines) + "\n"
