"""The values of the owner's cards that a companion may rely on. A stand-in is never one."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from rehearsal_engine.core.content.sources import STAND_IN, Sourced
from rehearsal_engine.core.errors import SaveError
from rehearsal_engine.core.files import why_unwritable
from rehearsal_store import read_file, write_file

Change = tuple[str, str | None]
"""A key, `part/card/field`, and its value as text; None where the owner withdrew it."""


class NotebookError(SaveError):
    """The file of the owner's card values cannot be used. The game's own save is not at fault."""


class Learned(NamedTuple):
    """A value the owner typed. `card` is "" for a part that is not a deck."""

    part: str
    card: str
    field: str
    text: str


class Note(NamedTuple):
    key: str
    label: str
    text: str


class Memory:
    """What was typed in this game, then what the content vouches for, then earlier games."""

    def __init__(self, content: Any, earlier: Mapping[str, str], changes: Iterable[Change]) -> None:
        self.content = content
        self.earlier = earlier
        self.changes = list(changes)
        self.typed = dict(self.changes)
        self.used: set[str] = set()
        """The keys that have been looked up."""
        self._borrowed: list[str] = []

    def known(self, part: str, card: str, field: str) -> str | None:
        key = f"{part}/{card}/{field}"
        self.used.add(key)
        if key in self.typed:
            return self.typed[key]
        item = self._holder(part, card, field)
        if item is None or item.source_of(field) == STAND_IN:
            self._borrowed.append(key)
            return self.earlier.get(key)
        value = getattr(item, field)
        if isinstance(value, tuple):
            return "; ".join(map(str, value))
        return "" if value is None else str(value)

    def learn(self, part: str, card: str, field: str, text: str) -> None:
        key = f"{part}/{card}/{field}"
        self.changes.append((key, text))
        self.typed[key] = text

    def cards(self, part: str) -> list[str]:
        """The cards of `part` that the owner has typed a value for."""
        keys = map(_split, {**self.earlier, **self.typed})
        return list(dict.fromkeys(card for each, card, _ in keys if each == part))

    def name(self, part: str, card: str) -> str:
        """A card that the content lacks goes by the name that was typed."""
        deck = getattr(self.content, part, None)
        return str(deck[card].name) if isinstance(deck, dict) and card in deck else card

    def notes(self) -> list[Note]:
        found = []
        for key in {**self.earlier, **self.typed}:
            part, card, field = _split(key)
            text = self.known(part, card, field)
            if text is not None:
                label = f"{self.name(part, card) or part.capitalize()}: {field.replace('_', ' ')}"
                found.append(Note(key, label, text or "none"))
        return sorted(found, key=lambda note: note.label)

    def blamed(self, error: Exception) -> Note | None:
        """The latest value taken from an earlier game that `error` quotes, if there is one."""
        borrowed, said = self._borrowed[::-1], str(error).lower()
        notes = {note.key: note for note in self.notes() if note.key in self.earlier}
        for key in filter(notes.__contains__, borrowed):
            entries = re.split("[;,]", self.earlier[key].lower())
            if any(re.search(f"['\"“]{re.escape(each.strip())}['\"”]", said) for each in entries):
                return notes[key]
        return None

    def for_pack(self, changes: Mapping[str, str | None]) -> list[Learned]:
        """Those of `changes` that are whole fields of cards in the content."""
        values = []
        for key, text in changes.items():
            part, card, field = _split(key)
            item = self._holder(part, card, field)
            if item and (text or (text == "" and isinstance(getattr(item, field), tuple))):
                values.append(Learned(part, card, field, text or "none"))
        return values

    def _holder(self, part: str, card: str, field: str) -> Sourced | None:
        item = getattr(self.content, part, None)
        if isinstance(item, dict):
            item = item.get(card)
        return item if isinstance(item, Sourced) and field in item.__struct_fields__ else None


def read_notebook(path: Path) -> dict[str, str]:
    try:
        return read_file(path, dict[str, str])
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise NotebookError(f"Could not open {path}: {error.strerror}.") from error
    except ValueError as error:
        raise NotebookError(
            f"{path}, the list of your card values, is damaged: {error}. "
            "Correct it, or delete it to be asked for the values again."
        ) from error


def update_notebook(path: Path, changes: Mapping[str, str | None]) -> None:
    merged = {**read_notebook(path), **changes}
    kept = {key: text for key, text in merged.items() if text is not None}
    try:
        write_file(path, kept)
    except OSError as error:
        cause = why_unwritable(error)
        raise NotebookError(f"Could not save your card values to {path}: {cause}") from error


def _split(key: str) -> tuple[str, str, str]:
    part, _, rest = key.partition("/")
    card, _, field = rest.rpartition("/")
    return part, card, field
