"""What a session hands to a front end."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from threading import Event
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from rehearsal.controller.scenes import Holdings, build_scene
from rehearsal.scene import Scene

if TYPE_CHECKING:
    from rehearsal.controller.session import Session

Entry = dict[str, Any]
"""An entry of a view's `log` or `moves`."""
Waiting = Literal["move", "answer", "continue", "curtain", "others", "handover", "over"]
"""What the seat may do now. For `answer` and `handover` it takes an offer, or types."""
PassageKind = Literal["say", "callout", "secret", "aside", "sound", "task", "rule", "note"]


class Passage(NamedTuple):
    kind: PassageKind
    text: str
    """Plain text, with a blank line between paragraphs."""
    title: str = ""


def offer(key: str, *path: str, detail: str = "") -> Entry:
    """A choice that is not a move, in the shape of one. Submitting `key` takes it."""
    blank = dict.fromkeys(("card", "place", "warning", "rule"), "")
    return {"move": key, "path": list(path), "label": ", ".join(path), "detail": detail, **blank}


class Change(NamedTuple):
    seat: str
    what: str
    before: int
    after: int


class Stop(NamedTuple):
    """A step that a lesson can jump to."""

    id: str
    chapter: str
    title: str
    current: bool


@dataclass(frozen=True)
class Frame:
    """All that one seat is shown at one moment."""

    version: int
    title: str
    view: dict[str, Any]
    waiting: Waiting
    prompt: str
    news: list[Entry] = field(default_factory=list)
    """What happened since this seat last acted. The AI's entries carry `why`."""
    earlier: list[Entry] = field(default_factory=list)
    """A few entries from before the news."""
    outcome: list[Entry] = field(default_factory=list)
    """What a step that the learner only watches has done. It follows the step's text."""
    before: Holdings = field(default_factory=dict)
    passages: tuple[Passage, ...] = ()
    offers: tuple[Entry, ...] = ()
    wanted: str = ""
    """The one move that a lesson asks for."""
    rule: str = ""
    """The rule behind the decision or the step."""
    place: str = ""
    """The place that the text speaks of."""
    actor: str = ""
    """The seat that the text speaks of."""
    heading: str = ""
    chapter: str = ""
    progress: tuple[int, int] | None = None
    """The step's number, and how many there are."""

    @property
    def seat(self) -> str:
        return str(self.view["seat"])

    @property
    def moves(self) -> list[Entry]:
        return self.view["moves"] if self.waiting == "move" else []

    @property
    def choices(self) -> list[Entry]:
        """What to choose among. A narration step's offers are side doors, and not listed."""
        return [] if self.waiting == "continue" else [*self.moves, *self.offers]

    @property
    def refused(self) -> list[Entry]:
        return self.view["refused"] if self.waiting == "move" else []

    @cached_property
    def scene(self) -> Scene:
        return build_scene(self.view, self.before)

    @cached_property
    def changes(self) -> list[Change]:
        return [
            Change(seat, key.replace("_", " "), was[key], now)
            for seat, was in self.before.items()
            for key, now in self.view["holdings"].get(seat, {}).items()
            if was.get(key, now) != now
        ]


ReplyKind = Literal["done", "info", "hint", "unknown", "illegal", "off-script", "confirm", "stale"]


@dataclass(frozen=True)
class Reply:
    """The answer to a command. Only `done` means that something changed."""

    kind: ReplyKind
    text: str = ""
    place: str = ""
    move: str = ""
    """The move that a hint recommends, or that was off the script."""
    job: Job | None = None
    """Set when the real answer needs thought first."""
    session: Session | None = None
    """Set when play goes on in another session. The front end closes this one."""

    def wait(self) -> Reply:
        """The real answer, thinking on this thread if need be."""
        return self if self.job is None else self.job.finish(self.job.run())


class Job:
    """Slow thought. `run` may be on any thread; `finish` belongs on the session's."""

    def __init__(self, think: Callable[[Event], Any], finish: Callable[[Any], Reply]) -> None:
        self._think = think
        self.finish = finish
        self.cancelled = Event()

    def run(self) -> Any:
        return self._think(self.cancelled)
