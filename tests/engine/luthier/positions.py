"""Small positions for testing one rule at a time."""

import pytest

from rehearsal_engine import IllegalMove, new_game
from rehearsal_engine.core.state import Task
from rehearsal_engine.luthier.model.goods import HOLDINGS
from rehearsal_engine.luthier.model.state import Hosted, Player, Token, Worker


def bare_table(players=2):
    """Round 1, where nobody owns anything, and round 1's prices apply."""
    game = new_game("luthier", players, seed=1)
    state = game.state
    state.reserved = ()
    for seat in state.people:
        state.players[seat] = Player(seat=seat, has=[0] * len(HOLDINGS), powers={}, family="amati")
    state.round, state.order = 1, state.people
    return game


def equip(game, seat="blue", *, patrons=(), **fields):
    """Set a seat's holdings and fields. Patrons are ids, or `Hosted` as they should stand."""
    player = game.state.players[seat]
    for name, value in fields.items():
        if name in HOLDINGS:
            player.has[HOLDINGS.index(name)] = value
        else:
            setattr(player, name, value)
    if patrons:
        hosted = [each if isinstance(each, Hosted) else guest(game, each) for each in patrons]
        player.patrons = (*hosted, None, None)[:3]
    return player


def guest(game, patron, *met, cube=0):
    needs = len(game.content.patrons[patron].requirements)
    return Hosted(patron, (*met, *[""] * needs)[:needs], cube)


def run(game, *tasks):
    game.state.todo[:] = reversed(tasks)
    game.restart_here()
    return game


def resolve(game, *workers):
    """Start Resolution with these `(seat, location, number[, apprentices])` placed, in order."""
    game.state.placed = tuple(Worker(*worker) for worker in workers)
    for seat, player in game.state.players.items():
        player.workers = tuple(sorted(w.number for w in game.state.placed if w.seat == seat))
    return run(game, Task("resolution"))


def at(location, skill=1, *, row=(), tokens=None, **fields):
    """Blue has just opened `location`, alone there, with a worker of `skill`."""
    game = bare_table()
    equip(game, **fields)
    if row:
        game.state.rows[location] = (*row, "", "")[:3]
    for chair, placed in (tokens or {}).items():
        game.state.pit[chair] = tuple(Token(*token) for token in placed)
        game.state.first_chairs[chair] = placed[0][0]
    resolve(game, ("blue", location, skill)).play(f"open {location}")
    return game


def play(game, *moves):
    for move in moves:
        assert move in game.legal_moves(), f"{move} is not among {game.legal_moves()}"
        game.play(move)
    return game


def holds(game, seat="blue"):
    """The holdings that are not zero."""
    return {name: count for name, count in game.holdings(seat).items() if count}


def refusal(game, text):
    before = game.copy().state
    with pytest.raises(IllegalMove) as caught:
        game.play(text)
    assert game.state == before
    return str(caught.value)


def reading(game, move):
    return game.rules.choice(game, game.parse(move))
