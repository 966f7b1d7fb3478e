"""The main board in a staged position: rows, awards and the pit."""

from rehearsal_engine.core.errors import SetupError
from rehearsal_engine.luthier.model.state import AI, Token
from rehearsal_engine.luthier.model.vocabulary import ROWS
from rehearsal_engine.luthier.play import rows
from rehearsal_engine.luthier.play.pit import open_chairs, would_take
from rehearsal_engine.luthier.staging.stock import Stock


def set_board(stock: Stock) -> None:
    state, wanted = stock.state, stock.wanted
    state.royals = stock.deal(wanted.royals, "royals", len(state.royals))
    state.specialists = stock.deal(wanted.specialists, "specialists", len(state.specialists))
    if wanted.market and wanted.market != state.market:
        state.discards += (state.market,)
        (state.market,) = stock.take((wanted.market,), "markets")
    _awards(stock)
    _pit(stock)
    _rows(stock)


def _rows(stock: Stock) -> None:
    state, wanted = stock.state, stock.wanted
    state.rows = dict.fromkeys(ROWS, ())
    for row, cards in wanted.rows.items():
        if len(cards) > len(stock.content.tiers(row, state.size)):
            raise SetupError(f"The {row} row does not hold {len(cards)} cards.")
        state.rows[row] = stock.take(cards, row)
    tops = {row: stock.take(cards, row) for row, cards in wanted.decks.items()}
    rows.refill(stock.game, discard=False)
    for row, cards in tops.items():
        state.decks[row] = cards + state.decks[row]


def _awards(stock: Stock) -> None:
    state, awards = stock.state, stock.content.awards
    claimed = {stock.known(key, awards): sides for key, sides in stock.wanted.claimed.items()}
    named = dict.fromkeys((*(stock.known(key, awards) for key in stock.wanted.awards), *claimed))
    shown = stock.deal(tuple(named), "awards", len(state.awards))
    del state.decks["awards"]
    state.awards = {}
    for award in shown:
        seats = ["" if side == "free" else stock.seat(side) for side in claimed.get(award, ())]
        if len(seats) > len(awards[award].needs):
            raise SetupError(f"{awards[award].name} does not have {len(seats)} levels.")
        state.awards[award] = (*seats, *[""] * (len(awards[award].needs) - len(seats)))
    if state.rival is not None:
        state.rival.awards = sum(AI in seats for seats in state.awards.values())


def _chair(stock: Stock, name: str) -> str:
    return stock.known(f"{name.removesuffix('-chair')}-chair", stock.content.pit)


def _pit(stock: Stock) -> None:
    state = stock.state
    state.reserved = tuple(_chair(stock, name) for name in stock.wanted.reserved)
    if not all(open_chairs(stock.game, card) for card in stock.content.chairs_for):
        raise SetupError("Each era and family needs a chair that is not reserved.")
    for name, tokens in stock.wanted.pit.items():
        chair = _chair(stock, name)
        for token in tokens:
            seat = stock.seat(token.side)
            if would_take(state, seat, chair, token.kind):
                state.first_chairs[chair] = seat
            state.pit[chair] += (Token(seat, token.kind),)
