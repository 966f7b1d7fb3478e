"""The main menu. It is the first frame, so it imports what a row needs only when it is chosen."""

from functools import partial
from typing import Literal

from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import Button, Item, Page, Prose
from rehearsal.controller.reply import Reply
from rehearsal.games import playable_games
from rehearsal.scene import Span
from rehearsal.storage.save_index import unfinished

Row = Literal[
    "Resume", "Saved games", "Learn", "Play", "Conduct", "Companion", "Drills", "Rules",
    "Results", "My box", "Game", "Cards",
]  # fmt: skip
_ACTIVITIES: dict[Row, str] = {
    "Learn": "A course, from the first round to a whole game.",
    "Play": "A whole game against the AI, or with friends.",
    "Conduct": "Teach a table that has the real box.",
    "Companion": "Play solo with your box: I run the AI.",
    "Drills": "Practise one rule in a minute or two.",
    "Rules": "Ask a question in your own words.",
    "Results": "Your finished games, to review.",
    "My box": "See which values are ours, and put in yours.",
}
_SCRIPTED: dict[Row, str] = {
    "Learn": "learn the first round",
    "Play": "play against the ai",
    "Drills": "drills",
    "Companion": "companion for the real box",
    "Results": "results",
    "My box": "my box: put in your own cards",
}
"""Scripts choose these by number, so plain lines list them first; or by these words."""
SAVES_SHOWN = 3


def menu_page(nav: Navigator) -> Page:
    def item(row: Row, detail: str, *given: object) -> Item:
        return Item(row, partial(_choose, nav, row, *given), cells=[Span(detail, "soft")])

    saves, lines = unfinished(), nav.front_end == "lines"
    shown = saves[: SAVES_SHOWN if lines else 1]
    items = [item("Resume", f"{each.label} ({each.when})", each.path) for each in shown]
    rows = {**dict.fromkeys(_SCRIPTED if lines else (), ""), **_ACTIVITIES}
    if len(saves) > len(shown):
        more: dict[Row, str] = {"Saved games": f"{len(saves)} unfinished. Carry on with another."}
        rows = rows | more if lines else more | rows
    if others := [name.capitalize() for name in playable_games() if name != nav.game]:
        rows["Game"] = f"{nav.game.capitalize()}. You can also learn {' or '.join(others)}."
    cards = nav.pack.name if nav.pack else "Built in"
    rows["Cards"] = f"{cards}. Choose ours, or a pack of your own."
    listed = [item(*row) for row in rows.items()]
    if lines and nav.pack:
        listed[1:1] = _pack_lessons(nav)
    typed = [Button("", "", partial(_choose, nav, row), (text,)) for row, text in _SCRIPTED.items()]
    motto = Span("Learn a big board game by playing it", "soft", "")
    return Page(
        "Rehearsal",
        items=[*items, *listed, Item("Quit", nav.quit, key="q")],
        buttons=[Button("ctrl+q", "quit", nav.quit), *typed],
        blocks=[Prose(motto)],
        foot=[Prose("Unofficial. Many card values are our own stand-ins.", "soft italic")],
        style="title",
        said="Rehearsal. For everything else: rehearsal --help",
    )


def _pack_lessons(nav: Navigator) -> list[Item]:
    from rehearsal.lesson import lessons

    added = list(lessons(nav.game, nav.pack).values())[1:]
    return [Item(f"Lesson: {e.title}", partial(_choose, nav, "Learn", e.id)) for e in added]


def _choose(nav: Navigator, row: Row, *given: object) -> Reply | None:
    from rehearsal.controller.pages.starting import MENU_ROWS

    return MENU_ROWS[row](nav, *given)
