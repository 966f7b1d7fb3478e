"""The shape of `view["table"]`. A card is its id in `cards`, or empty if absent or hidden."""

from typing import NotRequired, TypedDict

from rehearsal_engine.bruges.model.vocabulary import Phase
from rehearsal_engine.core.view import View


class BackView(TypedDict):
    colour: str
    pet: bool


class HeldView(BackView):
    card: str


class CardView(BackView):
    name: str
    price: int
    points: int
    group: str
    icon: str
    worker: str
    timing: str
    deed: str
    in_words: str
    short: str
    text: str


class PileView(TypedDict):
    side: str
    size: int
    top: BackView | None


class DiscardsView(TypedDict):
    size: int
    top: str


class HouseView(TypedDict):
    colour: str
    person: str
    pet: str


class SpaceView(TypedDict):
    colour: str
    cost: int


class CanalView(TypedDict):
    side: str
    built: int
    next_cost: int | None
    scores_at: int
    spaces: list[SpaceView]


class PlayerView(TypedDict):
    points: int
    guilders: int
    workers: dict[str, int]
    threats: dict[str, int]
    reputation: int
    hand: list[HeldView]
    houses: list[HouseView]
    helpers: list[str]
    used: list[str]
    resting: list[str]
    inn: list[str]
    canals: list[CanalView]
    statues: list[int]
    majorities: list[str]
    forecast: dict[str, int]


class MarkerView(TypedDict):
    scenario: int
    step: int


class WalkedView(MarkerView):
    kind: str
    name: str
    text: str
    answer: str


class StepView(TypedDict):
    """A question has `yes` and `no`, an action has `then`, and a jump has `scenario`."""

    step: int
    kind: str
    text: str
    yes: NotRequired[int]
    no: NotRequired[int]
    then: NotRequired[int]
    scenario: NotRequired[int]


class TreeView(TypedDict):
    id: str
    scenario: int
    name: str
    source: str
    steps: list[StepView]


class TreesView(TypedDict):
    die: int
    marker: MarkerView | None
    walk: list[WalkedView]
    tie_pile: str
    trees: list[TreeView]


class TableView(TypedDict):
    phase: Phase
    order: list[str]
    turn: str
    turn_number: int
    turns: int
    last_round: int
    variants: list[str]
    dice: dict[str, int]
    threat_names: dict[str, str]
    reputation_price: int
    reputation_track: list[int]
    statues: list[int]
    piles: list[PileView]
    extra_pile: int
    discards: DiscardsView
    players: dict[str, PlayerView]
    automa: TreesView | None
    cards: dict[str, CardView]
    pet_majority: NotRequired[bool]
    """Present only in a game that has one."""


BrugesView = View[TableView]
