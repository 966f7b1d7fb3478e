"""All that one phone, or the TV, is sent. It comes from that audience's own frame and page."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

import msgspec

from rehearsal.controller.frame import TableStep
from rehearsal.controller.outcome import ranking, verdict
from rehearsal.controller.session import Session
from rehearsal.games import layout_of
from rehearsal.scene import Scene
from rehearsal_engine import LogEntry, View

Json = dict[str, Any]
NEWS = 30
encode = msgspec.json.Encoder(enc_hook=str).encode
"""A card's value may be a subclass of `str`, which msgspec does not take by itself."""


def payload(session: Session, seat: str | None) -> Json:
    """With no `seat`, what the keyboard is shown."""
    frame = session.frame(seat)
    scene, view, audience = frame.scene, frame.view, frame.seat
    layouts = (layout_of(view["game"])(view, panel) for panel in scene.panels)
    return {
        "seat": audience,
        "names": view["names"],
        "title": frame.title,
        "status": " · ".join(filter(None, (frame.chapter or scene.status, frame.deck))),
        "heading": frame.heading,
        "progress": frame.progress,
        "actor": frame.actor,
        "prompt": frame.prompt,
        "passages": [passage._asdict() for passage in frame.passages],
        "moves": [
            {**move, "panel": _panel(scene, move["place"], audience)} for move in frame.moves
        ],
        "refused": frame.refused,
        "news": [_told(entry) for entry in (*frame.earlier, *frame.news)[-NEWS:]],
        "fresh": len(frame.news),
        "seats": scene.seats,
        "panels": scene.panels,
        "lit": _panel(scene, frame.place, frame.actor),
        "result": _result(view) if view["over"] else None,
        "lesson": frame.table and _lesson(frame.table),
        "round": view["round"],
        "waiting": frame.waiting,
        "question": frame.question,
        "offers": frame.offers,
        "wanted": frame.table.right_moves if frame.table else [frame.wanted] * bool(frame.wanted),
        "keys": [{"keys": key, "label": label, "text": text} for key, label, text in session.keys],
        "timeline": frame.timeline and frame.timeline._asdict(),
        "layouts": {at: blocks for at, blocks in enumerate(layouts) if blocks},
        "since": turns(frame.news),
        "outcome": turns(frame.outcome),
    }


def turns(entries: Iterable[LogEntry]) -> list[Json]:
    """The entries in runs, each of one seat's."""
    runs = groupby(entries, lambda entry: entry["seat"])
    return [{"seat": seat, "entries": list(map(_told, run))} for seat, run in runs]


def _panel(scene: Scene, place: str, seat: str) -> int | None:
    found = scene.panel_at(place, seat)
    return next((at for at, each in enumerate(scene.panels) if each is found), None)


def _told(entry: LogEntry) -> Json:
    return {key: entry[key] for key in ("seat", "text", "why", "change", "rule")}


def _result(view: View) -> Json:
    return {
        "verdict": verdict(view),
        "ranking": ranking(view),
        "scores": view["scores"],
        "breakdown": view["breakdown"],
    }


def _lesson(step: TableStep) -> Json:
    return {
        "upcoming": step.upcoming,
        "last": not step.upcoming,
        "wanted": step.right_moves,
        "dice": [{"name": die, "faces": faces} for die, faces in step.dice],
        "holdings": [{"key": k, "label": label, "count": n} for k, label, n in step.holdings],
    }
