"""From the menu to an activity: choosing a seat, the options, a drill, a save or a pack.

In plain lines these start at once, with the defaults: there, flags choose the rest.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from rehearsal.controller.advice import STRENGTH
from rehearsal.controller.corrections import Box
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import Button, Field, Item, Page
from rehearsal.controller.pages.companion import open_companion
from rehearsal.controller.pages.course import learn
from rehearsal.controller.pages.my_box import coverage_page
from rehearsal.controller.pages.results import results_page
from rehearsal.controller.pages.rules import search_rules
from rehearsal.controller.pages.seating import seat_table
from rehearsal.controller.reply import Reply
from rehearsal.controller.results import suggested_options, suggestion
from rehearsal.controller.sessions import opening
from rehearsal.controller.sessions.companion import CompanionGame
from rehearsal.controller.sessions.drill import drills_due, start_drill
from rehearsal.controller.sessions.starting import start_game
from rehearsal.controller.sessions.table_opening import open_table, usual_people
from rehearsal.games import playable_games
from rehearsal.lesson import Lesson, find_lesson, lessons
from rehearsal.packs import list_packs
from rehearsal.storage.save_index import unfinished
from rehearsal.storage.settings import remembered_pack
from rehearsal.table.seating import Seating
from rehearsal_engine import rules_of
from rehearsal_engine.companions import companion_of, is_companion_save
from rehearsal_engine.core.companion import MODE
from rehearsal_engine.core.content import load_content
from rehearsal_engine.core.options import Option, OptionValue


def conduct(nav: Navigator) -> None:
    """Asks which lesson only if a pack has added one."""
    found = lessons(nav.game, nav.pack).values()

    def seat(lesson: Lesson) -> None:
        name = lesson.id if len(found) > 1 else ""
        seating = Seating(usual_people(nav.game, nav.pack, lesson=name), lesson=name)
        seat_table(nav, seating, partial(open_table, nav.game, pack=nav.pack), nav.play)

    if len(found) > 1:
        nav.ask("Which lesson?", [Item(e.title, partial(seat, e), e.summary) for e in found])
    else:
        seat(find_lesson(nav.game, pack=nav.pack))


def ask_options(
    nav: Navigator, title: str, options: Sequence[Option], start: Callable[[dict[str, Any]], None]
) -> None:
    values = {option.name: option.default for option in options}

    def field(option: Option) -> Field:
        usual = (False, True) if isinstance(option.default, bool) else range(10)
        named = {_in_words(value): value for value in option.choices or usual}

        def choose(text: str) -> None:
            values[option.name] = named[text]

        now = _in_words(values[option.name])
        return Field(option.label, now, choose, tuple(named), option.help, kind="choice")

    def page(nav: Navigator) -> Page:
        begin = Button("enter", "start", nav.then(lambda: start(values)))
        return Page(title, fields=list(map(field, options)), buttons=[begin])

    return start(values) if nav.front_end == "lines" else nav.open(page)


def _in_words(value: OptionValue) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value).replace("-", " ")


def play(nav: Navigator) -> Reply | None:
    rules = rules_of(nav.game)
    counts = tuple(range(1, rules.max_players + 1))
    options = [
        *suggested_options(rules.name, [option for option in rules.options if option.in_menu]),
        Option("players", "People", "One faces the AI. More pass the laptop round.", 1, counts),
        Option("bots", "Seats for the coach", "The app plays them.", 0, (0, *counts[:-1])),
        STRENGTH,
    ]

    def start(values: dict[str, Any]) -> None:
        seats = {name: values.pop(name) for name in ("players", "bots", "strength")}
        nav.play(start_game(nav.game, **seats, pack=nav.pack, options=values))

    ask_options(nav, f"A new game of {rules.title}", options, start)
    found = suggestion(nav.game) if nav.front_end == "lines" else None
    return found and Reply("done", f"Difficulty, from your results so far: {found.level.name}.")


def companion(nav: Navigator) -> None:
    def start(options: dict[str, Any]) -> None:
        open_companion(nav, CompanionGame.start(nav.game, pack=nav.pack, options=options))

    found = companion_of(nav.game)
    options = [replace(o, default="quick") if o is MODE else o for o in found.options]
    ask_options(nav, f"{found.title} with your own box", options, start)


def drills(nav: Navigator) -> None:
    def start(drill: str | None) -> None:
        nav.play(start_drill(nav.game, drill, nav.pack))

    if nav.front_end == "lines":
        return start(None)
    due = drills_due(nav.game, nav.pack)
    return nav.ask("Drills", [Item(d.title, partial(start, d.id), note=state) for d, state in due])


def resume(nav: Navigator, path: Path) -> None:
    if is_companion_save(path):
        open_companion(nav, CompanionGame.resume(path))
    else:
        nav.play(opening.resume(path))


def saves(nav: Navigator) -> None:
    items = [Item(s.label, partial(resume, nav, s.path), str(s.path), s.when) for s in unfinished()]
    nav.ask("Saved games", items)


def choose_game(nav: Navigator) -> None:
    def use(game: str) -> None:
        if game != nav.game:
            nav.game, nav.pack = game, remembered_pack(game)

    games = map(rules_of, playable_games())
    nav.ask("Which game?", [Item(g.title, partial(use, g.name), g.credits) for g in games])


def choose_pack(nav: Navigator) -> None:
    def use(pack: Path | None) -> None:
        load_content(rules_of(nav.game), pack)
        nav.use_pack(pack)

    own = "To type in your own box's cards, run: rehearsal pack new my-box.xlsx"
    packs = [Item(p.name, partial(use, p.path), str(p.path)) for p in list_packs(nav.game)]
    nav.ask("Which cards?", [Item("Built in", partial(use, None), own), *packs])


MENU_ROWS: dict[str, Callable[..., Reply | None]] = {
    "Resume": resume,
    "Saved games": saves,
    "Learn": learn,
    "Play": play,
    "Conduct": conduct,
    "Companion": companion,
    "Drills": drills,
    "Rules": search_rules,
    "Results": lambda nav: nav.open(results_page),
    "My box": lambda nav: nav.open(coverage_page, Box(nav.game, nav.pack)),
    "Game": choose_game,
    "Cards": choose_pack,
}
