"""The course: its chapters and marks, the drills that are due, and what to do next."""

import sys
from functools import partial

from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import Button, Item, Page
from rehearsal.controller.pages import stand_ins
from rehearsal.controller.reply import Reply
from rehearsal.controller.results import read_book, suggestion
from rehearsal.controller.sessions import opening
from rehearsal.controller.sessions.drill import start_drill
from rehearsal.controller.sessions.handover import FROM_COURSE
from rehearsal.controller.sessions.lesson import CALLOUTS, DICTATE, LessonSession
from rehearsal.controller.sessions.starting import start_game
from rehearsal.controller.sessions.tour import Orientation
from rehearsal.controller.tips import TIPS
from rehearsal.controller.typed import on_or_off
from rehearsal.games.levels import Level, levels_of
from rehearsal.lesson import Drill, Lesson, Progress, course, drills
from rehearsal.lesson.own_drills import own_drills
from rehearsal.lesson.skills import skills, to_learn
from rehearsal.scene import Span
from rehearsal.storage.save_index import unfinished
from rehearsal.storage.settings import remember, setting
from rehearsal_engine import rules_of
from rehearsal_engine.core.words import counted, listed

AT_A_TIME = 5
"""The most drills that are shown as due."""
_ON_OFF = {True: "on", False: "off"}
_WAYS = {False: "you find them", True: "you are told them"}


def is_scripted(nav: Navigator) -> bool:
    """Lines fed from a pipe were written for the lesson, and expect no page before it."""
    return nav.front_end == "lines" and not (sys.stdin and sys.stdin.isatty())


def learn(nav: Navigator, name: str = "") -> None:
    if name or is_scripted(nav):
        nav.play(Orientation.before(opening.start_lesson(nav.game, pack=nav.pack, name=name)))
    else:
        nav.open(course_page)


def open_course(nav: Navigator, _: str = "") -> None:
    """Leave what is being played for its game's course."""
    if nav.sessions:
        nav.game, nav.pack = nav.session.game.name, nav.session.pack
    nav.start_afresh(lambda nav: nav.open(course_page))


def course_page(nav: Navigator) -> Page:
    progress, lessons = Progress(), list(course(nav.game, nav.pack).values())
    done = [lesson for lesson in lessons if progress.lesson_done(lesson)]
    due = _drills_due(nav, progress, done)
    played = any(result.game == nav.game for result in read_book().results)
    chapters = [_chapter(nav, lesson, progress) for lesson in lessons]
    whole = _whole_game(nav, played)
    practice = [_practice(nav, due)] if due else []
    ahead = (item for item, lesson in zip(chapters, lessons, strict=True) if lesson not in done)
    begun = _begun(nav)
    first = [*begun, *ahead, *([] if played else [whole]), *practice, whole][0]
    doubts = "The rules and figures that we made up, or have only by report."
    rulebook = Item(stand_ins.TITLE, partial(stand_ins.rulebook, nav), doubts)
    items = [*begun, *chapters, whole, *practice, *_settings(nav, lessons), rulebook]
    return Page(
        f"Learn {rules_of(nav.game).title}",
        about=f"{len(done) + played} of {len(lessons) + 1} done",
        prompt=f"Next: {first.label}.",
        items=items,
        selected=None if nav.page and nav.page.title.startswith("Learn ") else items.index(first),
        buttons=[Button("enter", "go on", first.action, ("do", "next"))]
        * (nav.front_end == "lines"),
    )


def _chapter(nav: Navigator, lesson: Lesson, progress: Progress) -> Item:
    marks = progress.marks(lesson)
    state = "{} of {} marks".format(*marks) if marks else "done"
    length = Span(f"{lesson.minutes} min", "soft", f"{lesson.minutes} minutes")
    note = Span(f"✓ {state}", "good", state) if progress.lesson_done(lesson) else length
    shown = note if lesson.minutes or progress.lesson_done(lesson) else ""
    return Item(lesson.title, partial(_start, nav, lesson), lesson.summary, shown)


def _start(nav: Navigator, lesson: Lesson, seat: str | None = None) -> None:
    session = opening.start_lesson(nav.game, seat, pack=nav.pack, name=lesson.id)
    session.game.note(FROM_COURSE, True)
    nav.play(session if lesson.order else Orientation.before(session))


def _begun(nav: Navigator) -> list[Item]:
    """The lesson that was left half-way, if nothing has been played since."""
    saves = unfinished()
    if not (saves and saves[0].path.name.startswith(f"{nav.game}-lesson")):
        return []
    save = saves[0]
    return [Item("Carry on", lambda: nav.play(opening.resume(save.path)), save.label, save.when)]


def _drills_due(nav: Navigator, progress: Progress, done: list[Lesson]) -> list[Drill]:
    """The next few: slips first, and then the unsolved drills that finished chapters lead to."""
    led_to = {name for lesson in done for name in lesson.drills}
    return [
        drill
        for drill in progress.due(drills(nav.game, nav.pack) | own_drills(nav.game))
        if progress.state(drill) == "again"
        or (progress.state(drill) == "new" and drill.id in led_to)
    ][:AT_A_TIME]


def _practice(nav: Navigator, due: list[Drill]) -> Item:
    def start(drill: Drill) -> None:
        nav.play(start_drill(nav.game, drill.id, nav.pack))

    rows = [Item(drill.title, partial(start, drill)) for drill in due]
    named = [f"“{drill.title}”" for drill in due[:2]] + [f"{len(due) - 2} more"] * (len(due) > 2)
    action = partial(nav.ask, "Drills that are due", rows)
    return Item("Drills", action, f"{listed(named)}.", f"{counted(len(due), 'drill')} due")


def _level(nav: Navigator) -> Level | None:
    """The one that the results suggest, or with none yet the easiest."""
    found = suggestion(nav.game)
    return found.level if found else next(iter(levels_of(nav.game)), None)


def _whole_game(nav: Navigator, played: bool) -> Item:
    level = _level(nav)

    def start() -> None:
        options = level.options if level else {}
        nav.play(start_game(nav.game, pack=nav.pack, options=options).give_tips())

    at_level = f" Level: {level.name}." if level else ""
    detail = f"From setup to the final score, with tips as you need them.{at_level}"
    note = Span("✓ played", "good", "played") if played else ""
    return Item("Your first whole game", start, detail, note)


def _settings(nav: Navigator, lessons: list[Lesson]) -> list[Item]:
    told = setting(DICTATE, False)
    switch = partial(remember, DICTATE, not told)
    detail = "Choose this to switch. A move that you are told earns no mark."
    seats = [
        Item(f"{lesson.title}, in another seat", partial(_pick_seat, nav, lesson))
        for lesson in lessons
        if len(lesson.playable) > 1
    ]
    return [*seats, Item("Scripted moves", switch, detail, _WAYS[told]), *_tips_setting(nav)]


def _tips_setting(nav: Navigator) -> list[Item]:
    if not skills(nav.game):
        return []
    on, left = setting(TIPS, True), to_learn(nav.game, Progress())
    titles = listed(skill.title.lower() for skill in left)
    detail = f"Still to show: {titles}." if left else "You have shown every skill."
    switch = partial(remember, TIPS, not on)
    return [Item("Tips in your games", switch, f"Choose this to switch. {detail}", _ON_OFF[on])]


def _pick_seat(nav: Navigator, lesson: Lesson) -> None:
    one, every = "You play this seat, and watch the others.", "You make every move of the round."
    start = partial(_start, nav, lesson)
    items = [Item(f"Play {seat.capitalize()}", partial(start, seat), one) for seat in lesson.seats]
    items.append(Item("Play every seat", partial(start, opening.ALL_SEATS), every))
    nav.ask(lesson.title, items)


def dictate(nav: Navigator, text: str) -> Reply:
    told = _switch(nav, DICTATE, text)
    return Reply("done", f"Scripted moves: {_WAYS[told]}.")


def callouts(nav: Navigator, text: str) -> Reply:
    shown = _switch(nav, CALLOUTS, text)
    return Reply("done", f"The conductor's notes are {'shown in full' if shown else 'folded'}.")


def tips(nav: Navigator, text: str) -> Reply:
    session = nav.session
    if session.tips is None:
        return Reply("info", "Only a game begun from the course has tips. Here, type hint.")
    session.tips.on = on = on_or_off(text, session.tips.on)
    remember(TIPS, on)
    session.changed()
    return Reply("done", f"Tips are {_ON_OFF[on]}.")


def _switch(nav: Navigator, key: str, text: str) -> bool:
    session = nav.session
    assert isinstance(session, LessonSession)
    on = on_or_off(text, session.switches[key])
    session.switch(key, on)
    return on
