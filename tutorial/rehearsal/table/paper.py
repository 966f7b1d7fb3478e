"""The lesson on paper: the conductor's script, then a cheat sheet for each seat."""

from collections.abc import Iterator
from dataclasses import replace
from html import escape
from itertools import groupby
from pathlib import Path

from rehearsal.lesson import LessonRun, Page, script
from rehearsal.table.seating import sitting_of, trimmed
from rehearsal_engine import RehearsalError
from rehearsal_engine.core.files import why_unwritable, write_atomically

_STYLE = Path(__file__).with_name("paper.css")
_MARK = '<meta name="generator" content="Rehearsal">'
_PRINTING = "Open it in a browser, and print on one side only: the last pages are secret."
_HOW = (
    "Read the large text aloud. Boxes marked “Conductor” are for you alone. "
    "The script holds no secrets: hand each person their cheat sheet, face down. "
    "After a roll, read only the steps whose “Only if” fits."
)


def write_paper(run: LessonRun, pack: Path | None, path: Path | None = None) -> str:
    """Write the file, and say so. It replaces only a file of its own making."""
    path = (path or Path(f"{run.game.name}-script.html")).expanduser().absolute()
    try:
        if path.is_file() and not _is_ours(path):
            raise RehearsalError(f"{path} already exists. Choose another name.")
        write_atomically(path, paper(run, pack).encode())
    except OSError as error:
        raise RehearsalError(f"Could not write {path}: {why_unwritable(error)}") from error
    return f"The script and cheat sheets are in {path}. {_PRINTING}"


def _is_ours(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(200)
    return not start or _MARK.encode() in start


def paper(run: LessonRun, pack: Path | None = None) -> str:
    names = {seat: run.game.name_of(seat) for seat in run.lesson.seats}
    title, pages, sheets = script(run.lesson, run.seats, run.game.record.names, pack)
    pages = [trimmed(run, page if run.asides else replace(page, aside="")) for page in pages]
    seats = (_tag("li", _seat_line(run, seat), seat) for seat in names)
    return "\n".join(
        [
            f'<!doctype html><html lang="en-GB"><head><meta charset="utf-8">{_MARK}',
            f"{_tag('title', title)}<style>{_STYLE.read_text('utf-8')}</style></head><body>",
            '<section class="script">',
            _tag("p", f"{run.game.rules.title} · the conductor's script", "kicker"),
            _tag("h1", title),
            f'<ul class="seats">{"".join(seats)}</ul>',
            _tag("p", "Print on one side only, so that no two secrets share a sheet.", "unprinted"),
            _box("Conductor", _HOW, "callout"),
            *_chapters(pages, names),
            _tag("p", f"{run.game.rules.credits} This script is unofficial.", "credits"),
            "</section>",
            *(_sheet(run, seat, own) for seat, own in sheets.items()),
            "</body></html>",
        ]
    )


def _seat_line(run: LessonRun, seat: str) -> str:
    if seat not in run.seats:
        return f"{seat.capitalize()}: nobody, so the conductor moves its pieces"
    conducts = ", who also conducts" if seat == sitting_of(run.game).conductor else ""
    return f"{seat.capitalize()}: {run.game.record.names.get(seat, '__________')}{conducts}"


def _chapters(pages: list[Page], names: dict[str, str]) -> Iterator[str]:
    for chapter, steps in groupby(pages, lambda page: page.chapter):
        yield _tag("h2", chapter)
        yield from (f"<article>{''.join(_step(page, names))}</article>" for page in steps)


def _step(page: Page, names: dict[str, str]) -> Iterator[str]:
    yield _tag("h3", f"{page.number}. {page.title}")
    branch = page.callout.startswith("Only if")
    yield _box("Conductor", page.callout, "callout") if branch else ""
    yield _paragraphs(f"{page.text}\n\n{page.why}", "aloud")
    if page.checklist:
        yield f'<ul class="checklist">{"".join(_tag("li", item) for item in page.checklist)}</ul>'
    yield _box("You move the pieces" if page.piloted else "Pieces", page.pieces, "note")
    whose = ", ".join(names[seat] for seat in page.secret_for)
    yield _box("Secret", whose and f"On the cheat sheet for {whose}.", "note")
    yield "" if branch else _box("Conductor", page.callout, "callout")
    yield _box("Pronounce", "; ".join(f"{word}: {sound}" for word, sound in page.say), "note")
    yield _paragraphs(page.aside, "aside")


def _sheet(run: LessonRun, seat: str, pages: list[Page]) -> str:
    reader = "you" if seat in run.seats else "the conductor"
    steps = (
        f"<article>{_tag('h3', f'{page.number}. {page.title}')}"
        f"{_paragraphs(page.secret, 'aloud')}</article>"
        for page in pages
        if seat in trimmed(run, page).secret_for
    )
    return "".join(
        [
            f'<section class="sheet {escape(seat)}">',
            _tag("p", f"{seat.capitalize()}'s cheat sheet · only {reader} may read this", "kicker"),
            _tag("h1", run.game.name_of(seat)),
            _tag("p", "This sheet's secrets appear only in print.", "unprinted"),
            *steps,
            "</section>",
        ]
    )


def _box(label: str, text: str, kind: str) -> str:
    return f'<div class="{kind}">{_tag("b", label)}{_paragraphs(text)}</div>' if text else ""


def _paragraphs(text: str, kind: str = "") -> str:
    return "".join(_tag("p", each, kind) for each in text.split("\n\n") if each.strip())


def _tag(name: str, text: str, kind: str = "") -> str:
    classes = f' class="{escape(kind)}"' if kind else ""
    return f"<{name}{classes}>{escape(text)}</{name}>"
