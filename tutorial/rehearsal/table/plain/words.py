"""The words that a conductor can type, besides those of any game."""

import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from rehearsal.controller.sessions.conducting import Conducting
from rehearsal.controller.sessions.room import PHONES_OFF, TableSession
from rehearsal.scene.half_blocks import qr_rows
from rehearsal.table import checking
from rehearsal.table.paper import write_paper
from rehearsal.table.seating import find_seat
from rehearsal_engine import RehearsalError
from rehearsal_engine.core.words import fold

_BLACK_ON_WHITE = "\x1b[38;5;16;48;5;231m{}\x1b[0m"


class Word(NamedTuple):
    takes: str
    help: str
    answer: Callable[[Any, str], Iterable[str]]


def _check(session: Conducting, text: str) -> Iterator[str]:
    names, called = session.names(session.run.lesson.seats), checking.labels(session)
    if text:
        seat, amounts = _seat_and_rest(text, names)
        yield from checking.verdict(session, seat, checking.read_counts(amounts, called))
        return
    yield f"{checking.moment(session).capitalize()}, each seat should hold this."
    for seat, name in names.items():
        held = (f"{called[key]} {count}" for key, count in session.game.holdings(seat).items())
        yield f"{name}: {', '.join(held)}."
    example = f"check {names[session.people[0]]} 3 {next(iter(called.values()))}"
    yield f"If someone has other amounts, type them, such as: {example}"
    yield "For where every piece should be, type board all."


def _seat_and_rest(text: str, names: dict[str, str]) -> tuple[str, str]:
    """A name may be several words, so the longest that fits is taken."""
    words = text.replace(":", " ").split()
    known = {fold(name) for name in names.values()}
    size = next((n for n in range(len(words), 1, -1) if fold(" ".join(words[:n])) in known), 1)
    return find_seat(" ".join(words[:size]), names), " ".join(words[size:])


def _switch(now: bool, text: str) -> bool:
    """Whether `text` asks for the other state."""
    if text.lower() not in ("", "on", "off"):
        raise RehearsalError("Add on or off, or nothing to switch it over.")
    return text.lower() != ("on" if now else "off")


def _asides(session: Conducting, text: str) -> Iterator[str]:
    changed = _switch(session.run.asides, text)
    yield session.switch_asides().text if changed else f"Asides are already {text.lower()}."


def _speech(session: Conducting, text: str) -> Iterator[str]:
    changed = _switch(session.room.narrator.on, text)
    yield session.switch_speech().text if changed else f"Speech is already {text.lower()}."


def _return(session: Conducting, text: str) -> Iterator[str]:
    if session.away:
        session.jump(session.furthest.step.id)
    else:
        yield "This is where the table has got to."


def _print(session: Conducting, text: str) -> Iterator[str]:
    yield write_paper(session, Path(text.strip("\"'")) if text else None)


def phones_word(session: TableSession, text: str = "") -> Iterator[str]:
    phones, names = session.room.phones, session.names()
    if phones is None or not phones.address:
        yield PHONES_OFF if phones is None else f"{phones.notice} Try another --port or --host."
    elif text:
        seat = find_seat(text, names)
        yield f"{names[seat]}, scan this: {phones.link(seat)}"
        for row in qr_rows(phones.link(seat)):
            print(_BLACK_ON_WHITE.format(row) if sys.stdout.isatty() else row)
    else:
        yield f"Listening on {phones.address} (that page is for a TV). {phones.notice}".strip()
        for seat, name in names.items():
            joined = " (joined)" if phones.broadcast.count(seat) else ""
            yield f"{name}: {phones.link(seat)}{joined}"
        yield "Each link is for its owner alone. For a QR code, type phones and a name."


def _replace(session: TableSession, text: str) -> Iterator[str]:
    phones = session.room.phones
    if phones is not None and phones.address:
        phones.replace(find_seat(text, session.names()))
        yield f"The old link no longer works. {phones.links.problem}".strip()
    yield from phones_word(session, text)


GAME_WORDS = {
    "phones": Word("NAME", "the address and links; with a name, that seat's QR code", phones_word),
    "replace": Word("NAME", "give that seat a new link, and end the old one", _replace),
}
LESSON_WORDS = {
    "check": Word("NAME AMOUNTS", "the table check; with amounts, what explains them", _check),
    "return": Word("", "end a look back or ahead, with the rolls that you typed", _return),
    "asides": Word("", "turn asides on or off", _asides),
    "speech": Word("", "turn the voice on or off; any line interrupts it", _speech),
    "print": Word("FILE", "write the script and cheat sheets as HTML", _print),
    **GAME_WORDS,
}
