"""Finds the files of the built-in content and of a pack."""

import os
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from msgspec import Struct

from rehearsal_engine.core.content import limits
from rehearsal_engine.core.content.building import build, field_named
from rehearsal_engine.core.content.located import line_of
from rehearsal_engine.core.content.problems import Findings, nearest, quoted, refusal, suggest
from rehearsal_engine.core.content.text import require_inside
from rehearsal_engine.core.content.yaml_reader import read_yaml

MANIFEST = "pack"
COMPONENTS = "components"
YAML = (".yaml", ".yml")
TABLES = (".csv", ".tsv", ".tab", ".txt")
WORKBOOKS = (".xlsx", ".xls", ".xlsm", ".ods", ".numbers")
_SUBFOLDERS = (COMPONENTS, "lessons", "drills", "rules", "schemas")


class Manifest(Struct, frozen=True, forbid_unknown_fields=True):
    """A pack's pack.yaml."""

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
    """What a folder holds, apart from the hidden files that editors and systems leave."""
    try:
        with os.scandir(folder) as found:
            names = [entry.name for entry in islice(found, limits.PACK_FILES + 1)]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        cause = f"This folder cannot be read: {error.strerror}."
        raise refusal(folder, 0, cause, "Check its permissions.") from error
    if len(names) > limits.PACK_FILES:
        cause = f"This folder goes past the limit of {limits.PACK_FILES:,} files."
        raise refusal(folder, 0, cause, "Keep the pack in a folder of its own.")
    hidden = (".", "~", "__")
    return [folder / name for name in sorted(names) if not name.startswith(hidden)]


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


def read_manifest(pack: Path) -> tuple[Manifest, dict[str, int]]:
    """What pack.yaml says, and on which lines. A pack need not have one."""
    if not os.path.isdir(pack):
        cause = "A pack is a folder, and this is not one." if os.path.exists(pack) else ""
        advice = "Give the pack's folder, or make one with: rehearsal pack new DIR"
        raise refusal(pack, 0, cause or "There is no such folder.", advice)
    path = manifest_file(pack)
    if path is None:
        return Manifest(), {}
    data = read_yaml(path, pack)
    manifest = build(data, Manifest, path)
    written = data if isinstance(data, dict) else {}
    return manifest, {key.lower(): line_of(data, key) for key in written}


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
    if os.path.isdir(path):
        if stem not in _SUBFOLDERS and (close := nearest(stem, _SUBFOLDERS)):
            yield f"A folder called {quoted(path.name)} is not read.", close
    elif (stem, kind) == (MANIFEST, "yaml"):
        return
    elif suffix in (*YAML, *TABLES) and (suffix != ".txt" or nearest(stem, parts)):
        inside = [each for each in parts if each in path.stem.lower()]
        advice = f"Name it {inside[0]}{suffix}, or move it out of the pack." if inside else ""
        yield f"{quoted(path.name)} is not a part of the game.", advice or suggest(stem, parts)
    elif part is not None and part not in files and suffix in (*WORKBOOKS, ".json", ".rtf", ""):
        yield "Only CSV and YAML files are read.", f"Save it as {part}.csv (CSV UTF-8)."
