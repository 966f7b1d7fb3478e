"""All that one phone, or the TV, is sent. It comes from that audience's own frame and page."""

from typing import Any

from rehearsal.controller.frame import Entry, Frame
from rehearsal.controller.pages.final_score import ranking, verdict
from rehearsal.controller.sessions.conducting import Conducting
from rehearsal.controller.sessions.room import TableSession
from rehearsal.scene import Scene
from rehearsal.table.checking import labels
from rehearsal_engine import ONLOOKER

Json = dict[str, Any]
NEWS = 30


def payload(session: TableSession, audience: str) -> Json:
    frame = session.frame(audience)
    scene, view = frame.scene, frame.view
    return {
        "seat": audience,
        "names": view["names"],
        "title": frame.title,
        "status": frame.chapter or scene.status,
        "heading": frame.heading,
        "progress": frame.progress,
        "actor": frame.actor,
        "prompt": frame.prompt,
        "passages": [passage._asdict() for passage in frame.passages],
        "moves": [
            {**each, "panel": _panel(scene, each["place"], audience)} for each in frame.moves
        ],
        "refused": frame.refused,
        "news": [_told(entry) for entry in (*frame.earlier, *frame.news)[-NEWS:]],
        "fresh": len(frame.news),
        "seats": scene.seats,
        "panels": scene.panels,
        "lit": _panel(scene, frame.place, frame.actor),
        "result": _result(frame) if view["over"] else None,
        "lesson": _lesson(session, frame) if isinstance(session, Conducting) else None,
    }


def _panel(scene: Scene, place: str, seat: str) -> int | None:
    found = scene.panel_at(place, seat)
    return next((at for at, each in enumerate(scene.panels) if each is found), None)


def _told(entry: Entry) -> Json:
    return {key: entry[key] for key in ("seat", "text", "why", "change")}


def _result(frame: Frame) -> Json:
    view = frame.view
    return {
        "verdict": verdict(view),
        "ranking": ranking(view),
        "scores": view["scores"],
        "breakdown": view["breakdown"],
    }


def _lesson(session: Conducting, frame: Frame) -> Json:
    page, game = session.page(frame.seat), session.game
    faces = game.rules.dice(game.content)
    dice = page.dice if frame.waiting == "answer" else ()
    holdings = {} if frame.seat == ONLOOKER else frame.view["holdings"][frame.seat]
    called = labels(session)
    return {
        "upcoming": page.upcoming,
        "wanted": page.moves,
        "dice": [{"name": die, "faces": sorted(set(faces[die]))} for die in dice],
        "holdings": [{"key": k, "label": called[k], "count": n} for k, n in holdings.items()],
    }
