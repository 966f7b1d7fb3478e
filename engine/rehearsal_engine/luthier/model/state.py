"""A position of Luthier, as plain data.

A player's lists are tuples, replaced rather than changed, which makes a copy cheap.
"""

from copy import copy

from msgspec import Struct

from rehearsal_engine.core.agenda import Agenda
from rehearsal_engine.core.game import Game
from rehearsal_engine.core.state import BaseState
from rehearsal_engine.luthier.model.ai_state import Rival
from rehearsal_engine.luthier.model.content import Content
from rehearsal_engine.luthier.model.events import Event
from rehearsal_engine.luthier.model.tasks import Kind
from rehearsal_engine.luthier.model.view_types import TableView
from rehearsal_engine.luthier.model.vocabulary import Location, Power

SEATS = ("blue", "red", "green", "yellow")
AI = "ai"
Cards = tuple[str, ...]


class Hosted(Struct, frozen=True, gc=False):
    """A patron on a player's board."""

    patron: str
    met: Cards
    """The card given for each requirement, those of the primary first; "" where it is unmet."""
    cube: int = 0
    """How many spaces the patience cube has moved."""


class Worker(Struct, frozen=True, gc=False):
    seat: str
    location: Location
    number: int
    apprentices: int = 0


class Token(Struct, frozen=True, array_like=True, gc=False):
    seat: str
    kind: str
    """instrument, performance or repair."""


class Player(Struct, kw_only=True):
    seat: str
    has: list[int]
    """Indexed as `goods.HOLDINGS`."""
    powers: dict[Power, int]
    """Replaced, never changed in place."""
    family: str = ""
    workers: tuple[int, ...] = ()
    """This round's workers."""
    free: tuple[int, ...] = ()
    """Not yet placed. Secret, since it tells what was."""
    shown: tuple[int, ...] = ()
    """Turned face up this round."""
    hand: Cards = ()
    unseen: Cards = ()
    """The cards of the hand that nobody else has seen."""
    roughing: Cards = ()
    finishing: Cards = ()
    patrons: tuple[Hosted | None, ...] = (None, None, None)
    completed: Cards = ()
    goals: Cards = ()
    specialists: Cards = ()
    unlocks: Cards = ()
    dealt: Cards = ()
    """Setup cards still to choose among. Secret."""
    declined: Cards = ()
    """Setup cards not chosen. Secret."""
    done: Cards = ()
    """A tally, not a place: instruments finished, repairs, middle or top performances."""
    top_performances: int = 0
    marketed: bool = False
    passed: bool = False
    abilities: tuple[str, ...] = ()
    """Each as `abilities.ability_of` reads it."""
    used: tuple[int, ...] = ()
    """The places in `abilities` of those that have reached their limit."""


class State(BaseState[Kind], kw_only=True):
    size: int
    """The number of players the board is laid out for."""
    players: dict[str, Player]
    order: tuple[str, ...]
    decks: dict[str, Cards]
    """By row, and `families`, `goals`, `markets`, `royals`, `specialists`. The top is first."""
    rows: dict[str, Cards]
    """Furthest from the deck first; "" is an empty slot."""
    royals: Cards
    specialists: Cards
    awards: dict[str, tuple[str, ...]]
    """Left to right: the seat on each level, lowest first, or ""."""
    market: str
    pit: dict[str, tuple[Token, ...]]
    first_chairs: dict[str, str]
    phase: str = "setup"
    """setup, start, planning, resolution, end or over."""
    turn: str = ""
    """Whose turn it is."""
    placed: tuple[Worker, ...] = ()
    """Face down, in the order placed."""
    opened: tuple[tuple[Worker, int], ...] = ()
    """Face up at the location being resolved, each with its skill, in the order they act."""
    balcony: tuple[str, ...] = ()
    """Who has taken a place in the next turn order."""
    held: str = ""
    """The card being played, between its row or bench and where it ends up."""
    dice: tuple[int, ...] = ()
    """The notes showing in the performance under way, black dice first."""
    discards: Cards = ()
    scenario: str = ""
    """Set during a lesson, which stops at the end of round 1."""
    catching_up: bool = False
    """The AI is playing round 1 alone, after a lesson."""
    difficulty: str = "normal"
    extra_goals: int = 0
    rival: Rival | None = None
    reserved: Cards = ()
    """The main chairs that take instrument tokens only in this game."""


Luthier = Game[State, Content, Kind, Event, TableView]
AGENDA: Agenda[Luthier, Kind] = Agenda()


def mention(game: Luthier, seat: str) -> str:
    """A seat as it reads inside a sentence."""
    return "the AI" if seat == AI else game.name_of(seat)


def show_secret(state: State) -> None:
    """A person turns up something of their own: news only if others are at the table."""
    if len(state.people) > 1:
        state.chance.reveals += 1


def copy_state(state: State) -> State:
    twin = copy(state)
    twin.chance = state.chance.copy()
    twin.todo = state.todo[:]
    twin.players = players = {}
    for seat, player in state.players.items():
        players[seat] = each = copy(player)
        each.has = player.has[:]
    twin.decks = state.decks.copy()
    twin.rows = state.rows.copy()
    twin.awards = state.awards.copy()
    twin.pit = state.pit.copy()
    twin.first_chairs = state.first_chairs.copy()
    if state.rival is not None:
        twin.rival = state.rival.copy()
    return twin
