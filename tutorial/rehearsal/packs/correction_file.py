"""Writes the file that keeps the app's corrections for a workbook or a zip."""

import os
from pathlib import Path
from typing import Any

import msgspec
import yaml

from rehearsal.packs.writing import as_text
from rehearsal_engine.core.content.corrections import ADDED, Correction, CorrectionsFile
from rehearsal_engine.core.content.folders import correction_files, corrections_beside
from rehearsal_engine.core.content.packs import PackReader
from rehearsal_engine.core.content.shapes import Part, values_of

_HEADING = """\
# Values that you typed in Rehearsal, which never changes a workbook or a zip itself.
# Keep this file beside the pack's; if you rename that, rename this alike.
# Each value counts until you change what the pack says there: `was` is what it said.
"""


def corrections_path(reader: PackReader, part: Part) -> Path | None:
    """Where corrections to `part` go, or None if the app can change the part's own text file."""
    if os.path.isfile(reader.folder):
        return corrections_beside(reader.folder)
    is_corrected = any(part.name in file.parts for file in reader.corrections)
    if part.name in reader.files and part.name not in reader.sheets and not is_corrected:
        return None
    if reader.corrections:
        return reader.corrections[-1].path
    if reader.books:
        return corrections_beside(reader.folder / reader.books[0].name)
    return None


def where_saved(pack: Path) -> str:
    """What to tell the owner once the app has saved their values."""
    files = correction_files(pack)
    if not files:
        return f"They are in {pack}"
    return (
        "The app never changes a workbook or a zip. Each value counts until you change its cell "
        f"there. They are kept in {files[-1]}"
    )


def with_corrections(
    reader: PackReader, path: Path, part: Part, key: str, texts: dict[str, str]
) -> str:
    """The text for `path`. A blank among `texts` takes a correction back. Lapsed ones go."""
    below = reader.corrected(part, [file for file in reader.corrections if file.path != path])
    own = next((file for file in reader.corrections if file.path == path), None)
    own = own or CorrectionsFile(path, "")
    standing = own.standing(part, below, reader.names, [])
    cards = {
        card: {name: own.parts[part.name][card][name] for name in held}
        for card, held in standing.items()
    }
    item: Any = below.get(key) if part.is_deck else below
    fields = cards.setdefault(key, {} if item else {ADDED: Correction(key)})
    for name, text in texts.items():
        is_owned = item is not None and name in item.owner
        was = as_text(getattr(item, name), values_of(part.kind)[name].type) if is_owned else ""
        fields[name] = Correction(text, was)
        if not text:
            del fields[name]
    parts = own.parts | {part.name: {card: each for card, each in cards.items() if each}}
    data = msgspec.to_builtins({name: each for name, each in parts.items() if each})
    body = yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None)
    return _HEADING + body
