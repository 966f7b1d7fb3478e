"""The files of a new pack.

Known values are filled in. A stand-in is left blank and shown only in a note, so whatever the
owner types is theirs, and nothing else ever is.
"""

import textwrap
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from rehearsal.packs.field_help import example, meanings, vocabulary_page
from rehearsal.packs.schemas import as_json, pack_schemas
from rehearsal.packs.writing import as_text, csv_row, yaml_value
from rehearsal_engine.core.content import Card, Sourced, content_dir, load_content, read_text
from rehearsal_engine.core.content.csv_reader import guarded
from rehearsal_engine.core.content.decks import REMOVE
from rehearsal_engine.core.content.folders import COMPONENTS
from rehearsal_engine.core.content.shapes import (
    Part,
    described,
    is_flat,
    label,
    parts_of,
    values_of,
)
from rehearsal_engine.core.content.sources import STAND_IN, weakest_source
from rehearsal_engine.core.rules import AnyRules

_WIDTH = 96
_MANIFEST = """\
# yaml-language-server: $schema=schemas/pack.json
# A pack for {title}: the values from your own box. README.md says how to fill it in.

game: {game}
name: {name}

# Decks that should hold only the cards that your file lists, in that order, such as
#   replace: [{deck}]
# In any other deck, a card that you leave out stays in the game.
replace: []
"""
_GUIDE = """\
# Your {title} pack

Open a `.csv` file in a spreadsheet, or a `.yaml` file in a text editor, and type what your box
shows. Do as much or as little as you like, and delete any file that you do not need.

- A blank keeps the built-in value. The blanks are the stand-ins; the notes show what they are now.
- Whatever you type is marked as the owner's. Type over a filled-in value if yours differs.
- Write `none` where your card has nothing, and put `;` between the entries of a list.
- To add a card, add a row with its name and values. To take one out, write `yes` under Remove.
- A row or a heading that starts with `#` is a note, which the game does not read.
- Save as CSV (CSV UTF-8 is best), under the same name.
- Your own lessons go in `lessons/`, and drills in `drills/`.

Then, in this folder:

    rehearsal check .
    rehearsal solo {game} --pack .
"""


def template(rules: AnyRules, name: str) -> dict[str, bytes]:
    """By path within the pack."""
    content = load_content(rules)
    parts = parts_of(rules.content_type).values()
    deck = next(part.name for part in parts if part.is_deck)
    words = {"title": rules.title, "game": rules.name, "deck": deck}
    name = "".join(filter(str.isprintable, name))
    files = {"pack.yaml": _MANIFEST.format(name=yaml_value(name), **words).encode()}
    guide = _GUIDE.format(**words)
    for part in parts:
        value, about = getattr(content, part.name), deck_notes(rules, part)
        if part.is_deck and _fits_a_table(part, value):
            rows = (csv_row(map(guarded, row)) + "\r\n" for row in table_rows(part, value))
            file, data = f"{part.name}.csv", "".join(rows).encode("utf-8-sig")
        else:
            file, data = f"{part.name}.yaml", "\n".join(_yaml(part, value, about)).encode()
        files[file] = data
        guide += _explained(part, file, about)
    files["README.md"] = (guide + vocabulary_page(rules)).encode()
    schemas = pack_schemas(rules)
    return files | {f"schemas/{key}.json": as_json(schema) for key, schema in schemas.items()}


def deck_notes(rules: AnyRules, part: Part) -> list[str]:
    """The comment that opens a deck's built-in file, which explains its vocabulary."""
    lines = read_text(content_dir(rules.name) / COMPONENTS / f"{part.name}.yaml").splitlines()
    return list(takewhile(lambda line: line.startswith("#"), lines)) if part.is_deck else []


def _fits_a_table(part: Part, deck: dict[str, Card]) -> bool:
    return all(
        is_flat(field.type) and len(as_text(getattr(card, name), field.type)) <= _WIDTH
        for name, field in values_of(part.kind).items()
        for card in deck.values()
    )


def table_rows(part: Part, deck: dict[str, Card]) -> list[list[str]]:
    """The headings, a row of hints, and a row for each card."""
    fields = values_of(part.kind)
    hints = [example(field.type) for field in fields.values()]
    rows = [
        ["Id", *map(label, fields), label(REMOVE), "# Stand-ins used while a cell is blank"],
        ["# Type:", *hints, "yes / no", "Fill in the blanks from your cards. See README.md."],
    ]
    for key, card in deck.items():
        texts = {name: as_text(getattr(card, name), field.type) for name, field in fields.items()}
        known = {name for name in fields if weakest_source(card, name) != STAND_IN}
        notes = [f"{label(name)}: {texts[name]}" for name in fields if name not in known]
        rows.append([key, *(texts[n] if n in known else "" for n in fields), "", " | ".join(notes)])
    return rows


def _yaml(part: Part, value: Any, about: list[str]) -> Iterator[str]:
    yield f"# yaml-language-server: $schema=schemas/{part.name}.json"
    yield f"# {label(part.name)}. Type your value after a colon; a blank keeps the built-in one."
    yield "# Write a list with ; between its entries, or as lines that each start with a dash.\n"
    yield from [*about, ""] if about else []
    if not part.is_deck:
        yield from _blanks(value, "")
        return
    for key, card in value.items():
        yield f"{yaml_value(key)}:"
        yield from _blanks(card, "  ")


def _blanks(item: Sourced, indent: str) -> Iterator[str]:
    for name, field in values_of(type(item)).items():
        source = weakest_source(item, name)
        value = getattr(item, name)
        now = [f"Now ({source}): {as_text(value, field.type)}"]
        if len(now[0]) > _WIDTH and isinstance(value, tuple) and is_flat(field.type):
            now = [f"Now ({source}):", *(f"  - {entry}" for entry in value)]
        prefix = f"{indent}# "
        for note in filter(None, (meanings(type(item)).get(name, ""), *now)):
            yield textwrap.fill(note, _WIDTH, initial_indent=prefix, subsequent_indent=prefix)
        yield f"{indent}{name}:\n"


def _explained(part: Part, file: str, about: list[str]) -> str:
    rows = [
        f"| {label(name)} | {described(field.type)} | {meanings(part.kind).get(name, '')} |\n"
        for name, field in values_of(part.kind).items()
    ]
    notes = "".join(f"    {line[2:]}".rstrip() + "\n" for line in about)
    table = f"| Field | What to type | Meaning |\n|---|---|---|\n{''.join(rows)}"
    return f"\n## {file}\n\n{table}" + (notes and f"\nThe built-in deck's notes:\n\n{notes}")
