"""Finds a place or a lesson's step from what someone typed."""

from collections.abc import Sequence

from rehearsal.controller.commands import number_in
from rehearsal.controller.frame import Stop
from rehearsal.scene import Panel, Scene
from rehearsal_engine.core.words import words


def _named(text: str, *names: str) -> bool:
    asked, known = words(text), words(" ".join(names))
    return bool(asked) and all(any(word.startswith(part) for word in known) for part in asked)


def find_panel(scene: Scene, text: str) -> Panel | None:
    found = (p for p in scene.panels if _named(text, p.place, p.title, p.tab, *p.also))
    return next(found, None)


def find_stop(stops: Sequence[Stop], text: str) -> str:
    """The id of the step with that number, id or title; `text` itself if there is none."""
    if (index := number_in(text, len(stops))) is not None:
        return stops[index].id
    exact = (stop.id for stop in stops if stop.id == text)
    fitting = (stop.id for stop in stops if _named(text, stop.title, stop.chapter))
    return next(exact, None) or next(fitting, text)
