"""Dealing again all that one seat cannot see."""

from collections.abc import Iterator

from rehearsal_engine.core.chance import Chance
from rehearsal_engine.luthier.model.state import AI, Cards, Luthier, Player, State, Worker

_SECRET_PILES = ("unseen", "goals", "dealt", "declined")


def resample(game: Luthier, seat: str, chance: Chance) -> None:
    state = game.state
    others = [player for player in state.players.values() if player.seat != seat]
    _redeal_cards(game, others, chance)
    for player in others:
        _redeal_workers(state, player, chance)
    if state.rival is not None:
        resample_ai(game, chance)


def _redeal_cards(game: Luthier, others: list[Player], chance: Chance) -> None:
    """Pool each deck with the cards dealt unseen from it. Sorting forgets how they lay."""
    state, deck_of = game.state, game.content.deck_of
    piles = [name for name in _SECRET_PILES if name != "goals" or state.phase != "over"]
    pools = {deck: list(cards) for deck, cards in state.decks.items()}
    for player in others:
        for pile in piles:
            for card in getattr(player, pile):
                pools[deck_of[card]].append(card)
    fresh: dict[str, Iterator[str]] = {
        deck: iter(chance.shuffled(deck, sorted(pool))) for deck, pool in pools.items()
    }
    for player in others:
        seen = tuple(card for card in player.hand if card not in player.unseen)
        for pile in piles:
            cards: Cards = getattr(player, pile)
            setattr(player, pile, tuple(next(fresh[deck_of[card]]) for card in cards))
        player.hand = seen + player.unseen
    state.decks = {deck: tuple(rest) for deck, rest in fresh.items()}


def _redeal_workers(state: State, player: Player, chance: Chance) -> None:
    face_down = [worker.number for worker in state.placed if worker.seat == player.seat]
    if not face_down:
        return
    numbers = chance.shuffled("workers", sorted((*face_down, *player.free)))
    state.placed = tuple(
        Worker(w.seat, w.location, numbers.pop(), w.apprentices) if w.seat == player.seat else w
        for w in state.placed
    )
    player.free = tuple(sorted(numbers))


def resample_ai(game: Luthier, chance: Chance) -> None:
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
