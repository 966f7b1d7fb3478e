"""The Orchestra Pit: tokens, First Chairs and their bonuses."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, spelled
from rehearsal_engine.luthier.model.content import Content, Numbers
from rehearsal_engine.luthier.model.state import AGENDA, Luthier, State, Token
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.play.abilities import trigger
from rehearsal_engine.luthier.play.gains import gain_goods


def reserve_chairs(content: Content, state: State) -> None:
    """Our stand-in for the two-player setup step: it makes the sides compete for fewer chairs.

    Each is drawn from the era and family with most chairs open, and none loses its last.
    """
    count = content.numbers.reserved_chairs_two
    if state.size > 2 or not count:
        return
    main = [chair for chair in content.pit.values() if not chair.rare]
    left = {c.id: (c.era, c.family) for c in state.chance.shuffled("reserved-chairs", main)}
    have = dict(Counter([tag for tags in left.values() for tag in tags]))
    for _ in range(count):
        drawn, most = "", 0
        for key, (era, family) in left.items():
            if have[era] + have[family] > most and have[era] > 1 and have[family] > 1:
                drawn, most = key, have[era] + have[family]
        for tag in left.pop(drawn, ()):
            have[tag] -= 1
    state.reserved = tuple([chair.id for chair in main if chair.id not in left])


def open_chairs(game: Luthier, card: str) -> tuple[str, ...]:
    """Where the token of an instrument, performance or repair card may go in this game."""
    chairs = game.content.chairs_for[card]
    return chairs if card in game.content.instruments else _unreserved(chairs, game.state.reserved)


@lru_cache(maxsize=256)
def _unreserved(chairs: tuple[str, ...], reserved: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(chair for chair in chairs if chair not in reserved)


def strength(tokens: Sequence[Token], seat: str) -> tuple[int, int]:
    """A seat's claim to a chair. Instrument tokens come first, and so outrank the others."""
    instruments = others = 0
    for token in tokens:
        if token.seat == seat:
            if token.kind == "instrument":
                instruments += 1
            else:
                others += 1
    return instruments, others


def held_by(state: State, seat: str) -> list[str]:
    """The First Chairs that `seat` holds."""
    return [chair for chair, holder in state.first_chairs.items() if holder == seat]


def would_take(state: State, seat: str, chair: str, kind: str) -> bool:
    """Whether one more token would win `seat` a First Chair that it does not hold."""
    holder = state.first_chairs.get(chair)
    if holder is None:
        return True
    if holder == seat:
        return False
    tokens = (*state.pit[chair], Token(seat, kind))
    return strength(tokens, seat) > strength(tokens, holder)


def place_token(game: Luthier, seat: str, chair: str, kind: str, times: int = 1) -> None:
    """Place a token. A player who is first in the chair takes its bonus `times` over."""
    state = game.state
    holder = state.first_chairs.get(chair, "")
    takes = would_take(state, seat, chair, kind)
    state.pit[chair] += (Token(seat, kind),)
    game.log.append(("token", seat, chair, kind, takes, holder))
    if takes:
        state.first_chairs[chair] = seat
    if not holder and seat in state.players:
        gain_goods(game, state.players[seat], game.content.pit[chair].bonus, "first-chair", times)
    if takes and seat in state.players:
        trigger(game, state.players[seat], "chair", chair)


def chairs_held(state: State, seat: str) -> int:
    return list(state.first_chairs.values()).count(seat)


def chair_table(game: Luthier) -> tuple[int, ...]:
    """Final prestige by the number of First Chairs held, from none."""
    return game.content.numbers.chair_prestige(game.state.size)


def first_chair_prestige(game: Luthier, seat: str) -> int:
    return chair_points(game.content.numbers, game.state.size, chairs_held(game.state, seat))


def chair_points(numbers: Numbers, players: int, held: int) -> int:
    table = numbers.chair_prestige(players)
    return table[min(held, len(table) - 1)]


@lru_cache(maxsize=1024)
def _moves(chairs: tuple[str, ...]) -> tuple[Move, ...]:
    return tuple(spelled(f"chair {chair.removesuffix('-chair')}", chair) for chair in chairs)


def _chairs(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    content = game.content
    allowed = open_chairs(game, task.card)
    if no is not None:
        for refused in _moves(tuple(chair for chair in content.pit if chair not in allowed)):
            chair = content.pit[refused.args[0]]
            if task.what == "instrument":
                why = f"The token of {content.name(task.card)} goes to its own section."
            elif chair.rare:
                why = f"{chair.name} is a rare chair, which takes instrument tokens only."
            elif chair.id in content.chairs_for[task.card]:
                why = f"{chair.name} is reserved in this game: it takes instrument tokens only."
            else:
                why = f"{chair.name} is not a {content.backs[task.card].capitalize()} chair."
            no.append((refused, why))
    return _moves(allowed)


@AGENDA.decision("chair", _chairs)
def _take_chair(game: Luthier, task: Task, chosen: Move) -> None:
    """The task names the kind of token, how many times the bonus is paid, and the card."""
    place_token(game, task.seat, chosen.args[0], task.what, task.n)
