"""Turns a seat's view into the scene that front ends draw."""

from collections.abc import Mapping
from typing import Any

from rehearsal.games import look_of
from rehearsal.scene import line
from rehearsal.scene.model import Amount, Scene, SeatLine

Holdings = Mapping[str, Mapping[str, int]]


def build_scene(view: dict[str, Any], before: Holdings | None = None) -> Scene:
    """`before` is an earlier view's `holdings`, to show what has changed since."""
    look = look_of(view["game"])
    panels, lines = tuple(look.panels(view)), []
    for seat in sorted(view["seats"], key=lambda seat: seat != view["seat"]):
        now = view["holdings"][seat]
        was = (before or {}).get(seat, now)
        amounts = tuple(
            Amount(each, now[each.key], was.get(each.key, now[each.key]))
            for each in look.HOLDINGS
            if each.key in now
        )
        name, score = view["names"][seat], view["scores"][seat]
        pinned = line(*(panel.pinned for panel in panels if panel.seat == seat))
        lines.append(SeatLine(seat, name, score, amounts, seat == view["to_move"], pinned))
    return Scene(look.status(view), tuple(lines), panels)
