"""The invariants of a position."""

from collections import Counter
from collections.abc import Iterator

from rehearsal_engine.luthier.model.ai_state import cards_held
from rehearsal_engine.luthier.model.goods import APPRENTICES, HOLDINGS
from rehearsal_engine.luthier.model.state import Luthier, Player, State
from rehearsal_engine.luthier.play.gains import free_storage
from rehearsal_engine.luthier.play.hand import bench_size
from rehearsal_engine.luthier.play.pit import strength


def faults(game: Luthier) -> Iterator[str]:
    state, content = game.state, game.content
    expected = {*content.deck_of, *content.markets} - {*content.awards}
    found = Counter(filter(None, _cards(state)))
    if len(expected) != found.total() or expected != found.keys():
        yield from (f"{card} is lost" for card in sorted(expected - found.keys()))
        yield from (f"{card} is not a card" for card in sorted(found.keys() - expected))
        yield from (f"{card} is in {n} places" for card, n in found.items() if n > 1)
    for player in state.players.values():
        yield from _player_faults(game, player)
    for chair, tokens in state.pit.items():
        if tokens:
            held = strength(tokens, state.first_chairs.get(chair, ""))
            if any(strength(tokens, token.seat) > held for token in tokens):
                yield f"the wrong seat is First Chair of {chair}"


def cards_of(player: Player) -> Iterator[str]:
    """Every card that a player holds, with "" for gaps."""
    yield from (player.family, *player.hand, *player.roughing, *player.finishing)
    yield from (*player.completed, *player.goals, *player.specialists)
    yield from (*player.dealt, *player.declined)
    for hosted in filter(None, player.patrons):
        yield from (hosted.patron, *hosted.met)


def _cards(state: State) -> Iterator[str]:
    yield from (state.held, state.market, *state.royals, *state.specialists, *state.discards)
    for cards in (*state.decks.values(), *state.rows.values()):
        yield from cards
    for player in state.players.values():
        yield from cards_of(player)
    if state.rival is not None:
        yield from cards_held(state.rival)


def _player_faults(game: Luthier, player: Player) -> Iterator[str]:
    state, seat = game.state, player.seat
    for name, count in zip(HOLDINGS, player.has, strict=True):
        if count < 0:
            yield f"{seat} has {count} {name}"
    discarding = any((task.kind, task.seat) == ("overflow", seat) for task in state.todo)
    if free_storage(game, player) < 0 and not discarding:
        yield f"{seat} stores too many materials"
    if player.has[APPRENTICES] > game.content.numbers.max_apprentices:
        yield f"{seat} has too many apprentices"
    if len(player.roughing) > bench_size(game, player):
        yield f"{seat} has too many cards on the Roughing Bench"
    placed = [worker.number for worker in state.placed if worker.seat == seat]
    if sorted((*player.free, *placed, *player.shown)) != sorted(player.workers):
        yield f"{seat} has lost or gained a worker"
