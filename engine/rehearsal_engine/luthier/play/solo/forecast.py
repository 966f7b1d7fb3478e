"""What the AI would do with the workers it has placed, from open information only.

Its own deciding code runs on copies of the table: one for each number that a face-down worker
could be, and for each card that a search could find. No deck or face-down number is read.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from rehearsal_engine.luthier.model.ai_state import WORKBENCH, cards_held
from rehearsal_engine.luthier.model.events import AiEvent
from rehearsal_engine.luthier.model.state import AI, Luthier, Worker
from rehearsal_engine.luthier.model.vocabulary import Location
from rehearsal_engine.luthier.play.resolution import skill_of
from rehearsal_engine.luthier.play.solo import actions
from rehearsal_engine.luthier.play.solo.access import DECKS
from rehearsal_engine.luthier.play.solo.engine_access import EngineAccess, rival_of

UNSEEN = "?"
"""In an event, a card that the AI has found in a deck."""
DECISIONS = ("ai_take", "ai_skip", "ai_make", "ai_idle", "ai_award", "ai_no_award", "ai_award_full")


class Outcome(NamedTuple):
    searches: tuple[str, ...]
    """The backs that it looks for in the deck first."""
    events: tuple[AiEvent, ...]
    """Its `DECISIONS`, if it makes no search or finds nothing."""
    levels: tuple[tuple[int, str], ...] = ()
    """At Perform: each number that the worker could be, and the level that it would reach."""


def forecast_of(game: Luthier) -> dict[str, list[Outcome]]:
    """By place, in the order that it would act if nobody took a card or opened a place first.

    A place has several outcomes where what is hidden at an earlier one decides among them.
    """
    state, rival = game.state, game.state.rival
    if rival is None:
        return {}
    opened = [worker.location for worker, _ in state.opened if worker.seat == AI]
    places = sorted(rival.waiting(), key=lambda place: place not in opened)
    in_sight = {*cards_held(rival), *(card for row in state.rows.values() for card in row)}
    tables, found = [game], {}
    for place in (*places, *[WORKBENCH] * bool(rival.bench)):
        deck = getattr(game.content, DECKS.get(place, "instruments"))
        unseen = [card for card in deck if card not in in_sight]
        tried = [_Blind.each_way(table, place, unseen, _numbers(game, place)) for table in tables]
        found[place] = list(dict.fromkeys(_outcome(each, unseen) for each in tried))
        tables = _distinct([blind.game for each in tried for blind in each])
    return found


def _numbers(game: Luthier, place: str) -> list[int]:
    """What its worker there could be. Only at Perform does that change what it does."""
    state, rival = game.state, rival_of(game)
    shown = [w.number for w, _ in state.opened if (w.seat, w.location) == (AI, place)]
    placed = (worker.number for worker in state.placed if worker.seat == AI)
    numbers = shown or sorted({*rival.stack, *rival.bench, *placed})
    return numbers if place == "perform" else numbers[:1]


def _distinct(tables: list[Luthier]) -> list[Luthier]:
    """One table for each way that the AI's board could stand, which is all that it goes by."""

    def board(table: Luthier) -> object:
        rival = rival_of(table)
        patrons = [(c.patron, c.instrument, c.made, *map(bool, c.met)) for c in rival.patrons]
        return *patrons, rival.spares

    return list({board(table): table for table in tables}.values())


def _outcome(ways: list["_Blind"], unseen: list[str]) -> Outcome:
    plain = [way for way in ways if not way.finds]
    decided = (event for event in plain[0].game.log if event[0] in DECISIONS)
    events = (tuple(UNSEEN if part in unseen else part for part in event) for event in decided)
    levels = ((way.worker, e[3]) for way in plain for e in way.game.log if e[0] == "ai_perform")
    return Outcome(
        tuple(dict.fromkeys(plain[0].sought)),
        cast("tuple[AiEvent, ...]", tuple(events)),
        cast("tuple[tuple[int, str], ...]", tuple(levels)),
    )


class _Blind(EngineAccess):
    """A copy of the table after the AI has acted at `place`, with `finds` on top of its deck."""

    def __init__(self, game: Luthier, place: str, worker: int, finds: str, draws: str) -> None:
        twin = game.copy()
        twin.log = []
        super().__init__(twin)
        self.worker, self.finds, self._draws = worker, finds, draws
        self.sought: list[str] = []
        if place == WORKBENCH:
            actions.use_workbench(self)
        else:
            skill = skill_of(twin.state, Worker(AI, cast(Location, place), worker))
            actions.act(self, place, worker, skill)

    @classmethod
    def each_way(
        cls, game: Luthier, place: str, unseen: list[str], numbers: list[int]
    ) -> list["_Blind"]:
        def finding(cards: Sequence[str]) -> Iterator["_Blind"]:
            draws = "".join(unseen[:1])
            return (cls(game, place, number, card, draws) for card in cards for number in numbers)

        ways = list(finding([""]))
        return [*ways, *finding([c for c in unseen if game.content.backs[c] in ways[0].sought])]

    def draw(self, location: str) -> str:
        return self._draws if self.state.decks[location] else ""

    def search(self, location: str, backs: Sequence[str], most: int | None) -> str:
        if self.state.decks[location]:
            self.sought += backs
        return self.finds if self.content.backs.get(self.finds) in backs else ""
