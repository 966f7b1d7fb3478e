"""Writes values the way the readers read them back: as a cell, a row of a table, or YAML."""

import csv
import io
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec
import yaml

from rehearsal_engine.core.content.csv_reader import Row, guarded, read_table
from rehearsal_engine.core.content.overlay import Names
from rehearsal_engine.core.content.problems import Findings
from rehearsal_engine.core.content.shapes import Shape, is_flat
from rehearsal_engine.core.content.values import encode_text

_PLAIN = re.compile(r"[\w$][\w$ .;+'-]*(?<! )")


def as_text(value: Any, shape: Shape) -> str:
    """What someone would type for `value` in a cell or a form."""
    if not is_flat(shape) and value:
        data = msgspec.to_builtins(value, enc_hook=encode_text)
        flow = yaml.safe_dump(
            data, default_flow_style=True, sort_keys=False, allow_unicode=True, width=sys.maxsize
        )
        return flow.removesuffix("...\n").strip()
    return _flat(value) or "none"


def _flat(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple | dict):
        text = "; ".join(_flat(each) or "none" for each in value)
        # Without the semicolon, a reader cannot tell one entry from a list made with commas.
        return f"{text};" if len(value) == 1 and "," in text else text
    return "" if value is None else str(value)


def yaml_value(text: str) -> str:
    """`text` as one YAML value, which is safe between braces too."""
    return text if _PLAIN.fullmatch(text) else msgspec.json.encode(text).decode()


def csv_row(cells: Iterable[str], separator: str = ",") -> str:
    """One row, without its line end."""
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerow(cells)
    return out.getvalue().removesuffix("\r\n")


def with_card(
    text: str, file: Path, headings: list[str], names: Names, key: str, values: dict[str, str]
) -> str:
    """A table with one card's row changed, and every other line as it was."""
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
