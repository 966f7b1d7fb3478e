"""What the player can look up without leaving the table."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from rehearsal.controller.chooser import mentions, refused_like
from rehearsal.controller.finding import find_panel, find_stop
from rehearsal.controller.frame import Reply
from rehearsal.lazy import imported
from rehearsal.scene import Line, Span
from rehearsal.tui.card import show_card
from rehearsal.tui.dialogs import Item, Picker, Reader
from rehearsal.tui.help import help_lines
from rehearsal.tui.render.panels import block_lines
from rehearsal.tui.render.story import entry_lines
from rehearsal.tui.render.typeset import heading, prose, wrap
from rehearsal.tui.rules import RulesSearch, rule_lines
from rehearsal.tui.screens.board_cursor import Spot

if TYPE_CHECKING:
    from rehearsal.tui.screens.play import PlayScreen


def inspect(screen: PlayScreen, spot: Spot) -> None:
    """A card's values, or the whole of a place with its rule."""
    if spot.card:
        show_card(screen.rehearsal, screen.session, spot.card, spot.panel.place)
        return
    lookup = screen.session.lookup
    rule = lookup.rule_for(spot.panel.rule, spot.panel.place)

    def paint(width: int) -> list[Line]:
        rows = block_lines((*spot.panel.blocks, *spot.panel.more), width)
        if rule is not None:
            rows += [(), heading(rule.title, width), *rule_lines(lookup.reference, rule.id, width)]
        return rows

    screen.app.push_screen(Reader(spot.panel.title, paint))


def explain(screen: PlayScreen, _: str = "") -> None:
    """Whatever is selected: something on the board, a move, or the decision itself."""
    if screen.spot is not None:
        inspect(screen, screen.spot)
        return
    frame, row, lookup = screen.frame, screen.desk.chooser.selected, screen.session.lookup
    rule = lookup.rule_for((row and row.shared("rule")) or frame.rule, frame.place)
    if rule is None:
        search(screen)
        return
    move = (row and row.move) or {}
    about = " ".join(filter(None, (move.get(key) for key in ("why", "detail", "warning"))))

    def paint(width: int) -> list[Line]:
        lead = [*prose(f"{move['label']}: {about}", width, "teal"), ()] if about else []
        return [*lead, *rule_lines(lookup.reference, rule.id, width)]

    screen.app.push_screen(Reader(rule.title, paint))


def search(screen: PlayScreen, query: str = "") -> None:
    screen.app.push_screen(RulesSearch(screen.session.lookup.reference, query))


def card(screen: PlayScreen, name: str) -> None:
    sheet = screen.session.lookup.card_called(name or screen.board.card)
    if sheet is None:
        screen.answer(Reply("unknown", "No card has that name. Try ← and → to look at the cards."))
    else:
        show_card(screen.rehearsal, screen.session, sheet.id)


def differs(screen: PlayScreen, name: str) -> None:
    sheet = screen.session.lookup.card_called(name or screen.board.card)
    if sheet is None:
        screen.answer(Reply("unknown", "No card has that name. For dice and prices, see My box."))
    else:
        form = imported("rehearsal.tui.correcting:differs")
        screen.rehearsal.attempt(lambda: form(screen.rehearsal, screen.session, sheet.id))


def board(screen: PlayScreen, name: str) -> None:
    panel = find_panel(screen.frame.scene, name) or screen.board.lit
    screen.spot = Spot(panel) if panel else None


def _listing(screen: PlayScreen, title: str, rows: list[tuple[str, str]], empty: str) -> None:
    def paint(width: int) -> list[Line]:
        texts = [(Span(f"{name}  ", "strong"), Span(text, "soft")) for name, text in rows]
        return [row for text in texts for row in wrap(text, width, "• ")] or prose(empty, width)

    screen.app.push_screen(Reader(title, paint))


def why_not(screen: PlayScreen, text: str) -> None:
    rows = [(each["label"], each["why"]) for each in refused_like(screen.frame.refused, text)]
    _listing(screen, "Why can't I…?", rows, "Nothing like that is ruled out just now.")


def moves(screen: PlayScreen, text: str) -> None:
    listed = (each for each in screen.frame.choices if mentions(each, text))
    rows = [(each["move"], f"{each['label']}. {each['detail']}") for each in listed]
    _listing(screen, "Your moves, as you would type them", rows, "You have no move just now.")


def log(screen: PlayScreen, _: str) -> None:
    entries = screen.session.log()

    def paint(width: int) -> list[Line]:
        return entry_lines(entries, width) or prose("Nothing has happened yet.", width)

    screen.app.push_screen(Reader("Log", paint, at_end=True))


def jump(screen: PlayScreen, text: str) -> None:
    session, stops = screen.session, screen.session.stops()
    if text or not stops:
        screen.answer(session.jump(find_stop(stops, text)))
        return

    def go(stop: str | None) -> None:
        if stop is not None:
            screen.answer(session.jump(stop))

    items = [Item(s.id, f"{at:>2} {s.title}", note=s.chapter) for at, s in enumerate(stops, 1)]
    now = next((at for at, stop in enumerate(stops) if stop.current), 0)
    screen.app.push_screen(Picker("Jump to a step", items, index=now), go)


def tour(screen: PlayScreen, _: str) -> None:
    pages = screen.session.lookup.reference.orientation()

    def paint(width: int) -> list[Line]:
        parts = ([heading(p.title, width, tone="teal"), *prose(p.text, width), ()] for p in pages)
        return [row for part in parts for row in part]

    screen.app.push_screen(Reader("The game in two minutes", paint))


def show_help(screen: PlayScreen, _: str) -> None:
    screen.app.push_screen(Reader("Help", help_lines))


def pause(screen: PlayScreen) -> None:
    def go(name: str | None) -> None:
        if name == "menu":
            screen.rehearsal.to_menu()
        elif name:
            screen.command(name)

    items = [
        Item("", "Keep playing"),
        Item("rules", "Search the rules", note="/"),
        Item("log", "Read the log", note="^L"),
        Item("help", "Help", note="F1"),
        Item("menu", "Main menu"),
        Item("quit", "Quit", note="^Q"),
    ]
    saving = screen.session.autosave
    saved = saving.problem or ("Every move is saved." if saving.path else "")
    screen.app.push_screen(Picker("Menu", items, saved), go)


DIALOGS: dict[str, Callable[[PlayScreen, str], None]] = {
    "explain": explain,
    "rules": search,
    "card": card,
    "differs": differs,
    "board": board,
    "why": why_not,
    "moves": moves,
    "tour": tour,
    "log": log,
    "jump": jump,
    "help": show_help,
}
