"""The commands that only look something up."""

from collections.abc import Callable, Iterable, Iterator

from rehearsal.controller.chooser import refused_like
from rehearsal.controller.commands import COMMANDS
from rehearsal.controller.finding import find_panel, find_stop
from rehearsal.controller.frame import Reply
from rehearsal.controller.session import Session
from rehearsal.plain import telling
from rehearsal.plain.correcting import differs
from rehearsal.reference import Reference
from rehearsal.scene import Scene
from rehearsal_engine.core.words import listed


def _moves(session: Session, text: str) -> Iterable[str]:
    found = list(telling.choices(session.frame().choices, True, text))
    return found or [f"You have no {'such ' if text else ''}move just now."]


def _why(session: Session, text: str) -> Iterable[str]:
    refused = refused_like(session.frame().refused, text)
    found = [f"{entry['label']}: {entry['why']}" for entry in refused]
    return found or ["Nothing like that is ruled out just now. Type moves to see what you can do."]


def _board(session: Session, text: str) -> Iterator[str]:
    return board_lines(session.frame().scene, text)


def board_lines(scene: Scene, text: str) -> Iterator[str]:
    if not text:
        yield from telling.overview(scene)
    elif text.lower() == "all":
        yield from map(telling.seat, scene.seats)
        yield from (row for panel in scene.panels for row in telling.panel(panel))
    elif panel := find_panel(scene, text):
        yield from telling.panel(panel)
    else:
        places = listed(panel.tab or panel.title for panel in scene.panels)
        yield f"There is no such place. The places: {places}."


def _card(session: Session, text: str) -> Iterable[str]:
    sheet = session.lookup.card_called(text)
    return telling.card(sheet) if sheet else ["No card has that name. Type card, then a name."]


def answer_from(reference: Reference, query: str) -> list[str]:
    """The best page for `query` and the titles of the next best. Empty if nothing fits."""
    hits = reference.search(query)
    others = [f"Also: {'; '.join(hit.title for hit in hits[1:])}."] if len(hits) > 1 else []
    return [hits[0].title, hits[0].text, *others] if hits else []


def _rules(session: Session, text: str) -> Iterable[str]:
    reference = session.lookup.reference
    if not text:
        return ["Type rules, then a word or a question."]
    return answer_from(reference, text) or [reference.nothing_fits(text)]


def _explain(session: Session, _: str) -> Iterable[str]:
    frame = session.frame()
    rule = session.lookup.rule_for(frame.rule, frame.place)
    return [rule.title, session.lookup.reference.page(rule.id)] if rule else _rules(session, "")


def _tour(session: Session, _: str) -> Iterable[str]:
    return [f"{page.title}. {page.text}" for page in session.lookup.reference.orientation()]


def _log(session: Session, _: str) -> Iterable[str]:
    return list(telling.entries(session.log())) or ["Nothing has happened yet."]


def _help(session: Session, _: str) -> Iterator[str]:
    yield "Type a move's number, or its words. Enter passes a step that has no move for you."
    for command in COMMANDS:
        yield f"{f'{command.name} {command.takes}'.strip()}: {command.help}."


def look_at_jump(session: Session, text: str) -> Reply:
    """Jump, or with no step named, list them."""
    stops = session.stops()
    if text or not stops:
        return session.jump(find_stop(stops, text))
    rows = (
        f"{number}. {stop.chapter}: {stop.title}{' (you are here)' if stop.current else ''}"
        for number, stop in enumerate(stops, 1)
    )
    return Reply("info", "\n".join((*rows, "Type jump and a number.")))


QUESTIONS: dict[str, Callable[[Session, str], Iterable[str]]] = {
    "moves": _moves,
    "why": _why,
    "board": _board,
    "card": _card,
    "differs": differs,
    "rules": _rules,
    "explain": _explain,
    "tour": _tour,
    "log": _log,
    "help": _help,
}
