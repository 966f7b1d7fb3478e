"""The four card rows and their decks: fees, taking, searching and refilling."""

from collections.abc import Callable, Iterator

from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.content.stand_ins import mark
from rehearsal_engine.core.move import Move, move
from rehearsal_engine.luthier.model.goods import MONEY
from rehearsal_engine.luthier.model.state import Luthier, Player, State
from rehearsal_engine.luthier.model.tasks import Kind, Task
from rehearsal_engine.luthier.model.vocabulary import ERAS, FAMILIES, ROWS
from rehearsal_engine.luthier.play.gains import change, without

SEARCHED = "searched"
"""Marks an action whose one search has been made."""
TIER_NAMES = ("I", "II", "III")
_SEARCHES: dict[Kind, tuple[Move, ...]] = {
    row: tuple(move("search", back) for back in (ERAS if row == "perform" else FAMILIES))
    for row in ROWS
}


def draw(state: State, deck: str) -> str:
    """Take the top card of a deck, or "" if it is empty."""
    cards = state.decks[deck]
    if not cards:
        return ""
    state.decks[deck] = cards[1:]
    state.chance.reveals += 1
    return cards[0]


def take_slot(state: State, row: str, index: int) -> str:
    cards = state.rows[row]
    state.rows[row] = (*cards[:index], "", *cards[index + 1 :])
    return cards[index]


def search_deck(state: State, row: str, accept: Callable[[str], bool]) -> str:
    """Take the first card of the deck that is accepted, or "". The rest keep their order."""
    if state.decks[row]:
        state.chance.reveals += 1
    for card in state.decks[row]:
        if accept(card):
            state.decks[row] = without(state.decks[row], card)
            return card
    return ""


def refill(game: Luthier, *, discard: bool) -> None:
    """Close up each row and fill it from the deck, first dropping tier I if `discard`."""
    state = game.state
    for row in ROWS:
        tiers = game.content.tiers(row, state.size)
        kept = []
        for index, card in enumerate(state.rows[row]):
            if card and discard and tiers[index] == 1:
                state.discards += (card,)
            elif card:
                kept.append(card)
        cards = (*kept, *state.decks[row])
        size = len(tiers)
        if len(kept) < size and state.decks[row]:
            state.chance.reveals += 1
        state.rows[row] = cards[:size] + ("",) * (size - len(cards))
        state.decks[row] = cards[size:]


def fee(game: Luthier, player: Player, row: str, index: int) -> int:
    content = game.content
    listed = content.numbers.tier_fees[content.tiers(row, game.state.size)[index] - 1]
    return max(listed - player.powers.get("tier_discount", 0), 0)


def fee_for(game: Luthier, player: Player, row: str, card: str) -> int:
    """Nothing for a card that is not in the row."""
    cards = game.state.rows[row]
    return fee(game, player, row, cards.index(card)) if card in cards else 0


def search_fee(game: Luthier, player: Player) -> int:
    return max(game.content.numbers.search_fee - player.powers.get("tier_discount", 0), 0)


def within_reach(game: Luthier, player: Player, row: str, verb: str, no: Refusals) -> Iterator[str]:
    """The cards of a row whose fee `player` can pay."""
    content = game.content
    money = player.has[MONEY]
    budget = money + player.powers.get("tier_discount", 0)
    fees = content.numbers.tier_fees
    tiers = content.tiers(row, game.state.size)
    for index, card in enumerate(game.state.rows[row]):
        if card and fees[tiers[index] - 1] <= budget:
            yield card
        elif card and no is not None:
            made_up = mark(content.numbers, f"tier_fees.{tiers[index]}")
            why = (
                f"{content.name(card)} is in tier {TIER_NAMES[tiers[index] - 1]}, which costs "
                f"${fee(game, player, row, index)}{made_up}, and you have ${money}."
            )
            no.append((move(verb, card), why))


def buy(game: Luthier, player: Player, row: str, card: str) -> None:
    """Take `card` from its row and pay the fee of its slot."""
    index = game.state.rows[row].index(card)
    change(game, player, MONEY, -fee(game, player, row, index), "tiers")
    take_slot(game.state, row, index)


def searches(game: Luthier, player: Player, task: Task, no: Refusals) -> tuple[Move, ...]:
    """The searches open to the action `task`."""
    price = search_fee(game, player)
    if price <= player.has[MONEY] and task.what != SEARCHED and game.state.decks[task.kind]:
        return _SEARCHES[task.kind]
    if no is not None:
        made_up = mark(game.content.numbers, "search_fee")
        why = f"A search costs ${price}{made_up} and you have ${player.has[MONEY]}."
        if task.what == SEARCHED:
            why = "You have already searched with this worker."
        elif not game.state.decks[task.kind]:
            why = "The deck is empty."
        no.append((move("search"), why))
    return ()


def search(game: Luthier, player: Player, task: Task, back: str) -> str:
    """Search for `back`. Finding nothing costs nothing, and the action is asked again."""
    card = search_deck(game.state, task.kind, lambda each: game.content.shows(each, back))
    game.log.append(("search", task.seat, task.kind, back, card))
    if card:
        change(game, player, MONEY, -search_fee(game, player), "search")
    else:
        game.then(Task(task.kind, task.seat, SEARCHED, task.n))
    return card
