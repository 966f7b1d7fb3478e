"""Saves the owner's values into their pack."""

import codecs
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from rehearsal.packs import csv_edit, yaml_edit
from rehearsal.packs.form import locate, read_fields
from rehearsal.packs.library import default_pack
from rehearsal.packs.writing import as_text
from rehearsal_engine import ContentError, SetupError
from rehearsal_engine.core.content import Problems, load_content, read_text
from rehearsal_engine.core.content.decks import LIKE, headings
from rehearsal_engine.core.content.folders import MANIFEST, is_yaml, part_files
from rehearsal_engine.core.content.overlay import Names
from rehearsal_engine.core.content.packs import PackReader
from rehearsal_engine.core.content.problems import Findings, quoted, refusal
from rehearsal_engine.core.content.shapes import Part, parts_of, values_of
from rehearsal_engine.core.content.sources import STAND_IN, weakest_source
from rehearsal_engine.core.files import Lock, why_unwritable, write_atomically
from rehearsal_engine.core.rules import AnyRules
from rehearsal_engine.core.words import fold

_LOCK_TRIES = 40
_LOCK_PAUSE = 0.05


class Saved(NamedTuple):
    pack: Path
    content: Any
    """With the change, for new games. A game under way keeps the cards it began with."""


def save_card(
    rules: AnyRules, pack: Path | None, key: str, values: dict[str, str], part: str = ""
) -> Saved:
    """Make `values` the owner's, in `pack` or else in the default one.

    `key` is as for `card_form`. With `part`, it may be the name of a card that the deck lacks:
    that card is added, and its other values are stand-ins. Nothing is written unless the whole
    pack still reads and plays.
    """
    pack = pack or default_pack(rules.name)
    try:
        with _locked(pack):
            return Saved(pack, _save(rules, pack, key, values, part))
    except OSError as error:
        raise ContentError(f"Could not save to {pack}: {why_unwritable(error)}") from error


def withdraw(rules: AnyRules, pack: Path, key: str, values: dict[str, str]) -> None:
    """Leave blank each field of a card that still holds, as the owner's, one of `values`."""
    if not _held(rules, load_content(rules, pack), key, values):
        return
    try:
        with _locked(pack):
            before = load_content(rules, pack)
            blanks = dict.fromkeys(_held(rules, before, key, values), "")
            part = locate(rules, before, key)[0]
            path, text = _file_of(rules, pack, part)
            draft, after = _tried(rules, pack, part, path, text, key, blanks)
            item = locate(rules, after, key)[1]
            restored = {name: getattr(item, name) for name in blanks}
            _require_only_changed(before, after, part, key, restored, path)
            write_atomically(path, _encoded(draft, path))
    except OSError as error:
        raise ContentError(f"Could not save to {pack}: {why_unwritable(error)}") from error


def _held(rules: AnyRules, content: Any, key: str, values: dict[str, str]) -> list[str]:
    try:
        part, item = locate(rules, content, key)
        typed = read_fields(content, part, values)
    except (SetupError, Problems):  # the pack has no such card, or could hold no such value
        return []
    return [name for name in typed if name in item.owner and getattr(item, name) == typed[name]]


def _file_of(rules: AnyRules, pack: Path, part: Part) -> tuple[Path, str]:
    """The file that holds a part, or would, and its text."""
    files = part_files(pack, list(parts_of(rules.content_type)), Findings())
    path = files.get(part.name, pack / f"{part.name}.yaml")
    return path, read_text(path, pack) if part.name in files else ""


def _save(rules: AnyRules, pack: Path, key: str, values: dict[str, str], deck: str) -> Any:
    before = load_content(rules, pack)
    if not values:
        return before
    part, key, extra = _target(rules, before, key, deck)
    typed = read_fields(before, part, values)
    fields = values_of(part.kind)
    texts = extra | {name: as_text(value, fields[name].type) for name, value in typed.items()}
    path, text = _file_of(rules, pack, part)
    draft, after = _tried(rules, pack, part, path, text, key, texts)
    _require_only_changed(before, after, part, key, typed, path)
    item = locate(rules, after, key)[1]
    if unclaimed := [name for name in typed if weakest_source(item, name) == STAND_IN]:
        # In a copy of a built-in file, a stand-in that is merely repeated stays one.
        claim = {"owner": "; ".join((*item.owner, *unclaimed))}
        draft, after = _tried(rules, pack, part, path, draft, key, claim)
    write_atomically(path, _encoded(draft, path))
    return after


def _target(rules: AnyRules, content: Any, key: str, deck: str) -> tuple[Part, str, dict[str, str]]:
    """The part, the id, and what a card that is new needs besides the owner's values."""
    part = parts_of(rules.content_type).get(deck)
    if part is None or not part.is_deck:
        return locate(rules, content, key or deck)[0], key or deck, {}
    cards = getattr(content, deck)
    card = Names(cards.values()).key(key)
    if card in cards:
        return part, card, {}
    if not card or not cards:
        raise SetupError(f"{quoted(key)} cannot be added to the {deck}.")
    return part, card, {LIKE: next(iter(cards)), "name": key}


def _tried(
    rules: AnyRules, pack: Path, part: Part, path: Path, text: str, key: str, texts: dict[str, str]
) -> tuple[str, Any]:
    """The file's text with the change, and the content that it would give."""
    base = load_content(rules)
    draft = _draft(base, part, path, text, key, texts)
    try:
        return draft, PackReader(rules, base, pack, {part.name: (path, draft)}).read()
    except Problems as error:
        causes = " ".join(problem.cause for problem in error.problems)
        raise ContentError(f"Nothing was saved. {causes}") from error


def _draft(base: Any, part: Part, path: Path, text: str, key: str, texts: dict[str, str]) -> str:
    if not part.is_deck:
        return yaml_edit.with_values(text, texts)
    names = Names(getattr(base, part.name).values())
    if is_yaml(path):
        return yaml_edit.with_card(text, names, key, texts)
    return csv_edit.with_card(text, path, headings(part.kind), names, key, texts)


def _require_only_changed(
    before: Any, after: Any, part: Part, key: str, typed: dict[str, Any], path: Path
) -> None:
    if not _only_changed(before, after, part, key, typed):
        cause = f"The app cannot change {quoted(key)} here without touching something else."
        raise refusal(path, 0, cause, "Change it in the file itself.")


def _only_changed(before: Any, after: Any, part: Part, key: str, typed: dict[str, Any]) -> bool:
    """Anchors and aliases can make one edit reach other cards, or none."""
    old, new = getattr(before, part.name), getattr(after, part.name)
    if not part.is_deck:
        old, new = {key: old}, {key: new}
    if key not in new or {**old, key: None} != {**new, key: None}:
        return False
    kept = values_of(part.kind) if key in old else ()
    wanted = {name: getattr(old[key], name) for name in kept} | typed
    return all(
        fold(new[key].name) == fold(value) if name == "name" else getattr(new[key], name) == value
        for name, value in wanted.items()
    )


def _encoded(text: str, path: Path) -> bytes:
    """With the line ends that the file had. Excel needs a byte-order mark to see accents."""
    old = path.read_bytes() if path.exists() else b""
    if b"\r" in old:
        text = text.replace("\n", "\r\n")
    if old.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return text.encode("utf-16")
    return text.encode("utf-8" if is_yaml(path) else "utf-8-sig")


@contextmanager
def _locked(pack: Path) -> Iterator[None]:
    lock = Lock(pack / MANIFEST)
    for _ in range(_LOCK_TRIES):
        # The lock would make a missing folder, where the reader gives a better answer.
        if not pack.is_dir() or lock.acquire():
            break
        time.sleep(_LOCK_PAUSE)
    else:
        raise ContentError(f"Another copy of Rehearsal is saving to {pack}. Try again.")
    try:
        yield
    finally:
        lock.release()
