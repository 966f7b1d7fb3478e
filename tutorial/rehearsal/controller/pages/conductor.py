"""What a conductor can open or switch without losing the place."""

from functools import partial
from pathlib import Path
from typing import cast

from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import GAP, Button, Field, Item, Page, Prose
from rehearsal.controller.pages.lookups import board
from rehearsal.controller.reply import Reply
from rehearsal.controller.sessions.conducted import Conducted
from rehearsal.controller.sessions.conducting import Conducting
from rehearsal.controller.typed import on_or_off
from rehearsal.scene import Span
from rehearsal.storage.settings import remember, setting
from rehearsal.table import checking
from rehearsal.table.seating import find_seat, gone
from rehearsal_engine import RehearsalError
from rehearsal_engine.core.words import fold, listed

LARGE_PRINT = "conduct.large-print"
_HOW = "Does someone have another amount? Go to it with the arrows, and type what they really have."


def _table(nav: Navigator) -> Conducting:
    """The table of commands gives these to no other kind of session."""
    return cast(Conducting, nav.session)


def _conducted(nav: Navigator) -> Conducted:
    return cast(Conducted, nav.session)


def secret(nav: Navigator, text: str, start: int = 0) -> None:
    """When several have one, the laptop goes round: the list comes back at the next person."""
    session = _conducted(nav)
    owners = session.secret_owners
    names = session.names(owners)

    def hide(seat: str) -> None:
        nav.back()
        if not text and seat != owners[-1] and session.secret_owners == owners:
            secret(nav, "", owners.index(seat) + 1)

    def show(seat: str) -> None:
        (title, now), *later = session.secrets_for(seat)
        blocks = [GAP, Prose(now, "strong", Span("║ ", "pink", f"{title}:"), "margin"), GAP]
        blocks += [Prose(Span("Later in this chapter", "teal strong", ""))] if later else []
        for title, told in later:
            blocks += [
                GAP,
                Prose(Span(title, "soft", "")),
                Prose(told, lead=Span("  ", say=f"{title}:")),
            ]
        done = Button("enter", "hide it, then hand the laptop back", partial(hide, seat))
        nav.show(Page(f"Secret for {names[seat]}", blocks, buttons=[done], style="secret", said=""))

    def curtain(seat: str) -> None:
        unless = "or type no" if nav.front_end == "lines" else "nobody else is looking"
        lift = Button("enter", f"show it, {unless}", nav.then(partial(show, seat)))
        blocks = [Prose(session.curtain_for(seat), "gold strong", fit="centre")]
        buttons = [lift, nav.back_button()]
        nav.show(
            Page(f"Secret for {names[seat]}", blocks, buttons=buttons, style="secret", said="")
        )

    if not names:
        raise RehearsalError("Nobody has a secret at this step.")
    if text or len(names) == 1:
        curtain(find_seat(text, names) if text else owners[0])
    elif nav.front_end == "lines":
        raise RehearsalError(f"Type secret and a name: {listed(names.values(), 'or')}.")
    else:
        items = [Item(name, partial(curtain, seat)) for seat, name in names.items()]
        nav.ask("Whose secret?", items, selected=start)


def check(nav: Navigator, text: str) -> Reply | None:
    session = _table(nav)
    if not text:
        nav.open(TableCheck(session).page)
        return None
    names, words = session.names(session.run.lesson.seats), text.replace(":", " ").split()
    known = {fold(name) for name in names.values()}
    # A name may be several words, so the longest that fits is taken.
    size = next((n for n in range(len(words), 1, -1) if fold(" ".join(words[:n])) in known), 1)
    seat = find_seat(" ".join(words[:size]), names)
    counts = checking.read_counts(" ".join(words[size:]), checking.labels(session.run))
    return Reply("info", "\n".join(checking.verdict(session.run, seat, counts)))


class TableCheck:
    """Everyone's amounts, in a grid that can be typed over."""

    def __init__(self, session: Conducting) -> None:
        self._session = session
        seats = (seat for seat in session.run.lesson.seats if seat not in gone(session.run))
        self._counted: dict[str, dict[str, int]] = {seat: {} for seat in seats}
        self._last = session.people[0]

    def _count(self, seat: str, key: str, text: str) -> None:
        self._last = seat
        self._counted[seat].pop(key, None)
        self._counted[seat] |= {key: int(text)} if text else {}

    def _field(self, seat: str, key: str, label: str) -> Field:
        game, typed = self._session.game, str(self._counted[seat].get(key, ""))
        count = partial(self._count, seat, key)
        field = Field(label.capitalize(), typed, count, kind="count", verb="what they have")
        held, name = str(game.holdings(seat)[key]), game.name_of(seat)
        return field._replace(column=name, column_tone=f"{seat} chip", placeholder=held)

    def page(self, nav: Navigator) -> Page:
        run, game = self._session.run, self._session.game
        called = checking.labels(run)
        fields = [self._field(seat, key, called[key]) for key in called for seat in self._counted]
        told = [Prose(Span(_HOW, "soft", ""))]
        if counted := self._counted[self._last]:
            first, *clues = checking.verdict(run, self._last, counted)
            told = [Prose(first, "gold strong")]
            told += [Prose(clue, lead=Span("• ", "gold")) for clue in clues]
        example = f"check {game.name_of(run.seats[0])} 3 {next(iter(called.values()))}"
        return Page(
            "Table check",
            fields=fields,
            buttons=[Button("b", "where the pieces are", partial(board, nav, "all"))],
            about=f"what each seat holds, {checking.moment(run)}",
            said=f"{checking.moment(run).capitalize()}, each seat should hold this.",
            foot=told,
            tall=True,
            one_line=f"If someone has other amounts, type them, such as: {example}\n"
            "For where every piece should be, type board all.",
        )


def asides(nav: Navigator, text: str) -> Reply:
    if on_or_off(text, on := _table(nav).asides) != on:
        return _table(nav).switch_asides()
    return Reply("info", f"Asides are already {text.lower()}.")


def speech(nav: Navigator, text: str) -> Reply:
    if on_or_off(text, on := _conducted(nav).narrator.on) != on:
        return _conducted(nav).switch_speech()
    return Reply("info", f"Speech is already {text.lower()}.")


def large_print(nav: Navigator, _: str) -> Reply:
    remember(LARGE_PRINT, large := not setting(LARGE_PRINT, True))
    said = "on, wherever the window has room for it" if large else "off"
    return Reply("info", f"Large print is {said}.")


def asides_label(nav: Navigator) -> str:
    return f"Turn asides {'off' if _table(nav).asides else 'on'}"


def speech_label(nav: Navigator) -> str:
    return f"Turn the voice {'off' if _conducted(nav).narrator.on else 'on'}"


def large_print_label(nav: Navigator) -> str:
    return f"Turn large print {'off' if setting(LARGE_PRINT, True) else 'on'}"


def return_to_table(nav: Navigator, _: str) -> Reply:
    session = _table(nav)
    if session.away:
        return session.jump(session.furthest.step.id)
    return Reply("info", "This is where the table has got to.")


def print_script(nav: Navigator, text: str) -> Reply:
    return Reply("info", _conducted(nav).write_paper(Path(text.strip("\"'")) if text else None))
