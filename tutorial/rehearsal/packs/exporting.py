"""Puts a pack into one zip file, to give to a friend."""

import io
import os
import zipfile
from pathlib import Path

from rehearsal.packs.library import Pack
from rehearsal.packs.writing import yaml_value
from rehearsal_engine import ContentError, rules_of
from rehearsal_engine.core.content import limits, load_content
from rehearsal_engine.core.content.archives import ZIP, read_bytes, unzip
from rehearsal_engine.core.content.folders import CORRECTIONS, YAML, pack_files, read_manifest
from rehearsal_engine.core.content.packs import PackReader
from rehearsal_engine.core.content.shapes import slug
from rehearsal_engine.core.files import why_unwritable, write_atomically

_PAGES = ("lessons", "drills", "rules", "guide")


def export_pack(pack: Pack, file: Path | None = None) -> Path:
    """Write a new zip with all that the game reads of `pack`, and nothing else of its folder."""
    file = file or Path(slug(pack.name) or "pack")
    if file.suffix.lower() != ZIP:
        file = Path(f"{file}{ZIP}")
    if os.path.lexists(file):
        raise ContentError(f"{file} exists, so nothing was written. Name a new file.")
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in _files(pack).items():
            archive.writestr(name, data)
    unzip(out.getvalue(), pack.path, lambda _: True)  # refuses what the friend's copy would
    try:
        write_atomically(file, out.getvalue())
    except OSError as error:
        raise ContentError(f"Could not write {file}: {why_unwritable(error)}") from error
    return file


def _files(pack: Pack) -> dict[str, bytes]:
    rules = rules_of(pack.game)
    reader = PackReader(rules, load_content(rules), pack.path, {})
    reader.read()
    pages = [path for each in _PAGES for path in pack_files(pack.path, each)]
    pages = [path for path in pages if path.suffix.lower() in (".md", *YAML)]
    paths = {
        path.relative_to(pack.path).as_posix() if path != pack.path else f"cards{path.suffix}": path
        for path in (*reader.files.values(), *reader.books, *pages)
    }
    # Numbered, since they apply in the order of their names.
    paths |= {f"{n:03}{CORRECTIONS}": each.path for n, each in enumerate(reader.corrections, 1)}
    replace = ", ".join(map(yaml_value, read_manifest(pack.path)[0].replace))
    manifest = f"game: {pack.game}\nname: {yaml_value(pack.name)}\nreplace: [{replace}]\n"
    files = {name: read_bytes(path, limits.ZIP_BYTES) for name, path in paths.items()}
    return {"pack.yaml": manifest.encode(), **files}
