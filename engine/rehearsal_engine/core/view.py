"""The one secrecy filter: all that reaches a screen, a phone or a hint is built here."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from rehearsal_engine.core.errors import SetupError
from rehearsal_engine.core.rules import CONDUCTOR, ONLOOKER
from rehearsal_engine.core.state import Event

if TYPE_CHECKING:
    from rehearsal_engine.core.game import AnyGame


def viewers(game: AnyGame) -> tuple[str, ...]:
    return (*game.seats, CONDUCTOR, ONLOOKER)


def require_seat(seat: str, seats: tuple[str, ...]) -> None:
    if seat not in seats:
        raise SetupError(f"There is no seat {seat!r}. The seats: {', '.join(seats)}.")


def build(game: AnyGame, seat: str, since: int) -> dict[str, Any]:
    require_seat(seat, viewers(game))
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
        "refused": [
            {"move": str(move), "label": rules.refusal_label(game, move), "why": why}
            for move, why in refused
        ],
        "scores": game.scores(),
        "breakdown": rules.breakdown(game) if game.over else None,
        "winners": game.winners(),
        "tie_break": rules.tie_break(game),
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
    for index, event in _events(game, max(since, 0)):
        told = game.rules.tell(game, event, seat)
        if told is not None:
            entry = {"index": index, "kind": event[0], "seat": event[1], **told._asdict()}
            changes = [each for each in (told.change, *told.also) if each and each[1] != each[2]]
            entry["change"] = list(changes[0]) if told.change in changes else None
            del entry["also"]
            entry["changes"] = [list(each) for each in changes]
            entries.append(entry)
    return entries


def _events(game: AnyGame, since: int) -> list[tuple[int, Event]]:
    """The log with its indexes. A run that is told as one event has the index of its first."""
    events: list[tuple[int, Event]] = []
    for index, event in enumerate(game.log[since:], since):
        if events and (joined := game.rules.joined(events[-1][1], event)):
            events[-1] = events[-1][0], joined
        else:
            events.append((index, event))
    return events
