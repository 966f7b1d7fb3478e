"""On paper: the conductor's script, a player aid, a score sheet and each seat's cheat sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import escape
from itertools import groupby
from pathlib import Path

from rehearsal.guide.evening import Evening, moment_of
from rehearsal.guide.pages import checked_guide, shown
from rehearsal.guide.reading import AID, has_guide
from rehearsal.guide.score_pad import ScorePad
from rehearsal.lesson import LessonRun, Page, script
from rehearsal.table.seating import sitting_of, trimmed
from rehearsal_engine import RehearsalError, new_game
from rehearsal_engine.core.files import why_unwritable, write_atomically
from rehearsal_engine.core.game import AnyGame

_STYLE = Path(__file__).with_name("paper.css")
_MARK = '<meta name="generator" content="Rehearsal">'
_PRINTING = "Open it in a browser, and print on one side only: the last pages are secret."
_NOT_HTML = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".txt", ".md", ".ps", ".png", ".jpg")
_HOW = (
    "Read the large text aloud. Boxes marked “Conductor” are for you alone. "
    "The script holds no secrets: hand each person their cheat sheet, face down. "
    "After a roll, read only the steps whose “Only if” fits."
)


def write_paper(run: LessonRun, pack: Path | None, path: Path | None = None) -> str:
    """Write the file, and say so."""
    path = _write(path or Path(f"{run.game.name}-script.html"), paper(run, pack))
    return f"The script and cheat sheets are in {path}. {_PRINTING}"


def write_aids(game: AnyGame, seats: Sequence[str], pack: Path | None, path: Path | None) -> str:
    """Only the player aid and the score sheet, for a table that has no lesson."""
    text = _document(game.rules.title, *_aids(game, seats, pack))
    path = _write(path or Path(f"{game.name}-aids.html"), text)
    return f"The player aid and score sheet are in {path}. Open it in a browser to print."


def _write(path: Path, text: str) -> Path:
    """It replaces only a file of its own making."""
    path = path.expanduser().absolute()
    if path.suffix.lower() in _NOT_HTML:
        raise RehearsalError(
            f"The app writes a web page, not {path.suffix}. Name it {path.stem}.html, open it in "
            "a browser, and print it from there, on paper or to a PDF."
        )
    try:
        if path.is_file() and not _is_ours(path):
            raise RehearsalError(f"{path} already exists. Choose another name.")
        write_atomically(path, text.encode())
    except OSError as error:
        raise RehearsalError(f"Could not write {path}: {why_unwritable(error)}") from error
    return path


def _is_ours(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(200)
    return not start or _MARK.encode() in start


def paper(run: LessonRun, pack: Path | None = None) -> str:
    names = {seat: run.game.name_of(seat) for seat in run.lesson.seats}
    title, pages, sheets = script(run.lesson, run.seats, run.game.record.names, pack)
    pages = [trimmed(run, page if run.asides else replace(page, aside="")) for page in pages]
    seats = (_tag("li", _seat_line(run, seat), seat) for seat in names)
    return _document(
        title,
        '<section class="script">',
        _tag("p", f"{run.game.rules.title} · the conductor's script", "kicker"),
        _tag("h1", title),
        f'<ul class="seats">{"".join(seats)}</ul>',
        _tag("p", "Print on one side only, so that no two secrets share a sheet.", "unprinted"),
        _box("Conductor", _HOW, "callout"),
        *_chapters(pages, names),
        _tag("p", f"{run.game.rules.credits} This script is unofficial.", "credits"),
        "</section>",
        *(_aids(run.game, run.seats, pack) if len(run.seats) > 1 else ()),
        *("".join(_sheet(run, seat, own)) for seat, own in sheets.items()),
    )


def _document(title: str, *body: str) -> str:
    start = f'<!doctype html><html lang="en-GB"><head><meta charset="utf-8">{_MARK}'
    head = f"{_tag('title', title)}<style>{_STYLE.read_text('utf-8')}</style></head><body>"
    return "\n".join((start, head, *body, "</body></html>"))


def _aids(table: AnyGame, seats: Sequence[str], pack: Path | None) -> Iterator[str]:
    """With the pack's figures, even where a lesson has set the pack aside."""
    if not has_guide(table.name):
        return
    game = table
    if pack is not None and LessonRun.is_lesson(table):
        game = new_game(table.name, len(seats), 0, pack=pack)
    moment = moment_of(game, Evening(game.people[: len(seats)], 1, 1), 1)
    yield f'<section class="aid">{_tag("h1", f"{game.rules.title}: player aid")}'
    for page in shown(checked_guide(game, pack)[AID], game, moment):
        items = (*page.text.split("\n\n"), *page.checklist)
        yield _tag("h2", page.title)
        yield f"<ul>{''.join(_tag('li', each.removeprefix('• ')) for each in items if each)}</ul>"
        yield _paragraphs(page.note, "credits")
    yield "</section>"
    yield from _score_sheet(game, [table.record.names.get(seat, "") for seat in seats])


def _score_sheet(game: AnyGame, names: Sequence[str]) -> Iterator[str]:
    blanks = "<td></td>" * len(names)
    yield f'<section class="aid">{_tag("h1", f"{game.rules.title}: score sheet")}<table>'
    yield f"<tr><td></td>{''.join(_tag('th', name) for name in names)}</tr>"
    for each in ScorePad(game, names, {}).categories:
        if each.points is not None:
            yield f"<tr>{_tag('th', each.name)}{blanks}</tr>"
    yield f'<tr class="total"><th>Total</th>{blanks}</tr></table>'
    how = f"The player aid says what each row scores. {game.rules.tie_break(game)}"
    yield _tag("p", how)
    yield _tag("p", "We have final scoring only by report, so your rulebook decides.", "credits")
    yield "</section>"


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


def _sheet(run: LessonRun, seat: str, pages: list[Page]) -> Iterator[str]:
    reader = "you" if seat in run.seats else "the conductor"
    yield f'<section class="sheet {escape(seat)}">'
    yield _tag("p", f"{seat.capitalize()}'s cheat sheet · only {reader} may read this", "kicker")
    yield _tag("h1", run.game.name_of(seat))
    yield _tag("p", "This sheet's secrets appear only in print.", "unprinted")
    for page in pages:
        if seat in trimmed(run, page).secret_for:
            title = _tag("h3", f"{page.number}. {page.title}")
            yield f"<article>{title}{_paragraphs(page.secret, 'aloud')}</article>"
    yield "</section>"


def _box(label: str, text: str, kind: str) -> str:
    return f'<div class="{kind}">{_tag("b", label)}{_paragraphs(text)}</div>' if text else ""


def _paragraphs(text: str, kind: str = "") -> str:
    return "".join(_tag("p", each, kind) for each in text.split("\n\n") if each.strip())


def _tag(name: str, text: str, kind: str = "") -> str:
    classes = f' class="{escape(kind)}"' if kind else ""
    return f"<{name}{classes}>{escape(text)}</{name}>"
