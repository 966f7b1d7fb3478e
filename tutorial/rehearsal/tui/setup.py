"""From the menu to the table: choosing a seat, the options, a drill, a save or a pack."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rehearsal.controller.results import suggested_options
from rehearsal.controller.sessions import opening
from rehearsal.controller.sessions.drill import drills_due, start_drill
from rehearsal.controller.sessions.starting import start_game
from rehearsal.controller.sessions.tour import Orientation
from rehearsal.games import playable_games
from rehearsal.lesson import Lesson, find_lesson, lessons
from rehearsal.packs import list_packs
from rehearsal.reference import Reference
from rehearsal.storage.save_index import unfinished
from rehearsal.storage.settings import remembered_pack
from rehearsal.tui import companion
from rehearsal.tui.dialogs import Item, Picker
from rehearsal.tui.options import OptionsForm
from rehearsal.tui.rules import RulesSearch
from rehearsal_engine import rules_of
from rehearsal_engine.companions import is_companion_save
from rehearsal_engine.core.content import load_content
from rehearsal_engine.core.options import Option

if TYPE_CHECKING:
    from rehearsal.tui.app import RehearsalApp


def pick(
    app: RehearsalApp, title: str, items: Sequence[Item], then: Callable[[Any], object]
) -> None:
    def chosen(key: Any) -> None:
        if key is not None:
            app.attempt(lambda: then(key))

    app.push_screen(Picker(title, items), chosen)


def pick_lesson(app: RehearsalApp, then: Callable[[Lesson], object]) -> None:
    """Asks only if a pack has added a lesson."""
    found = lessons(app.game, app.pack).values()
    if len(found) > 1:
        pick(app, "Which lesson?", [Item(each, each.title, each.summary) for each in found], then)
    else:
        then(find_lesson(app.game, pack=app.pack))


def learn(app: RehearsalApp) -> None:
    pick_lesson(app, partial(_pick_seat, app))


def _pick_seat(app: RehearsalApp, lesson: Lesson) -> None:
    one, every = "You play this seat, and watch the others.", "You make every move of the round."
    items = [Item(seat, f"Play {seat.capitalize()}", one) for seat in lesson.seats]

    def start(seat: str) -> None:
        session = opening.start_lesson(app.game, seat, pack=app.pack, name=lesson.id)
        app.play(Orientation.before(session))

    if len(items) == 1:
        start(lesson.seats[0])
    else:
        pick(app, lesson.title, [*items, Item(opening.ALL_SEATS, "Play every seat", every)], start)


def play(app: RehearsalApp) -> None:
    rules = rules_of(app.game)
    counts = tuple(range(1, rules.max_players + 1))
    seats = (
        Option("players", "People", "One faces the AI. More pass the laptop round.", 1, counts),
        Option("bots", "Seats for the coach", "The app plays them.", 0, (0, *counts[:-1])),
    )

    def start(values: dict[str, Any] | None) -> None:
        if values is not None:
            players, bots = values.pop("players"), values.pop("bots")
            app.attempt(
                lambda: app.play(
                    start_game(app.game, players, bots=bots, pack=app.pack, options=values)
                )
            )

    offered = [option for option in rules.options if option.in_menu]
    options = [*suggested_options(rules.name, offered), *seats]
    app.push_screen(OptionsForm(f"A new game of {rules.title}", options), start)


def drills(app: RehearsalApp) -> None:
    items = [Item(d.id, d.title, note=state) for d, state in drills_due(app.game, app.pack)]
    pick(app, "Drills", items, lambda drill: app.play(start_drill(app.game, drill, app.pack)))


def rules(app: RehearsalApp) -> None:
    content = load_content(rules_of(app.game), app.pack)
    app.push_screen(RulesSearch(Reference.load(app.game, content, app.pack)))


def resume(app: RehearsalApp, path: Path) -> None:
    if is_companion_save(path):
        companion.resume(app, path)
    else:
        app.play(opening.resume(path))


def saves(app: RehearsalApp) -> None:
    items = [Item(each.path, each.label, str(each.path), each.when) for each in unfinished()]
    pick(app, "Saved games", items, lambda path: resume(app, path))


def choose_game(app: RehearsalApp) -> None:
    def use(game: str) -> None:
        if game != app.game:
            app.game, app.pack = game, remembered_pack(game)

    games = map(rules_of, playable_games())
    pick(app, "Which game?", [Item(each.name, each.title, each.credits) for each in games], use)


def choose_pack(app: RehearsalApp) -> None:
    def use(path: Path | str) -> None:
        pack = Path(path) if path else None
        load_content(rules_of(app.game), pack)
        app.use_pack(pack)

    own = "To type in your own box's cards, run: rehearsal pack new DIR"
    items = [Item(pack.path, pack.name, str(pack.path)) for pack in list_packs(app.game)]
    pick(app, "Which cards?", [Item("", "Built in", own), *items], use)
