"""The AI's board. Its fields are replaced, never changed in place, so a copy is shallow."""

from collections.abc import Iterable, Iterator
from copy import copy

from msgspec import Struct, field

from rehearsal_engine.luthier.model.ai_cards import TRACKERS
from rehearsal_engine.luthier.model.vocabulary import Need, primary_needs

WORKBENCH = "workbench"
TRACKER_INDEX = {name: index for index, name in enumerate(TRACKERS)}


class Played(Struct, frozen=True, gc=False):
    """An action card in use this round."""

    card: str
    action: str
    level: int
    workers: tuple[int, ...] = ()
    """Those that lie on it, face up, once it is resolved."""


class Client(Struct, frozen=True, gc=False):
    """A patron on the AI's board."""

    patron: str
    primary: str
    """The families that would do for the instrument it works on now, joined by “or”."""
    needs: tuple[tuple[str, ...], ...]
    """The families and eras that meet each secondary requirement."""
    met: tuple[str, ...]
    """The card given for each of `needs`, or ""."""
    instrument: str = ""
    """Assigned to the primary requirement."""
    made: bool = False
    later: tuple[str, ...] = ()
    """The further instruments of its primary requirement, which are made one at a time."""

    @classmethod
    def new(cls, patron: str, primary: str, secondary: Iterable[Need]) -> "Client":
        first, *later = map(str, primary_needs(primary))
        needs = tuple(need.tags for need in secondary)
        return cls(patron, first, needs, ("",) * len(needs), later=tuple(later))


class Spare(Struct, frozen=True, gc=False):
    """An instrument assigned to no patron."""

    card: str
    family: str


class Rival(Struct, kw_only=True):
    guild: str = ""
    cards: tuple[str, ...] = ()
    """Its current action card for each action."""
    uses_goals: bool = True
    tracker: tuple[int, ...] = (0,) * len(TRACKERS)
    deck: tuple[str, ...] = ()
    """Face down, top first."""
    played: tuple[Played, ...] = ()
    """In the order drawn."""
    set_aside: tuple[str, ...] = ()
    """Drawn while the AI was at the card's limit."""
    workers: tuple[int, ...] = ()
    stack: tuple[int, ...] = ()
    """Face down and not yet placed, top first."""
    bench: tuple[int, ...] = ()
    """Face down on the workbench."""
    bench_done: tuple[int, ...] = ()
    """Face up, having used the workbench."""
    patrons: tuple[Client, ...] = ()
    spares: tuple[Spare, ...] = ()
    """Top of the pile first."""
    completed: tuple[str, ...] = ()
    """A tally, not a place: the cards themselves are discarded."""
    awards: int = 0
    goals: int = 0
    """Steps up the Goals Track."""
    prestige: int = 0
    points: dict[str, int] = field(default_factory=dict)
    """Where `prestige` came from."""

    def copy(self) -> "Rival":
        return copy(self)

    def can_place(self) -> bool:
        return bool(self.stack)

    def can_act(self) -> bool:
        return bool(self.bench) or not all(played.workers for played in self.played)

    def skill_bonus(self, location: str) -> int:
        return self.tracker[TRACKER_INDEX[location]]

    def in_order(self) -> list[Played]:
        """The cards in use, left to right in the order that the AI resolves them."""
        return sorted(self.played, key=self._rank)

    def waiting(self) -> list[str]:
        """The shared locations where its workers have yet to act, next first."""
        unused = [p for p in self.played if not p.workers and p.action != WORKBENCH]
        if len(unused) > 1:
            unused.sort(key=self._rank)
        return [played.action for played in unused]

    def unfinished(self) -> int:
        return len(self.spares) + len(self.assigned())

    def assigned(self) -> list[str]:
        """The unfinished instruments that are assigned to a patron."""
        return [each.instrument for each in self.patrons if each.instrument and not each.made]

    def _rank(self, played: Played) -> tuple[int, int]:
        index = TRACKER_INDEX.get(played.action)
        return (1, 0) if index is None else (-self.tracker[index], index)


def cards_held(rival: Rival) -> Iterator[str]:
    for client in rival.patrons:
        yield from filter(None, (client.patron, client.instrument, *client.met))
    for spare in rival.spares:
        yield spare.card
