"""A position of Bruges, as plain data.

Lists are tuples, replaced rather than changed, which makes a copy cheap.
"""

from typing import cast, get_args

from msgspec import Struct
from msgspec.structs import replace

from rehearsal_engine.bruges.model.content import Content
from rehearsal_engine.bruges.model.effect import Power
from rehearsal_engine.bruges.model.events import Event
from rehearsal_engine.bruges.model.tasks import Decision, Kind, Task
from rehearsal_engine.bruges.model.view_types import TableView
from rehearsal_engine.bruges.model.vocabulary import AI, Phase
from rehearsal_engine.core.agenda import Agenda
from rehearsal_engine.core.game import Game
from rehearsal_engine.core.state import BaseState

Cards = tuple[str, ...]


class House(Struct, frozen=True, array_like=True, gc=False):
    card: str
    """Face down: only its owner knows more than its colour."""
    person: str = ""
    pet: str = ""

    @property
    def lodgers(self) -> Cards:
        return tuple(card for card in (self.person, self.pet) if card)


class Player(Struct, kw_only=True):
    seat: str
    points: int
    guilders: int
    workers: dict[str, int]
    threats: dict[str, int]
    powers: dict[Power, int]
    """From the persons in play. Replaced, never changed in place."""
    hand: Cards = ()
    unseen: int = 0
    """How many cards at the end of the hand its owner may not look at yet."""
    known: Cards = ()
    """The cards of the hand that came back from a house, so everyone has seen them."""
    houses: tuple[House, ...] = ()
    """In the order built."""
    lodgers: Cards = ()
    """The persons and pets in those houses, in the order recruited."""
    helpers: Cards = ()
    """The lodgers who can be used once a round."""
    used: Cards = ()
    canals: tuple[int, ...] = (0, 0)
    finished: tuple[int, ...] = ()
    """The sides whose canal has been complete at some time."""
    statues: tuple[int, ...] = ()
    reputation: int = 0
    majorities: tuple[str, ...] = ()
    resting: tuple[tuple[str, str], ...] = ()
    """The Automa's workers that sit on cards until phase 4, as (card, colour)."""
    inn: Cards = ()


class State(BaseState[Kind], kw_only=True):
    players: dict[str, Player]
    order: tuple[str, ...]
    """This round's, from the start player."""
    piles: list[Cards]
    """Left and right, the top card first."""
    extra: Cards
    statues: tuple[int, ...]
    dice: dict[str, int]
    """Empty until the first roll of the round. Replaced, never changed in place."""
    phase: Phase = "draw"
    turn: str = ""
    """Who last began a turn."""
    turn_number: int = 0
    last_round: int = 0
    """0 until the extra pile comes in."""
    discards: Cards = ()
    ruins: Cards = ()
    """Lost houses, still face down."""
    marker: int = 0
    """The Automa's place in its trees; 0 until it has rolled this round."""
    automa_roll: int = 0
    walk: tuple[int, ...] = ()
    """The places passed in its last walk, negative where the answer was no."""
    tie_side: int = 0
    """The pile the Automa draws from when both show the same pip value."""
    inn: bool = False
    balanced_draws: bool = False
    pets: bool = False
    scenario: str = ""
    """Set during a lesson, which stops at the end of round 1."""


Bruges = Game[State, Content, Kind, Event, TableView]
AGENDA: Agenda[Bruges, Kind] = Agenda()
FOR_AUTOMA = {kind: cast(Kind, f"ai-{kind}") for kind in get_args(Decision)}


def decide(
    game: Bruges, kind: Decision, seat: str, what: str = "", n: int = 0, card: str = ""
) -> None:
    """Put a decision to `seat`. The Automa settles each kind in a step of its own."""
    game.then(Task(FOR_AUTOMA[kind] if seat == AI else kind, seat, what, n, card))


def copy_state(state: State) -> State:
    players = {
        seat: replace(player, workers=player.workers.copy(), threats=player.threats.copy())
        for seat, player in state.players.items()
    }
    return replace(
        state, chance=state.chance.copy(), todo=state.todo[:], players=players, piles=state.piles[:]
    )


def without(cards: Cards, card: str) -> Cards:
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]
