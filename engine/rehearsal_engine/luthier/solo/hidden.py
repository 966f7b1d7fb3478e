"""What the AI keeps face down, and the cards it holds."""

from collections.abc import Iterator

from rehearsal_engine.core.chance import Chance
from rehearsal_engine.luthier.solo.state import Rival
from rehearsal_engine.luthier.state import AI, Luthier, Worker


def resample(game: Luthier, chance: Chance) -> None:
    """Deal its action deck and unseen workers afresh, ignoring how they lay."""
    state = game.state
    rival = state.rival
    if rival is None:
        return
    rival.deck = tuple(chance.shuffled("resample-ai-actions", sorted(rival.deck)))
    placed = [worker.number for worker in state.placed if worker.seat == AI]
    unseen = sorted((*rival.stack, *rival.bench, *placed))
    numbers = iter(chance.shuffled("resample-ai-workers", unseen))
    rival.stack = tuple(next(numbers) for _ in rival.stack)
    rival.bench = tuple(next(numbers) for _ in rival.bench)
    state.placed = tuple(
        Worker(AI, worker.location, next(numbers)) if worker.seat == AI else worker
        for worker in state.placed
    )


def cards_held(rival: Rival) -> Iterator[str]:
    for client in rival.patrons:
        yield from filter(None, (client.patron, client.instrument, *client.met))
    for spare in rival.spares:
        yield spare.card
