"""Values typed in the app for a pack that is, or holds, a workbook or a zip.

The app never rewrites such a file. It keeps each value in a file beside it, with what the pack
said at the time. The later change wins: a correction lapses once the pack says something else.
"""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

from rehearsal_engine.core.content.building import Builder, build
from rehearsal_engine.core.content.decks import LIKE
from rehearsal_engine.core.content.overlay import Names, Overlay
from rehearsal_engine.core.content.problems import Findings, LocatedDict, line_of, quoted
from rehearsal_engine.core.content.shapes import Part, label
from rehearsal_engine.core.content.yaml_reader import parse_yaml

ADDED = "id"
"""The field that marks a card which was added in the app."""


class Correction(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    value: str
    was: str = ""
    """The owner's value in the pack when this was typed, if there was one."""


Corrections = dict[str, dict[str, dict[str, Correction]]]
"""By part, card and field. A part that is not a deck is its own card."""


class CorrectionsFile:
    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self._written = parse_yaml(text, path)
        self.parts: Corrections = build(self._written, Corrections, path)

    def standing(self, part: Part, value: Any, names: Names, notes: list[str]) -> LocatedDict:
        """The corrections that still hold over `value`, as a pack's file would give them."""
        items = value if part.is_deck else {part.name: value}
        overlay = Overlay(Builder(self.path, Findings()), part.kind, items.values(), names)
        cards = LocatedDict(1)
        for key, fields in self.parts.get(part.name, {}).items():
            held = LocatedDict(line_of(self._written.get(part.name), key))
            for name in _standing(fields, items.get(key), overlay):
                held.put(name, fields[name].value, held.line)
            if held:
                cards.put(key, held, held.line)
            notes += self._told(key, fields, held)
        return cards

    def _told(self, key: str, fields: Mapping[str, Correction], held: LocatedDict) -> Iterator[str]:
        for name, each in fields.items():
            typed = f"{key}, {label(name)}: {quoted(each.value)} was typed in the app"
            if name in (ADDED, LIKE):
                continue
            if name not in held:
                yield f"{typed}, but the pack has been changed since, so the pack counts."
            else:
                over = f" over the pack's {quoted(each.was)}" if each.was else ""
                yield f"{typed}, and counts{over}. It is kept in {self.path.name}."


def _standing(fields: Mapping[str, Correction], item: Any, overlay: Overlay) -> Iterator[str]:
    if item is None:
        yield from fields if ADDED in fields else ()
        return
    for name, correction in fields.items():
        if not correction.was:
            is_unchanged = name not in item.owner
        else:
            old = overlay.values({name: (correction.was, 0)}, "")
            is_unchanged = name in item.owner and old == {name: getattr(item, name)}
        if is_unchanged and name not in (ADDED, LIKE):
            yield name
