"""Saves the owner's values into their pack."""

import codecs
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from rehearsal.packs import yaml_edit
from rehearsal.packs.correction_file import corrections_path, with_corrections
from rehearsal.packs.form import deck_called, locate, new_card_problem, read_fields
from rehearsal.packs.library import default_pack
from rehearsal.packs.writing import as_text, with_card
from rehearsal_engine import ContentError, SetupError
from rehearsal_engine.core.content import Problems, load_content, read_text
from rehearsal_engine.core.content.corrections import CorrectionsFile
from rehearsal_engine.core.content.decks import LIKE, headings
from rehearsal_engine.core.content.folders import MANIFEST, is_yaml
from rehearsal_engine.core.content.overlay import Names
from rehearsal_engine.core.content.packs import PackReader
from rehearsal_engine.core.content.problems import quoted, refusal
from rehearsal_engine.core.content.shapes import Part, label, parts_of, slug, values_of
from rehearsal_engine.core.content.sources import STAND_IN, weakest_source
from rehearsal_engine.core.files import Lock, why_unwritable, write_atomically
from rehearsal_engine.core.rules import AnyRules
from rehearsal_engine.core.words import fold

_Texts = dict[str, str]
"""What was typed, by field."""
_LOCK_TRIES = 40
_LOCK_PAUSE = 0.05


class Saved(NamedTuple):
    pack: Path
    content: Any
    """With the change, for new games. A game under way keeps the cards it began with."""


class Added(NamedTuple):
    pack: Path
    content: Any
    key: str
    """The new card's id."""


class _Draft(NamedTuple):
    """A file's text with a change, and the content that it would give."""

    path: Path
    text: str
    content: Any


def save_card(
    rules: AnyRules, pack: Path | None, key: str, values: dict[str, str], part: str = ""
) -> Saved:
    """Make `values` the owner's, in `pack` or else in the default one.

    `key` is as for `card_form`. With `part`, it may be the name of a card that the deck lacks:
    that card is added, and its other values are stand-ins. Nothing is written unless the whole
    pack still reads and plays.
    """
    pack = pack or default_pack(rules.name)
    with _saving(pack):
        before = load_content(rules, pack)
        if not values:
            return Saved(pack, before)
        target, key, extra = _target(rules, before, key, part)
        return Saved(pack, _save(rules, pack, before, target, key, values, extra))


def add_card(rules: AnyRules, pack: Path | None, deck: str, values: dict[str, str]) -> Added:
    """Add the card that was typed into `blank_form`. What is left empty, the card does not have.

    Raises `ContentError`, and writes nothing, unless the whole pack still reads and plays.
    """
    part, pack = deck_called(rules, deck), pack or default_pack(rules.name)
    with _saving(pack):
        before = load_content(rules, pack)
        for name, text in (dict.fromkeys(values_of(part.kind), "") | values).items():
            if problem := new_card_problem(rules, before, deck, name, text):
                raise ContentError(f"Nothing was saved. {label(name)}: {problem}")
        # An id is unique within the game, and that of a removed card stays taken.
        taken, stem = (Names.of(before), Names.of(load_content(rules))), slug(values["name"])
        keys = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
        key = next(key for key in keys if not any(names.find(key) for names in taken))
        given = {name: text for name, text in values.items() if text.strip()}
        return Added(pack, _save(rules, pack, before, part, key, given, {}), key)


def withdraw(rules: AnyRules, pack: Path, key: str, values: dict[str, str]) -> None:
    """Leave blank each field of a card that still holds, as the owner's, one of `values`.

    In a workbook or a zip, this takes back what was typed in the app, and nothing else.
    """
    if not _held(rules, load_content(rules, pack), key, values):
        return
    with _saving(pack):
        before = load_content(rules, pack)
        blanks = dict.fromkeys(_held(rules, before, key, values), "")
        part = locate(rules, before, key)[0]
        draft = _tried(rules, pack, part, key, blanks)
        item = locate(rules, draft.content, key)[1]
        restored = {name: getattr(item, name) for name in blanks}
        _require_only_changed(before, draft, part, key, restored)
        if draft.content != before:
            write_atomically(draft.path, _encoded(draft.text, draft.path))


def _held(rules: AnyRules, content: Any, key: str, values: dict[str, str]) -> list[str]:
    try:
        part, item = locate(rules, content, key)
        typed = read_fields(content, part, values)
    except (SetupError, Problems):  # the pack has no such card, or could hold no such value
        return []
    return [name for name in typed if name in item.owner and getattr(item, name) == typed[name]]


def _save(
    rules: AnyRules, pack: Path, before: Any, part: Part, key: str, values: _Texts, extra: _Texts
) -> Any:
    typed = read_fields(before, part, values)
    fields = values_of(part.kind)
    texts = extra | {name: as_text(value, fields[name].type) for name, value in typed.items()}
    draft = _tried(rules, pack, part, key, texts)
    _require_only_changed(before, draft, part, key, typed)
    item = locate(rules, draft.content, key)[1]
    if unclaimed := [name for name in typed if weakest_source(item, name) == STAND_IN]:
        # In a copy of a built-in file, a stand-in that is merely repeated stays one.
        claim = {"owner": "; ".join((*item.owner, *unclaimed))}
        draft = _tried(rules, pack, part, key, texts | claim)
    write_atomically(draft.path, _encoded(draft.text, draft.path))
    return draft.content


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


def _tried(rules: AnyRules, pack: Path, part: Part, key: str, texts: dict[str, str]) -> _Draft:
    base = load_content(rules)
    reader = PackReader(rules, base, pack, {})
    reader.find_files()
    if path := corrections_path(reader, part):
        text = with_corrections(reader, path, part, key, texts)
        others = [file for file in reader.corrections if file.path != path]
        reader.corrections = [*others, CorrectionsFile(path, text)]
    else:
        path = reader.files.get(part.name, pack / f"{part.name}.yaml")
        text = read_text(path, pack) if part.name in reader.files else ""
        text = _draft(base, part, path, text, key, texts)
        reader.files[part.name], reader.texts[path] = path, text
    try:
        return _Draft(path, text, reader.lay_over())
    except Problems as error:
        causes = " ".join(problem.cause for problem in error.problems)
        raise ContentError(f"Nothing was saved. {causes}") from error


def _draft(base: Any, part: Part, path: Path, text: str, key: str, texts: dict[str, str]) -> str:
    if not part.is_deck:
        return yaml_edit.with_values(text, texts)
    names = Names(getattr(base, part.name).values())
    if is_yaml(path):
        return yaml_edit.with_card(text, names, key, texts)
    return with_card(text, path, headings(part.kind), names, key, texts)


def _require_only_changed(
    before: Any, draft: _Draft, part: Part, key: str, typed: dict[str, Any]
) -> None:
    if not _only_changed(before, draft.content, part, key, typed):
        cause = f"The app cannot change {quoted(key)} here without touching something else."
        raise refusal(draft.path, 0, cause, "Change it in the file itself.")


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
def _saving(pack: Path) -> Iterator[None]:
    """Keeps other copies of the app off the pack, and words a failed write."""
    lock = Lock(pack / MANIFEST if pack.is_dir() else pack)
    try:
        for _ in range(_LOCK_TRIES):
            # The lock would make a missing folder, where the reader gives a better answer.
            if not pack.exists() or lock.acquire():
                break
            time.sleep(_LOCK_PAUSE)
        else:
            raise ContentError(f"Another copy of Rehearsal is saving to {pack}. Try again.")
        yield
    except OSError as error:
        raise ContentError(f"Could not save to {pack}: {why_unwritable(error)}") from error
    finally:
        lock.release()
