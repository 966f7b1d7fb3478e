"""Reads a pack: a folder whose files override parts of a game's content."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import structs

from rehearsal_engine.core.content.building import FAILED, Builder, field_named
from rehearsal_engine.core.content.csv_reader import read_table
from rehearsal_engine.core.content.decks import DeckChange, headings, is_copied
from rehearsal_engine.core.content.folders import (
    COMPONENTS,
    content_dir,
    is_yaml,
    manifest_file,
    part_files,
    read_manifest,
)
from rehearsal_engine.core.content.overlay import Names, Overlay, laid_over
from rehearsal_engine.core.content.problems import Findings, quoted, refusal, sentence, suggest
from rehearsal_engine.core.content.shapes import Part, parts_of, squashed, values_of
from rehearsal_engine.core.content.sources import SOURCES
from rehearsal_engine.core.content.text import read_text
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
    if findings:
        return PackReader(rules, base, folder, {}).read()
    state = rules, manifest, texts
    for known, content in _RECENT:
        if known == state:
            return content
    content = PackReader(rules, base, folder, texts).read()
    _RECENT[:] = [(state, content)]
    return content


class PackReader:
    """`drafts` gives text to use in place of a part's file, to try a change before saving it."""

    def __init__(
        self, rules: AnyRules, base: Any, folder: Path, drafts: Mapping[str, tuple[Path, str]]
    ) -> None:
        self.rules, self.base, self.folder = rules, base, folder
        self.parts = parts_of(rules.content_type)
        self.findings = Findings()
        self.replaced: set[str] = set()
        self.replace_place = folder, 0
        self.lines: dict[str, dict[str, int]] = {}
        """For each part, the line of each card or field that the pack mentions."""
        self.texts = dict(drafts.values())
        self.files = {part: path for part, (path, _) in drafts.items()}
        self.names = Names.of(base)

    def read(self) -> Any:
        """The content with the pack laid over it. Raises `Problems` with all that is wrong."""
        self._read_manifest()
        self.files |= part_files(self.folder, list(self.parts), self.findings)
        for part in sorted(self.replaced - set(self.files)):
            cause = f"The {part} are to be replaced, but the pack has no file for them."
            self.findings.add(*self.replace_place, cause, f"Add {part}.csv or {part}.yaml.")
        return self.lay_over()

    def lay_over(self) -> Any:
        """As `read`, but with only the files known so far: at first, the drafts."""
        changed = {}
        for name, path in self.files.items():
            with self.findings.collecting():
                changed[name] = self._part(self.parts[name], path)
        sound = {name: value for name, value in changed.items() if value is not FAILED}
        content = self._without_lost_scenarios(structs.replace(self.base, **sound))
        self._check_playable(content)
        self.findings.raise_any()
        return content

    def _read_manifest(self) -> None:
        manifest, lines = read_manifest(self.folder)
        path = manifest_file(self.folder) or self.folder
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

    def _part(self, part: Part, path: Path) -> Any:
        text = self.texts[path] if path in self.texts else read_text(path, self.folder)
        builder, base = Builder(path, self.findings), getattr(self.base, part.name)
        if is_yaml(path):
            data = collect_yaml(text, path, self.findings)
        elif not part.is_deck:
            cause = f"The {part.name} are not a deck, so they cannot be a table."
            raise refusal(path, 0, cause, f"Write them in {part.name}.yaml, as name: value.")
        elif not text.strip():
            raise refusal(
                path, 0, "This file is empty.", "Save the deck again, or delete the file."
            )
        else:
            data = read_table(text, path, headings(part.kind), self.findings).cards
        built_in = read_text(content_dir(self.rules.name) / COMPONENTS / f"{part.name}.yaml")
        copied = text.startswith("#") and text.partition("\n")[0] == built_in.partition("\n")[0]
        if not part.is_deck:
            return self._single(part, data, builder, copied)
        change = DeckChange(builder, part.kind, base, self.names)
        self.lines[part.name] = change.lines
        return change.apply(data, part.name in self.replaced, copied)

    def _single(self, part: Part, data: Any, builder: Builder, copied: bool) -> Any:
        base = getattr(self.base, part.name)
        typed = builder.written(data, [*values_of(part.kind), *SOURCES], 1, "")
        if typed is FAILED:
            return FAILED
        self.lines[part.name] = {name: line for name, (_, line) in typed.items()}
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

    def _removals(self, content: Any) -> dict[str, tuple[Path, int]]:
        """Where each built-in card that is gone was removed."""
        return {
            key: (self.files[part], lines[key]) if key in lines else self.replace_place
            for part, lines in self.lines.items()
            if self.parts[part].is_deck
            for key in getattr(self.base, part)
            if key not in getattr(content, part)
        }

    def _blame(
        self, part: str, key: str, cause: str, removed: Mapping[str, tuple[Path, int]]
    ) -> tuple[Path, int, str]:
        for card in re.findall("“(.*?)”", cause):
            if card in removed:
                return *removed[card], f"Keep {card}, or change or remove {key} in the {part}."
        lines = self.lines.get(part, {})
        mentioned = [key, *re.findall(r"\w+", cause)] if not self.parts[part].is_deck else [key]
        line = next((lines[each] for each in mentioned if each in lines), 0)
        if part in self.files:
            return self.files[part], line, "Correct it here, or undo the change that led to it."
        return self.folder, 0, f"Add {part}.yaml to correct it, or undo the change that led to it."
