"""Checks a pack, one of its files, a lesson, a drill or a save, by reading and playing it."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import Any

from rehearsal.guide.pages import checked_guide
from rehearsal.guide.reading import FOLDER as GUIDE
from rehearsal.lesson import Lesson, check_file, check_lesson, read_lesson
from rehearsal.packs.library import read_pack
from rehearsal.packs.samples import play_samples
from rehearsal.packs.save_checking import check_save, looks_like_save
from rehearsal.reference import Reference
from rehearsal_engine import game_names, new_game, rules_of
from rehearsal_engine.core.content import (
    Card,
    Problem,
    Problems,
    content_dir,
    content_files,
    load_content,
    read_text,
)
from rehearsal_engine.core.content.archives import is_zip
from rehearsal_engine.core.content.building import field_named
from rehearsal_engine.core.content.folders import (
    COMPONENTS,
    TABLES,
    WORKBOOKS,
    YAML,
    entries,
    is_workbook,
    manifest_file,
    pack_files,
)
from rehearsal_engine.core.content.packs import SCENARIOS, PackReader
from rehearsal_engine.core.content.problems import Findings, quoted, refusal
from rehearsal_engine.core.content.shapes import label, parts_of
from rehearsal_engine.core.content.text import guessed_accents
from rehearsal_engine.core.rules import AnyRules
from rehearsal_engine.core.words import counted, fold, listed

_SCRIPTS = {"lessons": (".md",), "drills": YAML}
_COMPARED = 200
"""New cards of one deck whose names are compared with the built-in ones."""
_ADAPT = (
    "Check the cards it uses against your box. If they are right, the lesson is taught with the "
    "built-in cards, unless you adapt a copy in your pack's lessons/. Free games use yours."
)


@dataclass
class Report:
    findings: Findings = field(default_factory=Findings)
    notes: list[str] = field(default_factory=list)
    """What was found in order, and what was played."""

    @property
    def problems(self) -> list[Problem]:
        return list(dict.fromkeys(self.findings.problems))

    def add(self, problems: list[Problem]) -> None:
        self.findings.problems += problems


def check(path: Path) -> Report:
    report = Report()
    try:
        _check(path, report)
    except Problems as error:
        report.add(list(error.problems))
    return report


def _check(path: Path, report: Report) -> None:
    if not os.path.exists(path):
        raise refusal(path, 0, "There is no such file or folder.", "Check how it is spelt.")
    pack, suffix = _pack_around(path), path.suffix.lower()
    folder = path.absolute().parent.name.lower()
    is_script = (suffix == ".md" and not (pack and folder == GUIDE)) or folder in _SCRIPTS
    if os.path.isdir(path) or is_zip(path) or (is_workbook(path) and pack is None):
        _check_pack(path, report)
    elif looks_like_save(path):
        check_save(path, report.findings, report.notes)
    elif pack is not None and not is_script:
        _check_pack(pack, report)
    elif suffix in WORKBOOKS:
        raise refusal(path, 0, "This kind of workbook is not read.", "Save it as .xlsx or .ods.")
    elif not is_script and (parts := _parts_called(path)):
        _check_part(parts, path, report)
    elif suffix in TABLES:
        cause = "This file's name does not say which deck it is."
        raise refusal(path, 0, cause, "Name it as “rehearsal pack new DIR” names that deck.")
    else:
        report.add(check_file(path, read_pack(pack).game if pack else _home_game(path), pack))
        report.notes += _accents([path])
        if not report.problems:
            report.notes.append(f"Played the {'drill' if suffix in YAML else 'lesson'}.")


def _pack_around(path: Path) -> Path | None:
    folder = path.parent if path.parent.name else path.absolute().parent
    if folder.name.lower() in (COMPONENTS, GUIDE, *_SCRIPTS):
        folder = folder.parent
    with suppress(Problems):  # a folder too large or too private to list is no pack
        if manifest_file(folder):
            return folder
    return None


def _home_game(path: Path) -> str:
    """The game whose built-in content holds `path`, if any does."""
    inside = path.resolve().is_relative_to
    return next((game for game in game_names() if inside(content_dir(game).resolve())), "")


def _parts_called(path: Path) -> list[tuple[AnyRules, str]]:
    stem = path.name.partition(".")[0]
    games = map(rules_of, game_names())
    return [(g, part) for g in games if (part := field_named(stem, parts_of(g.content_type)))]


def _check_part(parts: list[tuple[AnyRules, str]], path: Path, report: Report) -> None:
    """A file on its own, as if it were a pack's only one."""
    if len(parts) > 1:
        advice = f"Put a file pack.yaml beside it, with a line such as: game: {parts[-1][0].name}"
        raise refusal(path, 0, "Several games have a file of this name.", advice)
    ((rules, part),) = parts
    base = load_content(rules)
    reader = PackReader(rules, base, path.parent, {part: (path, read_text(path))})
    content = reader.lay_over()
    report.notes += [*reader.findings.notes, *_accents([path]), *_changes(base, content)]
    play_samples(rules, content, path, report.findings, report.notes)


def _check_pack(folder: Path, report: Report) -> None:
    rules = rules_of(read_pack(folder).game)
    reader, content = PackReader(rules, load_content(rules), folder, {}), None
    try:
        content = reader.read()
    except Problems as error:
        report.add(list(error.problems))
    texts = [manifest_file(folder), *reader.files.values()]
    with suppress(Problems):  # said where those folders are read
        texts += [path for kind in (*_SCRIPTS, "rules", GUIDE) for path in pack_files(folder, kind)]
    report.notes += [*reader.findings.notes, *_stale_tables(folder, reader), *_accents(texts)]
    if content is None:
        report.notes.append("Lessons and sample games are played once these files can be read.")
        return
    report.notes += _changes(load_content(rules), content)
    with report.findings.collecting():
        Reference.load(rules.name, content, folder)
    with report.findings.collecting():
        if content_files(rules.name, GUIDE, folder):
            checked_guide(new_game(rules.name, 2, 0, content=content), folder)
    for kind in _SCRIPTS:
        with report.findings.collecting():
            _play_scripts(rules, content, kind, folder, report)
    play_samples(rules, content, folder, report.findings, report.notes)


def _play_scripts(rules: AnyRules, content: Any, kind: str, pack: Path, report: Report) -> None:
    played = 0
    for path in content_files(rules.name, kind, pack).values():
        is_own = path.is_relative_to(pack)
        # Built-in drills are always set on the built-in cards.
        if path.stem.lower() == "readme" or (kind == "drills" and not is_own):
            continue
        if path.suffix.lower() not in _SCRIPTS[kind]:
            advice = f"End its name with {_SCRIPTS[kind][0]}, or move it out of {kind}."
            report.findings.add(path, 0, f"This is not read as one of the {kind}.", advice)
            continue
        if is_own:
            report.add(check_file(path, rules.name, pack))
        elif (lesson := read_lesson(path, rules.name)).order:
            continue  # a chapter is written on our stand-ins, so true cards may well not fit it
        else:
            report.add(_broken_by_pack(lesson, content, pack))
        played += 1
    if played:
        report.notes.append(f"Played {counted(played, kind.removesuffix('s'))}.")


def _broken_by_pack(lesson: Lesson, content: Any, pack: Path) -> list[Problem]:
    opening = lesson.options.get("scenario")
    if opening and opening not in getattr(content, SCENARIOS):
        cause = f"Its opening, “{opening}” in the scenarios, no longer fits the cards or the board."
        problems = [Problem(lesson.file, 1, cause, "")]
    else:
        problems = check_lesson(lesson, pack)
    lead = "With this pack, a built-in lesson breaks."
    return [p._replace(cause=f"{lead} {p.cause}", suggestion=_ADAPT) for p in problems]


def _changes(base: Any, content: Any) -> list[str]:
    notes = []
    for name, part in parts_of(type(base)).items():
        old, new = getattr(base, name), getattr(content, name)
        if not part.is_deck:
            counts = {"of your values": len(new.owner)}
        else:
            counts = {
                "changed": sum(key in old and card != old[key] for key, card in new.items()),
                "added": len(new.keys() - old.keys()),
                "removed": len(old.keys() - new.keys()),
            }
        if said := listed(f"{count} {what}" for what, count in counts.items() if count):
            notes.append(f"{label(name)}: {said}.")
        if part.is_deck:
            notes += _look_alikes(old, new)
    return notes or ["No card or figure differs from the built-in ones yet."]


def _look_alikes(old: Mapping[str, Card], new: Mapping[str, Card]) -> Iterator[str]:
    """A misspelt name that comes with all its values reads as one more card."""
    kept = {fold(new[key].name): key for key in old if key in new}
    added = (card for key, card in new.items() if key not in old)
    for card in islice(added, _COMPARED):
        name = fold(card.name)
        for close in () if name in kept else get_close_matches(name, kept, n=1, cutoff=0.85):
            key = kept[close]
            yield (
                f"{quoted(card.name)} is added beside {quoted(new[key].name)}. "
                f"If they are one card, give it the id {key}."
            )


def _accents(paths: Iterable[Path | None]) -> Iterator[str]:
    for path in filter(None, paths):
        with suppress(Problems):  # said where the file is read
            yield from filter(None, [guessed_accents(path)])


def _stale_tables(folder: Path, reader: PackReader) -> Iterator[str]:
    files = [path for path in entries(folder) if os.path.isfile(path) and path not in reader.books]
    tables = {path.stem.lower(): path for path in files if path.suffix.lower() in TABLES}
    for book in files:
        table = tables.get(book.stem.lower()) if book.suffix.lower() in WORKBOOKS else None
        if table is not None and os.path.getmtime(book) > os.path.getmtime(table):
            yield f"{book.name} is newer than {table.name}, and only the CSV file is read."
