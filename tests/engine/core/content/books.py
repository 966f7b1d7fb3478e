"""Writes small workbooks and zips for the tests."""

import io
import zipfile

import openpyxl

_ODS = (
    '<o:document-content xmlns:o="urn:oasis:names:tc:opendocument:xmlns:office:1.0" '
    'xmlns:t="urn:oasis:names:tc:opendocument:xmlns:table:1.0" '
    'xmlns="urn:oasis:names:tc:opendocument:xmlns:text:1.0" xmlns:x="urn:calcext">'
    '<o:body><o:spreadsheet><t:table t:name="Repairs">{}</t:table></o:spreadsheet></o:body>'
    "</o:document-content>"
)


def xlsx(sheets, change=None):
    """A cell is a value, or a value and its number format."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row, cells in enumerate(rows, 1):
            for column, cell in enumerate(cells, 1):
                value, code = cell if isinstance(cell, tuple) else (cell, None)
                written = sheet.cell(row, column, value)
                written.number_format = code or written.number_format
    if change:
        change(book.worksheets[0])
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def ods_cell(text="", attributes=""):
    return f"<t:table-cell {attributes}>{text and f'<p>{text}</p>'}</t:table-cell>"


def ods_row(*cells, repeated=1):
    inner = "".join(cell if cell.startswith("<t:") else ods_cell(cell) for cell in cells)
    return f'<t:table-row t:number-rows-repeated="{repeated}">{inner}</t:table-row>'


def ods(*rows):
    """With one sheet, Repairs."""
    return zipped({"content.xml": _ODS.format("".join(rows))})


def zipped(files, method=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


def type_into(path, sheet, key, **values):
    """As an owner would: in the row that starts with `key`, or else in a new one."""
    book = openpyxl.load_workbook(path)
    rows = list(book[sheet].values)
    headings = [str(cell).lower().replace(" ", "_") for cell in rows[0]]
    row = next((n for n, cells in enumerate(rows, 1) if key and cells[0] == key), len(rows) + 1)
    for name, value in values.items():
        book[sheet].cell(row, headings.index(name) + 1).value = value
    book.save(path)
