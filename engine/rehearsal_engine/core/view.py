"""The one secrecy filter: all that reaches a screen, a phone or a hint is built here."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from rehearsal_engine.core.errors import SetupError
from rehearsal_engine.core.rules import CONDUCTOR, ONLOOKER

if TYPE_CHECKING:
    from rehearsal_engine.core.game import AnyGame


def build(game: AnyGame, seat: str, since: int) -> dict[str, Any]:
    viewers = (*game.seats, CONDUCTOR, ONLOOKER)
    if seat not in viewers:
        raise SetupError(f"There is no seat {seat!r}. The seats: {', '.join(viewers)}.")
    rules = game.rules
    deciding = game.to_move == seat
    refused = game.refusals() if deciding else []
    return {
        "game": rules.name,
        "seat": seat,
        "seats": list(game.seats),
        "people": list(game.people),
        "names": {each: game.name_of(each) for each in game.seats},
        "round": game.state.round,
        "over": game.over,
        "practice": game.record.practice,
        "to_move": game.to_move,
        "prompt": None if game.over else rules.prompt(game)._asdict(),
        "moves": _moves(game) if deciding else [],
        "refused": [{"move": str(move), "why": why} for move, why in refused],
        "scores": game.scores(),
        "breakdown": rules.breakdown(game) if game.over else None,
        "winners": game.winners(),
        "holdings": {each: game.holdings(each) for each in game.seats},
        "table": rules.table(game, seat),
        "log": _log(game, seat, since),
        "log_size": len(game.log),
    }


def _moves(game: AnyGame) -> list[dict[str, Any]]:
    moves = []
    for move in game.legal_moves():
        choice = game.rules.choice(game, move)
        moves.append({"move": str(move), **choice._asdict(), "path": list(choice.path)})
    return moves


def _log(game: AnyGame, seat: str, since: int) -> list[dict[str, Any]]:
    entries = []
    for index in range(max(since, 0), len(game.log)):
        event = game.log[index]
        told = game.rules.tell(game, event, seat)
        if told is not None:
            entry = {"index": index, "kind": event[0], "seat": event[1], **told._asdict()}
            entry["change"] = list(told.change) if told.change else None
            entries.append(entry)
    return entries
