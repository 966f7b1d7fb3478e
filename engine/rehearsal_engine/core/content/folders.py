"""Finds the files of the built-in content and of a pack."""

import os
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from msgspec import Struct

from rehearsal_engine.core.content import limits
from rehearsal_engine.core.content.archives import HIDDEN, SUBFOLDERS, ZIP, is_zip, zipped
from rehearsal_engine.core.content.building import build, field_named
from rehearsal_engine.core.content.problems import (
    Findings,
    line_of,
    nearest,
    quoted,
    refusal,
    suggest,
)
from rehearsal_engine.core.content.sheets import is_settings, read_figures, sheets_in
from rehearsal_engine.core.content.text import require_inside
from rehearsal_engine.core.content.yaml_reader import read_yaml

MANIFEST = "pack"
COMPONENTS = "components"
YAML = (".yaml", ".yml")
TABLES = (".csv", ".tsv", ".tab", ".txt")
WORKBOOKS = (".xlsx", ".xls", ".xlsm", ".ods", ".numbers")
READ_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
CORRECTIONS = ".corrections.yaml"
"""Ends the name of a file of values that were typed in the app."""


class Manifest(Struct, frozen=True, forbid_unknown_fields=True):
    """A pack's pack.yaml, or the sheet of a workbook that takes its place."""

    game: str = ""
    name: str = ""
    replace: tuple[str, ...] = ()
    """Decks that hold only the cards that the pack lists."""


def content_dir(game: str) -> Path:
    """The built-in content of `game`, in a checkout or an installed package."""
    package = Path(__file__).parents[2]
    installed = package / "_content"
    return (installed if installed.is_dir() else package.parents[1] / "content") / game


def content_files(game: str, folder: str, pack: Path | None = None) -> dict[str, Path]:
    """The files of a folder such as `lessons`, by lower-case name. A pack's take precedence."""
    files = {path.name.lower(): path for path in entries(content_dir(game) / folder)}
    if pack is not None:
        files |= {path.name.lower(): path for path in pack_files(pack, folder)}
    return files


def entries(folder: Path) -> list[Path]:
    """What a folder or a zip holds, apart from the hidden files that editors and systems leave."""
    try:
        with os.scandir(folder) as found:
            names = [entry.name for entry in islice(found, limits.PACK_FILES + 1)]
    except (FileNotFoundError, NotADirectoryError):
        inside = zipped(folder)
        names = inside if isinstance(inside, list) else []
    except OSError as error:
        cause = f"This folder cannot be read: {error.strerror}."
        raise refusal(folder, 0, cause, "Check its permissions.") from error
    if len(names) > limits.PACK_FILES:
        cause = f"This folder goes past the limit of {limits.PACK_FILES:,} files."
        raise refusal(folder, 0, cause, "Keep the pack in a folder of its own.")
    return [folder / name for name in sorted(names) if not name.startswith(HIDDEN)]


def pack_files(pack: Path, folder: str) -> list[Path]:
    """The files in one folder of a pack, whatever the case of that folder's name."""
    found = []
    for each in entries(pack):
        if each.name.lower() == folder:
            require_inside(each, pack)
            found += entries(each)
    for path in found:
        require_inside(path, pack)
    return found


def manifest_file(pack: Path) -> Path | None:
    return next((path for path in entries(pack) if _split(path) == (MANIFEST, "yaml")), None)


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in READ_WORKBOOKS and not os.path.isdir(path)


def workbook_files(pack: Path) -> dict[Path, Path | None]:
    """Each workbook, with the text file that may have been saved from it: `pit.xlsx`, `pit.csv`."""
    if is_workbook(pack):
        return {pack: None}
    paths = [*entries(pack), *pack_files(pack, COMPONENTS)]
    texts = {_split(path)[0]: path for path in paths if _split(path)[1]}
    texts.pop(MANIFEST, None)
    books = {path: texts.get(_split(path)[0]) for path in paths if is_workbook(path)}
    for path in books:
        require_inside(path, pack)
    return books


def corrections_beside(file: Path) -> Path:
    return file.with_name(file.name + CORRECTIONS)


def correction_files(pack: Path) -> list[Path]:
    """The files of values that were typed in the app, in the order in which they apply."""
    # A zip's corrections are not this pack's, since that zip is another pack.
    named = (path for path in entries(pack) if path.name.lower().endswith(CORRECTIONS))
    found = [path for path in named if not path.name.lower().endswith(ZIP + CORRECTIONS)]
    for path in found:
        require_inside(path, pack)
    if os.path.isfile(pack) and os.path.lexists(beside := corrections_beside(pack)):
        require_inside(beside, pack.parent)
        found.append(beside)
    return found


def read_manifest(pack: Path) -> tuple[Manifest, dict[str, int]]:
    """What pack.yaml says, and on which lines. A pack need not have one."""
    return find_manifest(pack)[1:]


def find_manifest(pack: Path) -> tuple[Path | str, Manifest, dict[str, int]]:
    """As `read_manifest`, after the file or the sheet that says it."""
    if not os.path.exists(pack):
        advice = "Check how it is spelt, or make a pack with: rehearsal pack new my-box.xlsx"
        raise refusal(pack, 0, "There is no such folder or file.", advice)
    if not (os.path.isdir(pack) or is_zip(pack) or is_workbook(pack)):
        cause = "A pack is a folder, a workbook or a zip file, and this is not one."
        raise refusal(pack, 0, cause, "Give the pack's folder, or save it as .xlsx or .ods.")
    place: Path | str
    if path := manifest_file(pack):
        place, data = path, read_yaml(path, pack)
    else:
        books = sheets_in(book for book, twin in workbook_files(pack).items() if not twin).values()
        sheet = next((each for sheets in books for each in sheets if is_settings(each)), None)
        if sheet is None:
            return pack, Manifest(), {}
        findings = Findings()
        place, data = sheet.place, read_figures(sheet, findings)
        findings.raise_any()
    written = data if isinstance(data, dict) else {}
    return place, build(data, Manifest, place), {key.lower(): line_of(data, key) for key in written}


def part_files(pack: Path, parts: Sequence[str], findings: Findings) -> dict[str, Path]:
    """The file of each part that the pack changes. One that would be overlooked is a problem."""
    paths = [*entries(pack), *pack_files(pack, COMPONENTS)]
    files: dict[str, Path] = {}
    others = []
    for path in paths:
        stem, kind = _split(path)
        part = field_named(stem, parts)
        if part is None or not kind:
            others.append(path)
        elif part in files:
            cause = f"This and {files[part].name} both hold the {part}."
            findings.add(path, 0, cause, "Keep one of them.")
        else:
            files[part] = path
    for path in others:
        for cause, advice in _overlooked(path, parts, files):
            findings.add(path, 0, cause, advice)
        if path.suffix.lower() in (ZIP, *WORKBOOKS) and not is_workbook(path):
            advice = "Unzip it" if path.suffix.lower() == ZIP else "Save it as .xlsx"
            findings.notes.append(f"{path} is not read. {advice} if it holds cards for this pack.")
    size = sum(os.path.getsize(path) for path in files.values() if os.path.isfile(path))
    if size > limits.PACK_BYTES:
        cause = f"This pack is larger than the limit of {limits.PACK_BYTES // 10**6} MB."
        raise refusal(pack, 0, cause, "Remove what the game does not need.")
    return files


def is_yaml(path: Path) -> bool:
    return _split(path)[1] == "yaml"


def _split(path: Path) -> tuple[str, str]:
    """The bare name, and `yaml`, `table` or "". Windows editors add .txt to any name."""
    stem, dot, rest = path.name.lower().partition(".")
    endings = (dot + rest, (dot + rest).removesuffix(".txt"))
    if any(ending in YAML for ending in endings):
        return stem, "yaml"
    return stem, "table" if any(ending in (*TABLES, ".csv.csv") for ending in endings) else ""


def _overlooked(
    path: Path, parts: Sequence[str], files: dict[str, Path]
) -> Iterator[tuple[str, str]]:
    stem, kind = _split(path)
    suffix = path.suffix.lower()
    part = field_named(stem, parts)
    if os.path.isdir(path) or (not is_zip(path) and isinstance(zipped(path), list)):
        if stem not in SUBFOLDERS and (close := nearest(stem, SUBFOLDERS)):
            yield f"A folder called {quoted(path.name)} is not read.", close
    elif (stem, kind) == (MANIFEST, "yaml") or is_workbook(path) or path.name.endswith(CORRECTIONS):
        return
    elif suffix in (*YAML, *TABLES) and (suffix != ".txt" or nearest(stem, parts)):
        inside = [each for each in parts if each in path.stem.lower()]
        advice = f"Name it {inside[0]}{suffix}, or move it out of the pack." if inside else ""
        yield f"{quoted(path.name)} is not a part of the game.", advice or suggest(stem, parts)
    elif part is not None and part not in files and suffix in (*WORKBOOKS, ".json", ".rtf", ""):
        yield "This kind of file is not read.", f"Save it as {part}.xlsx or {part}.csv (CSV UTF-8)."
