"""The keys of `view["table"]` in Luthier. `text/view.py` fills them.

A card appears by its id, and "" is no card. A value that the seat may not see is None.
So is a figure that we do not know, in the view for the real box (`text/known_view.py`).
"""

from typing import Any, TypedDict

from rehearsal_engine.core.view import View


class Named(TypedDict):
    id: str
    name: str


class Face(Named, total=False):
    """A card's fields, in words, and `text`, which sums it up. Each kind has some of them."""

    text: str
    unknown: list[str]
    """Only for the real box: the fields that we do not know. Each is None, or a list cut short."""
    prestige: Any
    """A number, or a list with one for each level of an award or goal."""
    family: str
    era: str | None
    rare: bool
    powers: str
    goods: str
    number: int
    workers: list[int]
    perk: str | None
    type: str
    primary: str
    secondary: list[str]
    gifts: list[str]
    end_measure: str | None
    end_prestige: int
    section: str
    rough: str
    finish: str
    low: str
    middle_at: int
    middle: str
    top_at: int
    top: str
    cost: str
    measure: str
    needs: list[int]
    worker: int
    animal: int
    wood: int
    metal: int
    apprentice: int
    opening: bool
    bonus: str


class SlotView(TypedDict):
    card: str
    tier: int
    fee: int | None


class RowView(TypedDict):
    slots: list[SlotView]
    deck: int | None
    search_fee: int | None


class BonusView(TypedDict):
    skill: int
    text: str


class LocationView(TypedDict):
    instead: list[str]
    bonuses: list[BonusView]


class WorkerView(TypedDict):
    seat: str
    location: str
    number: int | None
    apprentices: int


class OpenedView(WorkerView):
    skill: int


class DieView(TypedDict):
    colour: str
    notes: int


class PerformanceView(TypedDict):
    seat: str
    card: str
    dice: list[DieView]
    total: int


class AwardView(TypedDict):
    card: str
    seats: list[str]
    have: dict[str, int]


class TokenView(TypedDict):
    seat: str
    kind: str


class ChairView(Face):
    tokens: list[TokenView]
    first: str | None
    reserved: bool
    """A main chair that takes instrument tokens only in this game."""


class HostedView(TypedDict):
    card: str
    met: list[str]
    cube: int
    leaving: bool
    penalty: int


class GoalView(TypedDict):
    card: str
    have: int
    level: int


class PlayerView(TypedDict):
    family: str
    workers: list[int]
    free: list[int] | None
    free_count: int
    shown: list[int]
    hand: list[str] | None
    hand_count: int
    dealt: list[str] | None
    roughing: list[str]
    finishing: list[str]
    bench_size: int | None
    storage: int | None
    patrons: list[HostedView | None]
    completed: list[str]
    goals: list[GoalView] | None
    goal_count: int
    specialists: list[str]
    unlocks: list[str]
    powers: list[str]
    first_chairs: int
    chair_prestige: int
    marketed: bool
    passed: bool


class GuildView(Named):
    number: int
    eras: list[str]
    families: list[str]
    awards: list[str]


class ActionView(Named):
    action: str
    level: int
    adds: int
    lowers: list[str]
    raises: list[str]


class PlayedView(ActionView):
    workers: list[int]


class WorkbenchView(TypedDict):
    face_down: int
    face_up: list[int]


class InstrumentView(Named):
    family: str
    prestige: int


class NeedView(TypedDict):
    need: str
    card: Named | None


class ClientView(Named):
    era: str
    prestige: int
    primary: str
    instrument: InstrumentView | None
    made: bool
    secondary: list[NeedView]


class GoalsTrackView(TypedDict):
    step: int
    prestige: int
    track: list[int]


class AiView(TypedDict):
    guild: GuildView
    prestige: int
    tracker: dict[str, int]
    tracker_top: int
    cards: list[ActionView]
    played: list[PlayedView]
    set_aside: list[ActionView]
    deck: int
    workers: list[int]
    workers_left: int
    workbench: WorkbenchView
    patrons: list[ClientView]
    instruments: list[InstrumentView]
    completed: list[Named]
    awards: int
    next_award: str | None
    goals_track: GoalsTrackView | None


class TableView(TypedDict):
    phase: str
    rounds: int | None
    turn: str
    order: list[str]
    next_order: list[str]
    scenario: str
    difficulty: str
    rows: dict[str, RowView]
    locations: dict[str, LocationView]
    workers: list[WorkerView]
    opened: list[OpenedView]
    held: str
    performance: PerformanceView | None
    market: str
    royals: list[str]
    specialists: list[str]
    awards: list[AwardView]
    pit: list[ChairView]
    chair_prestige: list[int]
    tracks: dict[str, list[str]]
    space_bonuses: list[str]
    unlocks: list[str]
    players: dict[str, PlayerView]
    ai: AiView | None
    cards: dict[str, Face]


LuthierView = View[TableView]
