"""A seat's view of a game, and `may_see`, the one rule for who may know a seat's secrets."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypedDict, cast

from rehearsal_engine.core.content.stand_ins import stand_ins_of
from rehearsal_engine.core.errors import SetupError
from rehearsal_engine.core.rules import CONDUCTOR, ONLOOKER, Told
from rehearsal_engine.core.state import Event, T

if TYPE_CHECKING:
    from rehearsal_engine.core.game import AnyGame


class PromptEntry(TypedDict):
    """A `Prompt`, which explains the keys."""

    text: str
    place: str
    rule: str


class MoveEntry(TypedDict):
    """A legal move and its `Choice`, which explains the keys."""

    move: str
    path: list[str]
    label: str
    card: str
    place: str
    detail: str
    warning: str
    rule: str


class RefusedEntry(TypedDict):
    move: str
    label: str
    why: str


class LogEntry(TypedDict):
    """An event and its `Told`. A change is `[holding, before, after]`."""

    index: int
    kind: str
    seat: str
    text: str
    rule: str
    place: str
    why: str
    change: list[Any] | None
    changes: list[list[Any]]


class View(TypedDict, Generic[T]):
    """All that one seat may know. `View[TableView]` types a game's own part as well."""

    game: str
    seat: str
    seats: list[str]
    people: list[str]
    names: dict[str, str]
    round: int
    over: bool
    practice: bool
    stand_ins: list[str]
    """The made-up figures of the board, such as `numbers.search_fee`, and `cards` if any is."""
    to_move: str | None
    prompt: PromptEntry | None
    moves: list[MoveEntry]
    refused: list[RefusedEntry]
    scores: dict[str, int]
    breakdown: dict[str, dict[str, int]] | None
    winners: list[str]
    tie_break: str
    holdings: dict[str, dict[str, int]]
    table: T
    log: list[LogEntry]
    log_size: int


def viewers(game: AnyGame) -> tuple[str, ...]:
    return (*game.seats, CONDUCTOR, ONLOOKER)


def may_see(viewer: str, owner: str) -> bool:
    """The rule for secrets, in views and lessons: only their owner sees them. "" owns none."""
    return owner in ("", viewer)


def require_seat(seat: str, seats: tuple[str, ...]) -> None:
    if seat not in seats:
        raise SetupError(f"There is no seat {seat!r}. The seats: {', '.join(seats)}.")


def build(game: AnyGame, seat: str, since: int) -> View:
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
        "stand_ins": list(stand_ins_of(game.content, rules.board_parts)),
        "to_move": game.to_move,
        "prompt": None if game.over else cast(PromptEntry, rules.prompt(game)._asdict()),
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
        "log": log_entries(game, since, lambda event: rules.tell(game, event, seat)),
        "log_size": len(game.log),
    }


def _moves(game: AnyGame) -> list[MoveEntry]:
    moves = []
    for move in (*game.legal_moves(), *game.side_moves()):
        choice = game.rules.choice(game, move)
        moves.append({"move": str(move), **choice._asdict(), "path": list(choice.path)})
    return cast("list[MoveEntry]", moves)


def log_entries(game: AnyGame, since: int, tell: Callable[[Event], Told | None]) -> list[LogEntry]:
    entries = []
    for index, event in _events(game, max(since, 0)):
        told = tell(event)
        if told is not None:
            entry = {"index": index, "kind": event[0], "seat": event[1], **told._asdict()}
            changes = [each for each in (told.change, *told.also) if each and each[1] != each[2]]
            entry["change"] = list(changes[0]) if told.change in changes else None
            del entry["also"]
            entry["changes"] = [list(each) for each in changes]
            entries.append(entry)
    return cast("list[LogEntry]", entries)


def _events(game: AnyGame, since: int) -> list[tuple[int, Event]]:
    """The log with its indexes. A run that is told as one event has the index of its first."""
    events: list[tuple[int, Event]] = []
    for index, event in enumerate(game.log[since:], since):
        if events and (joined := game.rules.joined(events[-1][1], event)):
            events[-1] = events[-1][0], joined
        else:
            events.append((index, event))
    return events
