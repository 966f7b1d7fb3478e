"""The answer to anything that a person asks for, and slow work that runs before it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from threading import Event
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from rehearsal.controller.navigator import Navigator
    from rehearsal.controller.page import Page
    from rehearsal.controller.session import Session

ReplyKind = Literal["done", "info", "hint", "unknown", "illegal", "off-script", "confirm", "stale"]


@dataclass(frozen=True)
class Reply:
    """Only `done` means that something changed."""

    kind: ReplyKind
    text: str = ""
    place: str = ""
    move: str = ""
    """The move that a hint recommends, or that was off the script."""
    job: Job | None = None
    """Set when the real answer needs a search first."""
    session: Session | None = None
    """Set when play goes on in another session, and this one is to be closed."""
    leave: bool = False
    """The session is to be closed, with none to follow it."""
    to_course: bool = False
    """The session is to be closed, for the page of its game's course."""
    page: Callable[[Navigator], Page] | None = None
    """A page to open over the session."""

    def wait(self) -> Reply:
        """The real answer, searching on this thread if need be."""
        return self if self.job is None else self.job.finish(self.job.run())


class Job:
    """Slow work. `run` may be on any thread; `finish` belongs on the session's."""

    def __init__(self, think: Callable[[Event], Any], finish: Callable[[Any], Reply]) -> None:
        self._think = think
        self.finish = finish
        self.cancelled = Event()

    def run(self) -> Any:
        return self._think(self.cancelled)
