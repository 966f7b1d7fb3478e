"""Reads the cells of an .xlsx or .ods workbook as the text that was typed into them.

The usual libraries read a failed formula as a blank, hide a number's `$`, or build the whole grid
before any limit can apply. So the XML is read here, and only cells that hold something are kept.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring

from rehearsal_engine.core.content import limits
from rehearsal_engine.core.content.archives import unzip
from rehearsal_engine.core.content.csv_reader import Lost, Row, guarded
from rehearsal_engine.core.content.problems import SheetPlace, refusal
from rehearsal_engine.core.content.text import tidy

_OLD_OR_LOCKED = b"\xd0\xcf\x11\xe0"
_XLSX_PART = re.compile(r"xl/(worksheets/|_rels/)?[^/]+\.(xml|rels)", re.IGNORECASE)
_ADDRESS = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")
_ESCAPE = re.compile(r"_x([0-9A-F]{4})_")
_BUILT_IN_FORMATS = {
    **dict.fromkeys((5, 6, 7, 8, 42, 44), "$"),
    **dict.fromkeys((9, 10), "%"),
    **dict.fromkeys((12, 13), "?/?"),
    **dict.fromkeys((*range(14, 23), *range(27, 37), 45, 46, 47, *range(50, 59)), "d"),
}
_FORMAT_TEXT = re.compile(r'"[^"]*"|\[(?!h+\])[^\]]*\]|[\\_*].|general', re.IGNORECASE)
_DATE = Lost("a date or a time")
_PERCENTAGE = Lost("a percentage")
_FRACTION = Lost("a fraction")
_FORMULA = Lost("a formula that gives no value")


class Sheet(NamedTuple):
    name: str
    place: SheetPlace
    rows: dict[int, Row]
    """Those that hold something, by number."""
    overflow: int
    """The first row with a cell past the limits on rows and columns, or 0."""


class Workbook(NamedTuple):
    sheets: list[Sheet]
    size: int
    """In bytes, unpacked."""


@lru_cache(maxsize=4)
def read_workbook(data: bytes, file: Path) -> Workbook:
    if data.startswith(_OLD_OR_LOCKED):
        cause = "This workbook has a password, or is in Excel's old format."
        raise refusal(file, 0, cause, "Save it as .xlsx or .ods, without a password.")
    if not data.startswith(b"PK"):
        advice = f"If it is a table saved as text, name it {file.stem}.csv."
        raise refusal(file, 0, "This is not a workbook, whatever its name says.", advice)
    parts = unzip(data, file, lambda name: name == "content.xml" or bool(_XLSX_PART.match(name)))
    reader = _Reader({name.lower(): part for name, part in parts.items()}, file)
    try:
        sheets = list(reader.ods() if "content.xml" in parts else reader.xlsx())
    except (ParseError, LookupError, ValueError, RecursionError) as error:
        cause = "This is damaged, has a password, or is not a workbook."
        raise refusal(file, 0, cause, "Open it, and save it again as .xlsx or .ods.") from error
    return Workbook(sheets, sum(map(len, parts.values())))


class _Reader:
    def __init__(self, parts: dict[str, bytes], file: Path) -> None:
        self.parts, self.file = parts, file
        self.cells: dict[tuple[int, int], str] = {}
        """Of the sheet being read, by row (from 1) and column (from 0)."""
        self.overflow = self.count = self.characters = self.tags = 0

    def xml(self, name: str) -> Element:
        """A part's tree, without namespaces: programs differ in those."""
        data = self.parts[name]
        if b"<!ENTITY" in data.replace(b"\0", b""):
            raise ValueError("entities could expand past the limits")
        self.tags += data.count(b"<")
        self.require(self.tags, limits.XML_TAGS, "XML tags")
        root = fromstring(data)
        for node in root.iter():
            node.tag = node.tag.rpartition("}")[2]
            # LibreOffice gives a second `value-type`, which alone tells of an error.
            node.attrib = {key.rpartition("}")[2]: value for key, value in node.items()}
        return root

    def require(self, count: int, most: int, what: str) -> None:
        if count > most:
            cause = f"This workbook goes past the limit of {most:,} {what}."
            raise refusal(self.file, 0, cause, "Remove what the game does not need.")

    def put(self, text: str, row: int, column: int, down: int = 1, across: int = 1) -> None:
        if text.strip():
            cell = text if isinstance(text, Lost) else guarded(tidy(text))
            self.fill(cell, row, column, down, across)

    def fill(self, text: str, row: int, column: int, down: int, across: int = 1) -> None:
        if row + down - 1 > limits.ROWS or column + across > limits.COLUMNS:
            self.overflow = self.overflow or row
        elif down > 0:
            self.count += down * across
            self.characters += down * across * len(text)
            self.require(self.count, limits.VALUES, "filled cells")
            self.require(self.characters, limits.PACK_BYTES, "characters")
            self.cells |= {(row + r, column + c): text for r in range(down) for c in range(across)}

    def sheet(self, name: str) -> Sheet:
        rows: dict[int, Row] = {}
        for (row, column), text in sorted(self.cells.items()):
            cells = rows.setdefault(row, Row([], row, row)).cells
            cells += [*[""] * (column - len(cells)), text]
        sheet = Sheet(tidy(name).strip(), SheetPlace.of(self.file, name), rows, self.overflow)
        self.cells, self.overflow = {}, 0
        return sheet

    def xlsx(self) -> Iterator[Sheet]:
        links = {n.get("Id"): n.attrib["Target"] for n in self.xml("xl/_rels/workbook.xml.rels")}
        strings = [_rich_text(node) for node in self.optional("xl/sharedstrings.xml")]
        styles = self.optional("xl/styles.xml")
        kinds = {number: _number_kind(code) for number, code in _BUILT_IN_FORMATS.items()} | {
            int(node.attrib["numFmtId"]): _number_kind(node.get("formatCode", ""))
            for node in styles.iterfind("numFmts/numFmt")
        }
        formats = [kinds.get(int(n.get("numFmtId", 0)), "") for n in styles.iterfind("cellXfs/xf")]
        for entry in self.xml("xl/workbook.xml").iterfind("sheets/sheet"):
            part = str(PurePosixPath("/xl", links[entry.get("id")].lower())).lstrip("/")
            root, row = self.optional(part), 0
            for line in root.iterfind("sheetData/row"):
                row, column = int(line.get("r", row + 1)), -1
                for cell in line.iterfind("c"):
                    column = _address(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
                    self.put(_xlsx_cell(cell, strings, formats), row, column)
            for merged in root.iterfind("mergeCells/mergeCell"):
                first, _, last = merged.attrib["ref"].partition(":")
                top = _address(first)
                self.merge(top, _address(last or first)[0] - top[0])
            yield self.sheet(entry.attrib["name"])

    def merge(self, top: tuple[int, int], below: int) -> None:
        """A cell that is merged with those below it speaks for each of their rows."""
        if top in self.cells:
            self.fill(self.cells[top], top[0] + 1, top[1], below)

    def optional(self, name: str) -> Element:
        return self.xml(name) if self.parts.get(name) else Element("none")

    def ods(self) -> Iterator[Sheet]:
        for table in self.xml("content.xml").iterfind("body/spreadsheet/table"):
            row = 1
            for line in table.iter("table-row"):
                column, down = 0, int(line.get("number-rows-repeated", 1))
                for cell in line:
                    across = max(int(cell.get("number-columns-repeated", 1)), 1)
                    if cell.tag == "table-cell":
                        self.put(_ods_cell(cell), row, column, down, across)
                        self.merge((row, column), int(cell.get("number-rows-spanned", 1)) - 1)
                    column += across
                row += down
            yield self.sheet(table.get("name", ""))


def _address(text: str) -> tuple[int, int]:
    letters, row = _ADDRESS.findall(text)[0]
    return int(row), sum((ord(c) - 64) * 26**n for n, c in enumerate(reversed(letters))) - 1


def _rich_text(node: Element) -> str:
    text = "".join(run.text or "" for run in (*node.iterfind("t"), *node.iterfind("r/t")))
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)


def _number_kind(code: str) -> str:
    """What a number format makes of a number: something `Lost`, `$`, or nothing."""
    signs = _FORMAT_TEXT.sub("", code[: limits.PHRASE_LENGTH]).lower()
    for pattern, kind in (("[dmyhs]", _DATE), ("%", _PERCENTAGE), ("/", _FRACTION)):
        if re.search(pattern, signs):
            return kind
    return "$" if "$" in code.replace("[$", "") else ""


def _number(value: str, kind: str) -> str:
    return kind if isinstance(kind, Lost) else f"{kind}{float(value):.15g}"


def _xlsx_cell(cell: Element, strings: list[str], formats: list[str]) -> str:
    kind, value, style = cell.get("t", "n"), cell.findtext("v", ""), int(cell.get("s") or 0)
    if kind == "inlineStr":
        return "".join(map(_rich_text, cell.iterfind("is")))
    if not value:
        return _FORMULA if kind != "str" and cell.find("f") is not None else ""
    if kind == "n":
        return _number(value, formats[style] if style < len(formats) else "")
    if kind == "s":
        return strings[int(value)]
    if kind == "b":
        return "yes" if value in ("1", "true") else "no"
    return {"d": _DATE, "e": _FORMULA}.get(kind, value)


def _ods_cell(cell: Element) -> str:
    kind = cell.get("value-type", "")
    shown = "\n".join(map(_ods_text, cell.iterfind("p")))
    if kind == "error" or "error-value" in cell.attrib or (cell.get("formula") and not kind):
        return _FORMULA if shown or kind else ""
    if kind in ("float", "currency"):
        return _number(cell.attrib["value"], _FRACTION if "/" in shown else "$" * ("$" in shown))
    if kind == "boolean":
        return "yes" if cell.get("boolean-value") == "true" else "no"
    return {"date": _DATE, "time": _DATE, "percentage": _PERCENTAGE}.get(kind, shown)


def _ods_text(node: Element) -> str:
    own = {"s": " ", "tab": " ", "line-break": "\n"}.get(node.tag, node.text or "")
    return own + "".join(_ods_text(child) + (child.tail or "") for child in node)
