"""Sets up a drill's position on a real game, with every card accounted for."""

from typing import Any

from rehearsal_engine.core.content import build
from rehearsal_engine.core.errors import SetupError
from rehearsal_engine.core.game import Game
from rehearsal_engine.luthier.model.content import Content
from rehearsal_engine.luthier.model.state import Luthier
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.play.gains import without
from rehearsal_engine.luthier.play.invariants import faults
from rehearsal_engine.luthier.rules import RULES
from rehearsal_engine.luthier.staging.board import set_board
from rehearsal_engine.luthier.staging.position import Position
from rehearsal_engine.luthier.staging.stock import Stock
from rehearsal_engine.luthier.staging.workshop import set_rival, set_workshop


def stage(content: Content, seed: int, position: Any) -> Luthier:
    wanted = build(position, Position, "position")
    if wanted.round > content.numbers.rounds:
        raise SetupError(f"A game has {content.numbers.rounds} rounds.")
    game = Game.begin(RULES, content, 2 if wanted.opponent else 1, seed, {})
    stock = Stock(game, wanted)
    _set_clock(stock)
    # Of two workers with equal skill the earlier placed acts first: the first player's.
    for side in sorted(stock.seats, key=lambda side: side != wanted.first):
        if side == "ai":
            set_rival(stock, wanted.ai)
        else:
            set_workshop(stock, stock.seat(side), getattr(wanted, side))
    set_board(stock)
    if found := list(faults(game)):
        raise SetupError(f"This position breaks the rules: {'; '.join(found)}.")
    game.restart_here()
    return game


def _set_clock(stock: Stock) -> None:
    """Whatever the phase, the learner is next to move."""
    state, wanted = stock.state, stock.wanted
    you, other = state.seats
    first = stock.seat(wanted.first)
    state.order = (first, *without(state.seats, first))
    state.round, state.phase = wanted.round, wanted.phase
    state.turn = you if wanted.phase == "start" else other
    state.todo[:] = {
        "start": [Task("planning"), Task("bench", you)],
        "planning": [Task("next_placer")],
        "resolution": [Task("next_turn")],
    }[wanted.phase]
