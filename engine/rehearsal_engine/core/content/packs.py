"""Reads a pack: a folder, a workbook or a zip that overrides parts of a game's content."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import structs

from rehearsal_engine.core.content import limits
from rehearsal_engine.core.content.archives import read_bytes
from rehearsal_engine.core.content.building import FAILED, Builder, field_named
from rehearsal_engine.core.content.corrections import CorrectionsFile
from rehearsal_engine.core.content.csv_reader import read_table
from rehearsal_engine.core.content.decks import DeckChange, headings, is_copied
from rehearsal_engine.core.content.folders import (
    COMPONENTS,
    content_dir,
    correction_files,
    find_manifest,
    is_yaml,
    part_files,
    read_manifest,
    workbook_files,
)
from rehearsal_engine.core.content.overlay import Names, Overlay, laid_over, merged
from rehearsal_engine.core.content.problems import (
    Findings,
    Problems,
    quoted,
    refusal,
    sentence,
    suggest,
)
from rehearsal_engine.core.content.shapes import Part, parts_of, squashed, values_of
from rehearsal_engine.core.content.sheets import part_sheets, read_cards, read_figures, sheets_in
from rehearsal_engine.core.content.sources import SOURCES
from rehearsal_engine.core.content.text import read_text
from rehearsal_engine.core.content.workbooks import Sheet
from rehearsal_engine.core.content.yaml_reader import collect_yaml
from rehearsal_engine.core.rules import AnyRules

SCENARIOS = "scenarios"
"""A game's deck of fixed openings for lessons, if it has one."""
_RECENT: list[tuple[object, Any]] = []


def read_pack(rules: AnyRules, base: Any, folder: Path) -> Any:
    """Lessons load their pack many times over, so one that has not changed is read once."""
    findings = Findings()
    with findings.collecting():
        manifest, _ = read_manifest(folder)
        files = part_files(folder, list(parts_of(rules.content_type)), findings)
        texts = {part: (path, read_text(path, folder)) for part, path in files.items()}
        books = [hash(read_bytes(path, limits.ZIP_BYTES)) for path in workbook_files(folder)]
        corrections = [read_text(path) for path in correction_files(folder)]
    if findings:
        return PackReader(rules, base, folder, {}).read()
    state = rules, manifest, texts, books, corrections
    for known, content in _RECENT:
        if known == state:
            return content
    content = PackReader(rules, base, folder, texts).read()
    _RECENT[:] = [(state, content)]
    return content


class _Layer(NamedTuple):
    """A part as one file or sheet would have it."""

    place: Path | str
    value: Any


class PackReader:
    """`drafts` gives text to use in place of a part's file, to try a change before saving it."""

    def __init__(
        self, rules: AnyRules, base: Any, folder: Path, drafts: Mapping[str, tuple[Path, str]]
    ) -> None:
        self.rules, self.base, self.folder = rules, base, folder
        self.parts = parts_of(rules.content_type)
        self.findings = Findings()
        self.replaced: set[str] = set()
        self.replace_place: tuple[Path | str, int] = folder, 0
        self.lines: dict[str, dict[str, int]] = {}
        """For each part, the line of each card or field that the pack mentions."""
        self.texts = dict(drafts.values())
        self.files = {part: path for part, (path, _) in drafts.items()}
        self.sheets: dict[str, list[Sheet]] = {}
        self.books: list[Path] = []
        """The workbooks that those sheets are in."""
        self.corrections: list[CorrectionsFile] = []
        self.places: dict[str, dict[str, Path | str]] = {}
        """The file or the sheet of each of `lines`."""
        self.names = Names.of(base)

    def read(self) -> Any:
        """The content with the pack laid over it. Raises `Problems` with all that is wrong."""
        self.find_files()
        return self.lay_over()

    def find_files(self) -> None:
        self._read_manifest()
        self.files |= part_files(self.folder, list(self.parts), self.findings)
        with self.findings.collecting():
            books = sheets_in(self._workbooks())
            self.sheets = part_sheets(books, self.parts, self.findings)
            read = [sheet for sheets in self.sheets.values() for sheet in sheets]
            self.books = [book for book, own in books.items() if any(each in own for each in read)]
        for path in correction_files(self.folder):
            with self.findings.collecting():
                self.corrections.append(CorrectionsFile(path, read_text(path)))
        for part in sorted(self.replaced - {*self.files, *self.sheets}):
            cause = f"The {part} are to be replaced, but the pack has no file or sheet for them."
            self.findings.add(*self.replace_place, cause, f"Add {part}.csv or {part}.yaml.")

    def lay_over(self) -> Any:
        """As `read`, but with only the files known so far: at first, the drafts."""
        changed = {}
        for name, part in self.parts.items():
            with self.findings.collecting():
                changed[name] = self.corrected(part, self.corrections)
        for file in self.corrections:
            for name in file.parts.keys() - self.parts.keys():
                cause = f"{quoted(name)} is not a part of the game."
                self.findings.add(file.path, 0, cause, suggest(name, self.parts))
        sound = {name: value for name, value in changed.items() if value is not FAILED}
        content = self._without_lost_scenarios(structs.replace(self.base, **sound))
        self._check_playable(content)
        self.findings.raise_any()
        return content

    def _workbooks(self) -> Iterator[Path]:
        """`pit.xlsx` gives way to a `pit.csv` that has been filled in, as its saved copy."""
        parts = {path: self.parts[name] for name, path in self.files.items()}
        for book, twin in workbook_files(self.folder).items():
            if twin in parts and twin is not None and self._is_filled_in(parts[twin], twin):
                note = f"{book.name} is not read, as {twin.name} is filled in and takes its place."
                self.findings.notes.append(note)
            else:
                yield book

    def _is_filled_in(self, part: Part, path: Path) -> bool:
        with suppress(Problems):
            trial = PackReader(self.rules, self.base, self.folder, {})
            return bool(trial._part(part, path) != getattr(self.base, part.name) or trial.findings)
        return True

    def _read_manifest(self) -> None:
        path, manifest, lines = find_manifest(self.folder)
        self.replace_place = path, lines.get("replace", 0)
        if manifest.game and squashed(manifest.game) != squashed(self.rules.name):
            cause = f"This pack is for {quoted(manifest.game)}, not for {self.rules.title}."
            advice = f"Choose another pack, or name {quoted(manifest.game)} as the game."
            raise refusal(path, lines.get("game", 0), cause, advice)
        decks = [part.name for part in self.parts.values() if part.is_deck]
        for written in (each for entry in manifest.replace for each in entry.split(",")):
            if name := field_named(written, decks):
                self.replaced.add(name)
            else:
                cause = f"There is no deck {quoted(written.strip())} to replace."
                self.findings.add(*self.replace_place, cause, suggest(written, decks))

    def corrected(self, part: Part, corrections: Iterable[CorrectionsFile]) -> Any:
        """A part as its sheets and its file give it, with `corrections` on top."""
        layers = [self._sheet(part, sheet) for sheet in self.sheets.get(part.name, ())]
        if path := self.files.get(part.name):
            layers.append(_Layer(path, self._part(part, path)))
        if any(layer.value is FAILED for layer in layers):
            return FAILED
        value = layers[0].value if layers else getattr(self.base, part.name)
        for earlier, layer in pairwise(layers):
            value = self._merged(part, _Layer(earlier.place, value), layer)
        for file in corrections:
            data = file.standing(part, value, self.names, self.findings.notes)
            if data and part.is_deck:
                # A card that the pack removes can still lend its stand-ins to one added before.
                known = {**getattr(self.base, part.name), **value}
                deck = self._deck(part, known, data, file.path, replace=False, copied=False)
                value = {key: deck[key] for key in (*value, *data) if key in deck}
            elif data:
                value = self._single(part, value, data[part.name], file.path, copied=False)
            if value is FAILED:
                break
        return value

    def _merged(self, part: Part, first: _Layer, second: _Layer) -> Any:
        """What either says, since each leaves blank what it does not know."""
        if not part.is_deck:
            return self._joined(part.name, first, second)
        deck = first.value | second.value
        for key in first.value.keys() & second.value.keys():
            cards = (_Layer(layer.place, layer.value[key]) for layer in (first, second))
            deck[key] = self._joined(key, *cards)
        built_in = {} if part.name in self.replaced else getattr(self.base, part.name)
        removed = built_in.keys() - (first.value.keys() & second.value.keys())
        return {key: card for key, card in deck.items() if key not in removed}

    def _joined(self, key: str, first: _Layer, second: _Layer) -> Any:
        item, clashes = merged(first.value, second.value)
        for name in clashes:
            cause = f"{key}, {name}: {first.place} gives another value."
            if isinstance(second.place, Path):
                advice = "This file's counts. Leave it blank here to use the workbook's."
                self.findings.notes.append(f"{second.place}: {cause} {advice}")
            else:
                advice = "Make them agree, or move one workbook out of the pack."
                self.findings.add(second.place, 0, cause, advice)
        return item

    def _sheet(self, part: Part, sheet: Sheet) -> _Layer:
        data: Any
        if part.is_deck:
            data = read_cards(sheet, headings(part.kind), self.findings)
        else:
            data = read_figures(sheet, self.findings)
        return _Layer(sheet.place, self._over_built_in(part, data, sheet.place, copied=False))

    def _part(self, part: Part, path: Path) -> Any:
        text = self.texts[path] if path in self.texts else read_text(path, self.folder)
        if is_yaml(path):
            data = collect_yaml(text, path, self.findings, fields=list(values_of(part.kind)))
        elif not part.is_deck:
            cause = f"The {part.name} are not a deck, so they cannot be a table."
            raise refusal(path, 0, cause, f"Write them in {part.name}.yaml, as name: value.")
        elif not text.strip():
            advice = "Save the deck again, or delete the file."
            raise refusal(path, 0, "This file is empty.", advice)
        else:
            data = read_table(text, path, headings(part.kind), self.findings).cards
        built_in = read_text(content_dir(self.rules.name) / COMPONENTS / f"{part.name}.yaml")
        copied = text.startswith("#") and text.partition("\n")[0] == built_in.partition("\n")[0]
        return self._over_built_in(part, data, path, copied)

    def _over_built_in(self, part: Part, data: Any, place: Path | str, copied: bool) -> Any:
        base = getattr(self.base, part.name)
        if part.is_deck:
            return self._deck(part, base, data, place, part.name in self.replaced, copied)
        return self._single(part, base, data, place, copied)

    def _deck(
        self, part: Part, base: Any, data: Any, place: Path | str, replace: bool, copied: bool
    ) -> Any:
        change = DeckChange(Builder(place, self.findings), part.kind, base, self.names)
        deck = change.apply(data, replace, copied)
        # Of two files that list a card, the one that changes it is the one to blame.
        known = self.lines.get(part.name, {})
        blamed = (k for k in change.lines if k not in known or deck.get(k) != base.get(k))
        self._mentioned(part, place, {key: change.lines[key] for key in blamed})
        return deck

    def _mentioned(self, part: Part, place: Path | str, lines: dict[str, int]) -> None:
        self.lines.setdefault(part.name, {}).update(lines)
        places = self.places.setdefault(part.name, {"": place})
        places.update(dict.fromkeys(lines, place))

    def _single(self, part: Part, base: Any, data: Any, place: Path | str, copied: bool) -> Any:
        builder = Builder(place, self.findings)
        typed = builder.written(data, [*values_of(part.kind), *SOURCES], 1, "")
        if typed is FAILED:
            return FAILED
        self._mentioned(part, builder.file, {name: line for name, (_, line) in typed.items()})
        overlay = Overlay(builder, part.kind, [base], self.names)
        before = len(self.findings)
        values = overlay.values(typed, "")
        confirmed = overlay.confirmed(typed, "")
        if len(self.findings) > before:
            return FAILED
        return laid_over(base, values, copied=copied or is_copied(typed), confirmed=confirmed)

    def _without_lost_scenarios(self, content: Any) -> Any:
        """A built-in opening that no longer fits the cards must not stop free games."""
        if SCENARIOS not in self.parts:
            return content
        built_in, scenarios = getattr(self.base, SCENARIOS), getattr(content, SCENARIOS)
        lost = {
            key
            for part, key, _ in self.rules.content_faults(content)
            if part == SCENARIOS and scenarios[key] == built_in.get(key)
        }
        kept = {key: scenario for key, scenario in scenarios.items() if key not in lost}
        return structs.replace(content, **{SCENARIOS: kept})

    def _check_playable(self, content: Any) -> None:
        # A card that could not be read is missing here, which would make its deck seem short.
        unread = bool(self.findings)
        removed = self._removals(content)
        for part, key, cause in self.rules.content_faults(content):
            if unread and (key not in self.lines.get(part, ()) or "“" in cause):
                continue
            path, line, advice = self._blame(part, key, cause, removed)
            self.findings.add(path, line, f"{key or part}: {sentence(cause)}", advice)

    def _removals(self, content: Any) -> dict[str, tuple[Path | str, int]]:
        """Where each built-in card that is gone was removed."""
        return {
            key: (self.places[part][key], lines[key]) if key in lines else self.replace_place
            for part, lines in self.lines.items()
            if self.parts[part].is_deck
            for key in getattr(self.base, part)
            if key not in getattr(content, part)
        }

    def _blame(
        self, part: str, key: str, cause: str, removed: Mapping[str, tuple[Path | str, int]]
    ) -> tuple[Path | str, int, str]:
        for card in re.findall("“(.*?)”", cause):
            if card in removed:
                return *removed[card], f"Keep {card}, or change or remove {key} in the {part}."
        lines = self.lines.get(part, {})
        mentioned = [key, *re.findall(r"\w+", cause)] if not self.parts[part].is_deck else [key]
        first = next((each for each in mentioned if each in lines), "")
        if part in self.places:
            advice = "Correct it here, or undo the change that led to it."
            return self.places[part][first], lines.get(first, 0), advice
        return self.folder, 0, f"Add {part}.yaml to correct it, or undo the change that led to it."
