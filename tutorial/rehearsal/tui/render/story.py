"""The words beside the board: a lesson's text, and what has just happened."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from rehearsal.controller.frame import Frame, Passage
from rehearsal.scene import Line, Span, line, shown
from rehearsal.tui.render.typeset import heading, prose, wrap
from rehearsal_engine import LogEntry

_SET_APART = {
    "callout": ("For the conductor, not read aloud", "teal", "┃ "),
    "secret": ("Secret: only you see this", "pink", "║ "),
    "aside": ("Aside", "soft italic", "┆ "),
    "task": ("", "gold", "▌ "),
}
_RUN_IN = {"sound": "Say it", "rule": "New rule", "note": "Note"}


def passage_lines(passage: Passage, width: int, airy: bool = True) -> list[Line]:
    """Unless `airy`, a passage's own title shares its first line."""
    if passage.kind in _SET_APART:
        title, tone, edge = _SET_APART[passage.kind]
        margin = Span(edge, tone)
        if passage.title and not airy:
            lead = Span(f"{passage.title}: ", f"{tone} strong")
            return wrap(line(lead, " ".join(passage.text.split())), width, margin, margin)
        head = wrap(Span(passage.title or title, f"{tone} strong"), width, margin, margin)
        body_tone = "" if passage.kind in ("secret", "task") else tone
        return head + prose(passage.text, width, body_tone, margin)
    if passage.kind in _RUN_IN:
        title = _RUN_IN[passage.kind]
        title = f"{title}, {passage.title}" if passage.kind == "rule" else passage.title or title
        text = " ".join(passage.text.split())
        return wrap(line(Span(f"{title}: ", "teal strong"), Span(text, "soft")), width)
    return prose(passage.text, width)


def teaching_height(frame: Frame, width: int) -> int:
    """The lines that must be in sight. Asides and callouts may wait for a scroll."""
    taught = (each for each in frame.passages if each.kind in ("say", "secret", "note", "task"))
    return sum(len(passage_lines(each, max(width, 1), False)) for each in taught)


def entry_lines(entries: Iterable[LogEntry], width: int, tone: str = "") -> list[Line]:
    rows: list[Line] = []
    for entry in entries:
        change = tuple(entry["change"][1:]) if entry["change"] else ()
        rows += _told(entry["text"], change, entry["why"], entry["seat"], width, tone)
    return rows


def last_lines(entries: Sequence[LogEntry], width: int, most: int) -> list[Line]:
    """The end of `entries`, in a soft tone."""
    rows: list[Line] = []
    for entry in reversed(entries):
        if len(rows) >= most:
            break
        rows[:0] = entry_lines([entry], width, "soft")
    return rows[-most:]


@lru_cache(maxsize=256)
def _told(
    what: str, change: tuple[int, ...], why: str, seat: str, width: int, tone: str
) -> tuple[Line, ...]:
    text = line(Span(what, tone))
    if change:
        before, after = change
        colour = tone or ("good" if after > before else "bad")
        text = line(text, " ", Span(f"{before}→{after}", f"{colour} strong"))
    rows = wrap(text, width, Span("· " if tone else "● ", tone or seat or "gold"))
    if why:
        rows += wrap(Span(why, f"{tone or 'ai'} italic"), width, Span("  ↳ ", "soft"))
    return tuple(rows)


def story_lines(frame: Frame, width: int, airy: bool) -> list[Line]:
    """`airy` leaves a blank line between passages."""
    parts = [passage_lines(each, width, airy) for each in frame.passages if each.kind != "rule"]
    if not airy and (frame.question or any(each.kind == "task" for each in frame.passages)):
        parts = [[row for row in part if shown(row).strip()] for part in parts]
    news = entry_lines((*frame.news, *frame.outcome), width)
    if not parts:
        return news
    if news and frame.waiting == "move" and not frame.heading:
        parts.insert(0, news)  # Free play keeps to the story's end, and a tip must show there.
    elif news:
        parts.append([heading("Just now", width, tone="soft"), *news])
    gap: list[Line] = [()] if airy else []
    rows = [row for part in parts for row in (*gap, *part)]
    return rows[len(gap) :]
