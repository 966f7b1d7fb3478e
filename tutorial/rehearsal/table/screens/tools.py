"""What the conductor can open, look up or switch without losing the place."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from rehearsal.controller.frame import Reply
from rehearsal.controller.sessions.conducting import Conducting
from rehearsal.lesson.pages import build_page
from rehearsal.table.paper import write_paper
from rehearsal.table.screens.check import TableCheck, board_reader
from rehearsal.table.screens.hosting import show_codes
from rehearsal.table.screens.secret import SecretDialog
from rehearsal.tui.dialogs import Item, Key, Picker
from rehearsal.tui.rules import RulesSearch
from rehearsal_engine import CONDUCTOR

if TYPE_CHECKING:
    from rehearsal.tui.screens.conductor import ConductorScreen


def keys(session: Conducting) -> list[Key]:
    return [
        ("←", "back", "left"),
        ("J", "jump", "j"),
        ("C", "check", "c"),
        ("B", "board", "b"),
        ("/", "rules", "/"),
        *([("P", "phones", "p")] if session.room.phones else []),
        ("Esc", "more", "escape"),
        ("A", f"asides {_on(session.run.asides)}", "a"),
        ("V", f"voice {_on(session.room.narrator.on)}", "v"),
    ]


def _on(state: bool) -> str:
    return "on" if state else "off"


def _pick(screen: ConductorScreen, picker: Picker, then: Callable[[str], None]) -> None:
    screen.app.push_screen(picker, lambda key: then(key) if key else None)


def _secret(screen: ConductorScreen, start: int = 0) -> None:
    """When several have one, the laptop goes round: the list comes back at the next person."""
    session = screen.session
    owners = session.page().secret_for
    names = session.names(owners)

    def show(seat: str) -> None:
        def go_round(seen: bool | None) -> None:
            if seen and seat != owners[-1] and session.page().secret_for == owners:
                _secret(screen, owners.index(seat) + 1)

        if seat in session.page().secret_for:
            screen.app.push_screen(SecretDialog(session, seat), go_round)

    if not names:
        screen.answer(Reply("info", "Nobody has a secret at this step."))
    elif len(names) == 1:
        show(*names)
    else:
        items = [Item(*each) for each in names.items()]
        _pick(screen, Picker("Whose secret?", items, index=start), show)


def _jump(screen: ConductorScreen) -> None:
    """The list opens at the furthest step, so that J and Enter end a look back or ahead."""
    session = screen.session
    stops, reached = session.stops(), build_page(session.furthest, CONDUCTOR)
    items = [Item(s.id, f"{at:>2} {s.title}", note=s.chapter) for at, s in enumerate(stops, 1)]
    at = reached.number - 1
    if reached.id != session.page().id:
        items[at] = Item(reached.id, items[at].label, note="you got this far")
    text = "Rolls that you typed are kept. The app rolls any others on the way."
    picker = Picker("Jump to a step", items, text, at)
    _pick(screen, picker, lambda stop: screen.answer(session.jump(stop)))


def _print(screen: ConductorScreen) -> None:
    def write() -> None:
        screen.answer(Reply("info", write_paper(screen.session)))

    screen.rehearsal.attempt(write)


class _Menu(Picker):
    """The letter beside a row chooses it."""

    def press(self, key: str, character: str = "") -> None:
        if character and any(item.key == character.lower() for item in self.items):
            self.close(character.lower())
        else:
            super().press(key, character)


def _more(screen: ConductorScreen) -> None:
    session = screen.session
    items = [
        Item("", "Back to the lesson"),
        Item("s", "Show a secret in private", note="S"),
        Item("c", "Table check: what everyone should hold", note="C"),
        Item("b", "Where every piece should be", note="B"),
        Item("j", "Jump to a step", note="J"),
        Item("/", "Look up a rule or a card", note="/"),
        Item("a", f"Turn asides {_on(not session.run.asides)}", note="A"),
        Item("v", f"Turn the voice {_on(not session.room.narrator.on)}", note="V"),
        Item("l", f"Turn large print {_on(not screen.stand.large)}", note="L"),
        Item("p", "Phones and TV", note="P"),
        Item("w", "Write the script and cheat sheets, to print", note="W"),
        Item("menu", "Main menu"),
        Item("quit", "Quit", note="^Q"),
    ]
    saved = session.autosave.problem or "Every step is saved. Any key stops the voice."
    _pick(screen, _Menu("Conducting", items, saved), screen.press)


TOOLS: dict[str, Callable[[ConductorScreen], object]] = {
    "s": _secret,
    "j": _jump,
    "w": _print,
    "c": lambda screen: screen.app.push_screen(TableCheck(screen.session)),
    "b": lambda screen: screen.app.push_screen(board_reader(screen.session)),
    "/": lambda screen: screen.app.push_screen(RulesSearch(screen.session.lookup.reference)),
    "p": lambda screen: show_codes(screen.rehearsal, screen.session.room),
    "a": lambda screen: screen.answer(screen.session.switch_asides()),
    "v": lambda screen: screen.answer(screen.session.switch_speech()),
    "l": lambda screen: screen.answer(screen.stand.switch_print()),
    "menu": lambda screen: screen.rehearsal.to_menu(),
    "quit": lambda screen: screen.app.exit(),
    **dict.fromkeys(("escape", "f1", "?"), _more),
}
