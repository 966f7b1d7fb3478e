"""What a game must provide. Everything outside a game's folder uses only this."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from rehearsal_engine.core.content.sources import find_card
from rehearsal_engine.core.errors import SetupError
from rehearsal_engine.core.phrases.vocabulary import Vocabulary
from rehearsal_engine.core.state import BaseState, E, K, T

if TYPE_CHECKING:
    from rehearsal_engine.core.agenda import Agenda
    from rehearsal_engine.core.chance import Chance
    from rehearsal_engine.core.coaching import Coaching
    from rehearsal_engine.core.game import Game
    from rehearsal_engine.core.move import Move
    from rehearsal_engine.core.options import Option, OptionValue
    from rehearsal_engine.core.real_table import RealTable

S = TypeVar("S", bound=BaseState)
C = TypeVar("C")

ONLOOKER = "onlooker"
"""Sees what lies open on the table."""
CONDUCTOR = "conductor"
"""Sees what the onlooker sees. Lessons give this seat its notes."""


class Prompt(NamedTuple):
    """The pending decision, in words that anyone at the table may read."""

    text: str
    place: str = ""
    """The part of the board it concerns."""
    rule: str = ""
    """The id of the rule that governs it."""


class Choice(NamedTuple):
    """How one move reads to the seat that may make it."""

    path: tuple[str, ...]
    """Menu levels, widest first. No path among the legal moves begins another."""
    label: str
    """The whole move as one phrase."""
    card: str = ""
    place: str = ""
    detail: str = ""
    """What it costs and brings, with the odds where dice decide."""
    warning: str = ""
    """What a learner would regret not knowing before making it."""
    rule: str = ""


class Told(NamedTuple):
    """An event as one seat may hear it."""

    text: str
    rule: str = ""
    """The id of the rule that caused it."""
    place: str = ""
    why: str = ""
    """For the AI's actions: the priority or branch that decided."""
    change: tuple[str, int, int] | None = None
    """A holding of the event's seat: its name, before and after."""
    also: tuple[tuple[str, int, int], ...] = ()
    """Further changes, which the text spells out. A view lists them all as `changes`."""


class Projection(NamedTuple):
    """One side's score if the game ended now, as far as the viewer can see."""

    parts: dict[str, int]
    """Points by source."""
    hidden: tuple[str, ...] = ()
    """The sources that are left out, because they depend on another's secrets."""

    @property
    def total(self) -> int:
        return sum(self.parts.values())


class Section(NamedTuple):
    title: str
    lines: tuple[str, ...]


class Rules(ABC, Generic[S, C, K, E, T]):
    name: str
    title: str
    credits: str
    ai_name: str = "AI"
    max_players: int
    options: Sequence[Option]
    state_type: type[S]
    content_type: type[C]
    first_parts: Sequence[str] = ()
    """The parts of the content that change play most for the typing, best first."""
    board_parts: Sequence[str] = ()
    """The parts of the content that are listed like decks, but are printed on a board or sheet."""
    agenda: Agenda[Game[S, C, K, E, T], K]
    verbs: frozenset[str]
    """The first word of every move, to tell a mistimed move from nonsense."""
    looks_ahead = False
    """Whether it has a `plan` and a `forecast` of its own."""
    vocabulary: Vocabulary = Vocabulary()
    """How people speak of the moves."""

    @abstractmethod
    def setup(
        self, content: C, players: int, chance: Chance, options: Mapping[str, OptionValue]
    ) -> S:
        """The state before anything has happened, with its first tasks waiting."""

    @abstractmethod
    def copy(self, state: S) -> S:
        """A state that shares nothing mutable with `state`."""

    @abstractmethod
    def table(self, game: Game[S, C, K, E, T], seat: str) -> T:
        """All that `seat` can see on the table, ready for JSON."""

    @abstractmethod
    def tell(self, game: Game[S, C, K, E, T], event: E, seat: str) -> Told | None:
        """`event` as `seat` may hear it, or None if there is nothing to say."""

    @abstractmethod
    def prompt(self, game: Game[S, C, K, E, T]) -> Prompt: ...

    @abstractmethod
    def choice(self, game: Game[S, C, K, E, T], move: Move) -> Choice:
        """How a legal move reads."""

    @abstractmethod
    def resample(self, game: Game[S, C, K, E, T], seat: str, chance: Chance) -> None:
        """Deal again all that `seat` cannot see, in a way that ignores how it lay before."""

    @abstractmethod
    def scores(self, game: Game[S, C, K, E, T]) -> dict[str, int]:
        """The open score of each seat; the final score once the game is over."""

    @abstractmethod
    def breakdown(self, game: Game[S, C, K, E, T]) -> dict[str, dict[str, int]]:
        """Where each seat's points came from. Each seat's parts add up to its score."""

    @abstractmethod
    def winners(self, game: Game[S, C, K, E, T]) -> list[str]: ...

    @abstractmethod
    def holdings(self, game: Game[S, C, K, E, T], seat: str) -> dict[str, int]:
        """The open, countable things that `seat` has."""

    @abstractmethod
    def faults(self, game: Game[S, C, K, E, T]) -> Iterator[str]:
        """Each invariant the state breaks: a lost card, a negative holding, a full store."""

    @abstractmethod
    def dice(self, content: C) -> Mapping[str, Sequence[int]]:
        """The faces of each die that can be rolled outside the app, by stream."""

    @abstractmethod
    def greedy(self, game: Game[S, C, K, E, T]) -> Move:
        """A sensible, quick move that depends only on what the seat to move can see."""

    def coaching(self) -> Coaching:
        """Like `real_table`, it is imported when asked for, since play has no need of it."""
        from rehearsal_engine.core.coaching import Coaching

        return Coaching()

    def real_table(self) -> RealTable:
        raise SetupError(f"There is no guide or score pad for {self.name}.")

    def side_moves(self, game: Game[S, C, K, E, T]) -> Sequence[Move]:
        """Moves that a person may make beside the pending decision, and that no bot is offered.

        Each is played as a decision whose kind is its verb. The pending one is then asked again.
        """
        return ()

    def refusal_label(self, game: Game[S, C, K, E, T], move: Move) -> str:
        """How a move that is ruled out reads. By default, its words with cards named."""
        cards = ((word, find_card(game.content, word)) for word in move.split())
        text = " ".join(found[1].name if found else word for word, found in cards)
        return text[:1].upper() + text[1:]

    def shuffled_cards(self, game: Game[S, C, K, E, T]) -> frozenset[str] | None:
        """The cards that a real box would not deal as the app has, in a deal that it can follow.

        None if it cannot: the game is then played in the app, as a practice game.
        """
        return None

    def known_table(self, game: Game[S, C, K, E, T], seat: str) -> T:
        """`table` without stand-ins or shuffled cards, for a deal that a real box can follow."""
        raise SetupError(f"{self.title} has no deal that a real box can follow.")

    def joined(self, event: E, following: E) -> E | None:
        """Two events in a row as one for `tell`, where they read better so."""
        return None

    def projected(self, game: Game[S, C, K, E, T], seat: str) -> dict[str, Projection]:
        """Each side's score if the game ended now, from what `seat` can see."""
        return {each: Projection(parts) for each, parts in self.breakdown(game).items()}

    def plan(self, game: Game[S, C, K, E, T], seat: str) -> list[Section]:
        """What `seat` still has to do and to pay for, from what it can see."""
        return [Section("", (f"There is no plan view for {self.title}. Try score, or hint.",))]

    def forecast(self, game: Game[S, C, K, E, T]) -> list[Section]:
        """What the AI would do next, from open information only."""
        return [Section("", (f"There is no forecast for {self.title}. Try score, or hint.",))]

    def upcoming_rules(self, game: Game[S, C, K, E, T]) -> Iterator[str]:
        """The ids of the rules that the seat to move is about to need, most pressing first."""
        yield self.prompt(game).rule

    def tie_break(self, game: Game[S, C, K, E, T]) -> str:
        """A sentence on what decides between seats that end level on points."""
        return ""

    def content_faults(self, content: C) -> Iterator[tuple[str, str, str]]:
        """(part, id, cause) for each thing that is well typed but cannot be played."""
        return iter(())

    def play_on(
        self, game: Game[S, C, K, E, T], seats: Sequence[str], options: Mapping[str, OptionValue]
    ) -> None:
        """Turn the position at the end of a lesson into a free game for `seats`."""
        raise SetupError(f"{self.title} has no way to play on from a lesson.")


AnyRules = Rules[Any, Any]
