"""A step's expected moves, and whether some other move comes to the same thing."""

from collections import deque
from collections.abc import Sequence
from typing import Any

import msgspec

from rehearsal.lesson.scope import ScriptError
from rehearsal_engine import IllegalMove
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.words import words

MAX_POSITIONS = 400


def played(game: AnyGame, moves: Sequence[str]) -> AnyGame:
    """A copy of `game` after `moves`."""
    game = game.copy()
    for move in moves:
        game.play(move)
    return game


def resolve(game: AnyGame, seat: str, written: Sequence[str]) -> list[str]:
    """The legal moves that `written` stands for, if `seat` plays them in turn."""
    game = game.copy()
    plan = []
    for text in written:
        try:
            if game.to_move != seat:
                raise IllegalMove(f"It is not {game.name_of(seat)}'s move.")
            plan.append(str(game.play(text.removesuffix("?"))))
        except IllegalMove as error:
            if not text.endswith("?"):
                legal = "; ".join(game.legal_moves()[:8]) or "nothing"
                raise ScriptError(
                    f"“{text}” cannot be played. {error}",
                    f"Here {game.to_move or 'a player'} can play: {legal}.",
                ) from error
    return plan


def rest_after(game: AnyGame, plan: Sequence[str], move: str) -> list[str] | None:
    """The moves that still reach the plan's position after `move`; None if none do.

    The way there may use the plan's moves in any order and in other amounts.
    """
    if move == plan[0]:
        return list(plan[1:])
    kinds = {_kind(each) for each in plan}
    if _kind(move) not in kinds:
        return None
    goal = _position(played(game, plan))
    seen = {_position(game)}
    waiting: deque[tuple[AnyGame, list[str]]] = deque([(played(game, [move]), [])])
    while waiting and len(seen) < MAX_POSITIONS:
        trial, rest = waiting.popleft()
        position = _position(trial)
        if position == goal:
            return rest
        if position not in seen and trial.to_move == game.to_move:
            seen.add(position)
            alike = (str(each) for each in trial.legal_moves() if _kind(each) in kinds)
            waiting += ((played(trial, [each]), [*rest, each]) for each in alike)
    return None


def begins(move: str, start: str) -> bool:
    return words(move)[: len(words(start))] == words(start)


def next_in_line(game: AnyGame, line: Sequence[str]) -> str:
    """The first move of a free step's line that is legal now, or else a sensible one."""
    legal = game.legal_moves()
    for start in line:
        if fits := [move for move in legal if begins(move, start)]:
            return str(min(fits, key=lambda move: words(move) != words(start)))
    return str(game.rules.greedy(game))


def line_after(line: Sequence[str], move: str) -> list[str]:
    """`line` without `move`, and without the optional moves that came before it."""
    for at, start in enumerate(line):
        if begins(move, start):
            return [*(each for each in line[:at] if not each.endswith("?")), *line[at + 1 :]]
    return list(line)


def parts(move: str) -> list[str]:
    """What a condition can look for in a move: each word, and each way that it begins."""
    each = move.split()
    return [*each, *(" ".join(each[:count]) for count in range(2, len(each) + 1))]


def _kind(move: str) -> tuple[str, ...]:
    return tuple(word for word in words(move) if not word.lstrip("+").isdigit())


def _position(game: AnyGame) -> bytes:
    return msgspec.json.encode(_unordered(msgspec.to_builtins(game.state)), order="sorted")


def _unordered(value: Any) -> Any:
    """Cards put somewhere in another order make the same position."""
    if isinstance(value, dict):
        return {key: _unordered(each) for key, each in value.items()}
    if not isinstance(value, list | tuple):
        return value
    if all(isinstance(each, str) for each in value):
        return sorted(value)
    return [_unordered(each) for each in value]
