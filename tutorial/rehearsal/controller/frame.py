"""What a session hands to a front end."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, cast

from rehearsal.games import look_of
from rehearsal.scene import line
from rehearsal.scene.model import Amount, Scene, SeatLine
from rehearsal_engine import LogEntry, MoveEntry, RefusedEntry, View
from rehearsal_engine.core.content.stand_ins import PRACTICE_DECK
from rehearsal_engine.core.rules import Projection, Section

Entry = dict[str, Any]
"""An entry of a view's `log` or `moves`, for programs that do not use their own types."""
Holdings = Mapping[str, Mapping[str, int]]
Waiting = Literal["move", "answer", "continue", "curtain", "others", "handover", "over"]
"""What the seat may do now. For `answer` and `handover` it takes an offer, or types."""
PassageKind = Literal["say", "callout", "secret", "aside", "sound", "task", "rule", "note"]


class Passage(NamedTuple):
    kind: PassageKind
    text: str
    """Plain text, with a blank line between paragraphs."""
    title: str = ""


def offer(key: str, *path: str, detail: str = "") -> MoveEntry:
    """A choice that is not a move, in the shape of one. Submitting `key` takes it."""
    blank = dict.fromkeys(("card", "place", "warning", "rule"), "")
    named = {"move": key, "path": list(path), "label": ", ".join(path), "detail": detail}
    return cast(MoveEntry, named | blank)


class MenuEntry(MoveEntry, total=False):
    why: str
    """Only a move that is ruled out has this."""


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
    furthest: str = ""
    """On the step that a real table has reached: its id, or that of the branch taken there."""


class TableStep(NamedTuple):
    """What a step adds when it is played with the real box."""

    upcoming: str
    right_moves: tuple[str, ...] = ()
    dice: tuple[tuple[str, list[int]], ...] = ()
    """The name and the faces of each die that this seat is asked to roll."""
    holdings: tuple[tuple[str, str, int], ...] = ()
    """The key, the name and the amount of all that this seat should have."""
    secret_for: tuple[str, ...] = ()
    """The names of those who have a secret to be shown."""
    mover: str = ""
    """The name of the person who has this step's move to make, if anyone has."""
    away: str = ""
    """Says where the table had got to, while another step is showing."""
    moment: str = ""
    """When the board and the amounts are true, such as `before this step`."""


class Timeline(NamedTuple):
    at: int
    last: int
    round_starts: list[int]


@dataclass(frozen=True)
class Frame:
    """All that one seat is shown at one moment."""

    version: int
    title: str
    view: View
    waiting: Waiting
    prompt: str
    news: list[LogEntry] = field(default_factory=list)
    """What happened since this seat last acted. The AI's entries carry `why`."""
    earlier: list[LogEntry] = field(default_factory=list)
    """A few entries from before the news."""
    outcome: list[LogEntry] = field(default_factory=list)
    """What a step that the learner only watches has done. It follows the step's text."""
    before: Holdings = field(default_factory=dict)
    passages: tuple[Passage, ...] = ()
    offers: tuple[MoveEntry, ...] = ()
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
    table: TableStep | None = None
    timeline: Timeline | None = None
    """Where a replay has got to."""
    projected: Mapping[str, Projection] = field(default_factory=dict)
    """Each side's score if the game ended now. Empty where the real box has other values."""
    plan: Callable[[], list[Section]] = field(default=list, compare=False, repr=False)
    forecast: Callable[[], list[Section]] = field(default=list, compare=False, repr=False)
    """These two are worked out only when they are asked for."""
    question: bool = False
    """The prompt is a lesson's question, and any offers are its options. Going on skips it."""
    own_scene: Scene | None = None
    """Shown in place of the view's board, where only the real one counts."""

    @property
    def seat(self) -> str:
        return self.view["seat"]

    @property
    def deck(self) -> str:
        """The standing label for made-up cards, until a pack has made them all real."""
        return "practice deck" * (PRACTICE_DECK in self.view["stand_ins"])

    @property
    def moves(self) -> list[MoveEntry]:
        return self.view["moves"] if self.waiting == "move" else []

    @property
    def choices(self) -> list[MoveEntry]:
        """What to choose among. A narration step's offers are side doors, and not listed."""
        narration = self.waiting == "continue" and not self.question
        return [] if narration else [*self.moves, *self.offers]

    @property
    def refused(self) -> list[RefusedEntry]:
        return self.view["refused"] if self.waiting == "move" else []

    @cached_property
    def scene(self) -> Scene:
        return self.own_scene or build_scene(self.view, self.before, self.projected)

    @cached_property
    def changes(self) -> list[Change]:
        return [
            Change(seat, key.replace("_", " "), was[key], now)
            for seat, was in self.before.items()
            for key, now in self.view["holdings"].get(seat, {}).items()
            if was.get(key, now) != now
        ]


def build_scene(
    view: View, before: Holdings | None = None, projected: Mapping[str, Projection] | None = None
) -> Scene:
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
        end = (projected or {}).get(seat)
        ending = f"{end.total}{'+' * bool(end.hidden)}" if end and end.total != score else ""
        lines.append(SeatLine(seat, name, score, amounts, seat == view["to_move"], pinned, ending))
    return Scene(look.status(view), tuple(lines), panels)
