"""The user's packs: those under the app's home, and those made or used elsewhere."""

import os
import shlex
import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rehearsal.storage.home import from_stored, home, to_stored
from rehearsal.storage.store import Store
from rehearsal_engine import ContentError, game_names, rules_of
from rehearsal_engine.core.content import suggest
from rehearsal_engine.core.content.archives import ZIP
from rehearsal_engine.core.content.building import field_named
from rehearsal_engine.core.content.folders import (
    WORKBOOKS,
    corrections_beside,
    entries,
    find_manifest,
    part_files,
    workbook_files,
)
from rehearsal_engine.core.content.problems import Findings, nearest, quoted, refusal
from rehearsal_engine.core.content.shapes import parts_of, squashed
from rehearsal_engine.core.content.sheets import part_sheets, sheets_in
from rehearsal_engine.core.files import why_unwritable, write_atomically


class Pack(NamedTuple):
    path: Path
    name: str
    game: str


def packs_dir() -> Path:
    return home() / "packs"


def list_packs(game: str | None = None) -> list[Pack]:
    """Leaves out one that is gone, or whose game cannot be told."""
    packs = []
    for folder in dict.fromkeys([*entries(packs_dir()), *_elsewhere()]):
        with suppress(ContentError):
            packs.append(read_pack(folder))
    return [pack for pack in packs if game in (None, pack.game)]


def find_pack(written: str | Path) -> Pack:
    """The pack in a folder, a workbook or a zip, or else the known pack of that name."""
    path = Path(os.path.expanduser(written))
    if not os.path.exists(path):
        packs = list_packs()
        for pack in packs:
            if squashed(str(written)) in (squashed(pack.name), squashed(pack.path.name)):
                return pack
        if close := nearest(str(written), [pack.name for pack in packs]):
            raise refusal(written, 0, "There is no such pack or folder.", close)
    pack = read_pack(path.absolute())
    _remember(pack.path)
    return pack


def read_pack(folder: Path) -> Pack:
    where, manifest, lines = find_manifest(folder)
    game = field_named(manifest.game, game_names()) if manifest.game else _guessed_game(folder)
    if game is None:
        cause = f"There is no game called {quoted(manifest.game)}."
        raise refusal(where, lines.get("game", 0), cause, suggest(manifest.game, game_names()))
    unnamed = folder.stem if os.path.isfile(folder) else folder.absolute().name
    return Pack(folder, " ".join(manifest.name.split()) or unnamed, game)


def new_pack(folder: Path, game: str, name: str = "") -> Pack:
    """Write a pack to fill in: a workbook if `folder` ends in .xlsx, or a new or empty folder."""
    try:
        if folder.suffix.lower() in (*WORKBOOKS, ZIP) and not os.path.isdir(folder):
            _new_workbook(folder, game, name)
        else:
            _new_folder(folder, game, name)
    except OSError as error:
        raise ContentError(f"Could not write {folder}: {why_unwritable(error)}") from error
    _remember(folder.absolute())
    return read_pack(folder)


def default_pack(game: str) -> Path:
    """Where the owner's values go when no pack is chosen. Made when first needed."""
    folder = packs_dir() / f"my-{game}"
    if not entries(folder):
        new_pack(folder, game, f"My {rules_of(game).title}")
    return folder


def _new_workbook(file: Path, game: str, name: str) -> None:
    from rehearsal.packs.workbook import workbook

    if file.suffix.lower() != ".xlsx":
        raise ContentError(
            f"A new workbook is an .xlsx file, so name it {file.with_suffix('.xlsx')}. "
            "Any spreadsheet opens that, and you may save it as .ods."
        )
    if os.path.lexists(file):
        raise ContentError(f"{file} exists, so nothing was written. Name a new one.")
    if os.path.lexists(old := corrections_beside(file)):
        raise ContentError(f"{old} is left from another pack. Remove it, or name a new workbook.")
    write_atomically(file, workbook(rules_of(game), name, shlex.quote(file.name)))


def _new_folder(folder: Path, game: str, name: str) -> None:
    from rehearsal.packs.template import template

    files = template(rules_of(game), name or folder.absolute().name)
    if entries(folder):
        raise ContentError(f"{folder} already holds files, so nothing was written. Name a new one.")
    is_new = not os.path.lexists(folder)
    folder.mkdir(parents=True, exist_ok=not is_new)
    try:
        for name, data in files.items():
            write_atomically(folder / name, data)
    except OSError:
        if is_new:
            shutil.rmtree(folder, ignore_errors=True)
        raise


def _guessed_game(folder: Path) -> str:
    """The game with the most parts among the files and sheets of a pack that names none."""
    books = sheets_in(book for book, twin in workbook_files(folder).items() if not twin)
    found = {}
    for game in game_names():
        parts = parts_of(rules_of(game).content_type)
        files = part_files(folder, list(parts), Findings())
        found[game] = len({*files, *part_sheets(books, parts, Findings())})
    best = [game for game, count in found.items() if count == max(found.values()) > 0]
    if len(best) != 1:
        advice = f"Add a file pack.yaml with a line such as: game: {game_names()[-1]}"
        if books:
            advice = "Name each sheet for its deck, as in: rehearsal pack new example.xlsx"
        raise refusal(folder, 0, "Nothing here says which game this pack is for.", advice)
    return best[0]


def _list_store() -> Store[str]:
    return Store(packs_dir() / ".elsewhere", str, "the list of your packs")


def _elsewhere() -> list[Path]:
    return [from_stored(line) for line in _list_store().read("").splitlines() if line]


def _remember(folder: Path) -> None:
    """So that the menu offers it. A pack works just as well if this fails."""
    folder, store = Path(os.path.abspath(folder)), _list_store()
    if folder.parent != packs_dir() and folder not in _elsewhere():
        store.write("\n".join([*store.read("").splitlines(), to_stored(folder)]))
