"""A new pack as one workbook, generated from the game's models.

As in a folder's tables, known values are filled in, and a stand-in is only shown in a note.
"""

import io
from collections.abc import Sequence
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_rowcol_to_cell

from rehearsal.packs.field_help import VARY, example, meanings, options, suggestions, vocabulary
from rehearsal.packs.template import deck_notes, table_rows
from rehearsal.packs.writing import as_text
from rehearsal_engine.core.content import Sourced, load_content
from rehearsal_engine.core.content.packs import SCENARIOS
from rehearsal_engine.core.content.shapes import (
    Part,
    Shape,
    choices,
    described,
    label,
    parts_of,
    shape_of,
    values_of,
)
from rehearsal_engine.core.content.sheets import GUIDE, LISTS, SETTINGS, START
from rehearsal_engine.core.content.sources import STAND_IN, weakest_source
from rehearsal_engine.core.rules import AnyRules

_SPARE_ROWS = 200
"""Below a deck's cards, with drop-down lists for new ones."""
_WIDTHS = (14, 36)
_HINT_HEIGHT = 48
_PROMPT_TITLE, _PROMPT = 32, 255
"""The most characters that Excel allows."""
_STYLES: dict[str, dict[str, object]] = {
    "text": {},
    "blank": {"bg_color": "#FFF6CC", "border": 1, "border_color": "#D9D9D9"},
    "heading": {"bold": True, "bg_color": "#1F3864", "font_color": "#FFFFFF"},
    "note": {"italic": True, "font_color": "#595959"},
    "line": {"text_wrap": False},
    "title": {"text_wrap": False, "bold": True, "font_size": 13},
}
_HELP = """\
Type what your own box shows into the yellow cells. Do as much or as little as you like.
A yellow cell that you leave blank keeps our stand-in, which the grey note in its row shows.
If a value that is already filled in differs from your card, type over it.
Click a cell to see what it takes. Many have a drop-down list. The Guide sheet explains them all.
Write none where your card has nothing. Put ; between the entries of a list.
A row whose name is yellow is a card that we made up. Type one of yours into it, and keep the Id.
To add a card, type its name and values in the first empty row, and leave its Id blank.
To take a card out of the game, choose yes under Remove.
A row, a heading or a sheet's name that starts with # is your own note, and is not read.

Save this file as .xlsx or .ods, under any name. Then, in a terminal in its folder:
    rehearsal check {file}
    rehearsal solo {game} --pack {file}
    rehearsal pack export {file}      (makes one file to give to a friend)

The app never changes this file. It keeps what you correct in the app in a small file beside it.
Whichever you changed last counts, the cell or the app's form. The check lists those corrections.
"""


def workbook(rules: AnyRules, name: str, file: str) -> bytes:
    """`file` is the workbook's name as it is typed in a terminal."""
    content, out = load_content(rules), io.BytesIO()
    first = list(rules.first_parts)
    parts = sorted(
        parts_of(rules.content_type).values(),
        key=lambda part: (part.name == SCENARIOS, [*first, part.name].index(part.name)),
    )
    with Workbook(out, {"in_memory": True}) as book:
        writer = _Writer(book)
        writer.start(rules, content, parts, file)
        for part in parts:
            (writer.deck if part.is_deck else writer.figures)(part, getattr(content, part.name))
        writer.guide(rules, parts)
        writer.settings(rules, name)
        writer.lists()
    return out.getvalue()


class _Writer:
    """Every cell is written as a string, and formatted as text so that `2/4` stays as typed."""

    def __init__(self, book: Any) -> None:
        self.book = book
        plain = {"num_format": "@", "valign": "top", "text_wrap": True}
        self.styles = {name: book.add_format(plain | own) for name, own in _STYLES.items()}
        self.choices: list[tuple[str, ...]] = []

    def row(self, sheet: Any, row: int, cells: Sequence[str], styles: Sequence[str] | str) -> None:
        for column, text in enumerate(cells):
            style = self.styles[styles if isinstance(styles, str) else styles[column]]
            (sheet.write_string if text else sheet.write_blank)(row, column, text, style)

    def table(self, name: str, headings: Sequence[str], widths: Sequence[int]) -> Any:
        sheet = self.book.add_worksheet(name)
        for column, width in enumerate(widths):
            sheet.set_column(column, column, width, self.styles["text"])
        self.row(sheet, 0, headings, "heading")
        sheet.freeze_panes(1, 1)
        return sheet

    def prompt(self, sheet: Any, cells: tuple[int, ...], name: str, shape: Shape, why: str) -> None:
        """What to type, shown when a cell is clicked, and a drop-down list of any choices."""
        message = f"{why} Type {described(shape)}.".strip()
        rule: dict[str, Any] = {
            "validate": "any",
            "input_title": label(name)[:_PROMPT_TITLE],
            "input_message": message if len(message) <= _PROMPT else f"{message[: _PROMPT - 1]}…",
        }
        if listed := options(shape) or choices(shape) or suggestions(shape):
            if listed not in self.choices:
                self.choices.append(listed)
            row = self.choices.index(listed) + 1
            source = f"={LISTS}!$A${row}:{xl_rowcol_to_cell(row - 1, len(listed) - 1, True, True)}"
            # A list of several choices is typed, and `check` words a mistake better than Excel.
            rule |= {"validate": "list", "source": source, "show_error": False}
        sheet.data_validation(*cells, rule)

    def start(self, rules: AnyRules, content: Any, parts: list[Part], file: str) -> None:
        sheet = self.book.add_worksheet(START)
        sheet.hide_gridlines(2)
        sheet.set_column(0, 0, 24)
        sheet.set_column(1, 1, 80)
        lines = _HELP.format(game=rules.name, file=file).splitlines()
        self.row(sheet, 0, [f"Your {rules.title} box"], "title")
        for row, line in enumerate(lines, 2):
            self.row(sheet, row, [line], "line")
        top = len(lines) + 3
        self.row(sheet, top, ["The sheets, most useful first"], "title")
        for row, part in enumerate(parts, top + 1):
            value = getattr(content, part.name)
            items = value.values() if part.is_deck else [value]
            sources = [weakest_source(item, f) for item in items for f in values_of(part.kind)]
            said = f"{sources.count(STAND_IN)} of {len(sources)} values are stand-ins"
            if part.name == SCENARIOS:
                said = "Openings for lessons, which are not in your box: leave them"
            sheet.write_url(row, 0, f"internal:'{label(part.name)}'!A1", string=label(part.name))
            sheet.write_string(row, 1, said)

    def deck(self, part: Part, deck: dict[str, Any]) -> None:
        headings, hints, *cards = table_rows(part, deck)
        hints[-1] = "Fill in the yellow cells. Add a new card below the last."
        least, most = _WIDTHS
        widths = []
        for column, heading in enumerate(headings[:-1]):
            # A hint may take two lines, and it tells how long a value is likely to be.
            lengths = [len(heading), len(hints[column]) // 2, *(len(c[column]) for c in cards)]
            widths.append(min(max(least, *lengths) + 2, most))
        sheet = self.table(label(part.name), headings, [*widths, 4 * most])
        sheet.set_row(1, _HINT_HEIGHT)
        sheet.freeze_panes(2, 2)
        self.row(sheet, 1, hints, "note")
        for row, cells in enumerate(cards, 2):
            styles = ["text" if text else "blank" for text in cells[:-2]]
            self.row(sheet, row, cells, [*styles, "text", "note"])
        last = len(cards) + _SPARE_ROWS
        shapes = {name: field.type for name, field in values_of(part.kind).items()}
        why = meanings(part.kind) | {"remove": "Yes takes this card out of the game."}
        for column, (name, shape) in enumerate((shapes | {"remove": shape_of(bool)}).items(), 1):
            self.prompt(sheet, (2, column, last, column), name, shape, why.get(name, ""))

    def figures(self, part: Part, item: Sourced) -> None:
        headings = ["Name", "Value", "# Stand-in used while blank", "# What to type", "# Meaning"]
        sheet = self.table(label(part.name), headings, [30, 36, 36, 36, 70])
        for row, (name, field) in enumerate(values_of(part.kind).items(), 1):
            text, why = as_text(getattr(item, name), field.type), meanings(part.kind).get(name, "")
            is_known = weakest_source(item, name) != STAND_IN
            value, stand_in = (text, "") if is_known else ("", text)
            cells = [label(name), value, stand_in, example(field.type), why]
            self.row(sheet, row, cells, ["text", "text" if is_known else "blank", *["note"] * 3])
            self.prompt(sheet, (row, 1, row, 1), name, field.type, why)

    def guide(self, rules: AnyRules, parts: list[Part]) -> None:
        sheet, row = self.table(GUIDE, ["Column", "What to type", "Meaning"], [24, 60, 70]), 0
        for part in (each for each in parts if each.is_deck):
            self.row(sheet, row := row + 2, [label(part.name)], "title")
            for name, field in values_of(part.kind).items():
                cells = [label(name), described(field.type), meanings(part.kind).get(name, "")]
                self.row(sheet, row := row + 1, cells, "text")
            for line in deck_notes(rules, part):
                self.row(sheet, row := row + 1, ["", line[2:]], "line")
        for fields, phrases in vocabulary(rules).items():
            self.row(sheet, row := row + 2, [f"Words for {fields}"], "title")
            for line in (VARY, *phrases):
                self.row(sheet, row := row + 1, ["", line], "line")

    def settings(self, rules: AnyRules, name: str) -> None:
        sheet = self.table(SETTINGS, ["Name", "Value", "# Meaning"], [12, 36, 70])
        replace = "Decks that hold only the cards on their sheet, with ; between them."
        rows = [("Game", rules.name, ""), ("Name", name, "As the menu shows it.")]
        for row, cells in enumerate([*rows, ("Replace", "", replace)], 1):
            self.row(sheet, row, cells, ["text", "text", "note"])

    def lists(self) -> None:
        sheet = self.book.add_worksheet(LISTS)
        sheet.hide()
        for row, listed in enumerate(self.choices):
            self.row(sheet, row, listed, "line")
