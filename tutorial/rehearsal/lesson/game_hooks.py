"""What a game may add for lessons and drills: the modules `facts`, `staging` and `real_table`."""

from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from rehearsal_engine import SetupError
from rehearsal_engine.core.game import AnyGame


@cache
def _function(game: str, module: str, name: str) -> Callable[..., Any] | None:
    path = f"rehearsal_engine.{game}.{module}"
    return getattr(import_module(path), name, None) if find_spec(path) else None


def facts(game: AnyGame, seat: str) -> dict[str, Any]:
    """Named values that `seat` may know. Those under a seat's name join its holdings."""
    found = _function(game.name, "facts", "facts")
    return found(game, seat) if found else {}


def guessed_facts(game: AnyGame) -> tuple[str, ...]:
    """The facts that a real box may have otherwise, because they rest on stand-ins or shuffles."""
    found = _function(game.name, "facts", "guessed")
    return found(game) if found else ()


def amount(game: str, holding: str, count: int) -> str:
    """So much of a holding, as that game says it."""
    found = _function(game, "facts", "amount")
    return found(holding, count) if found else f"{count} {holding}"


def counts(game: str, value: Any) -> dict[str, int]:
    """How much of each thing a cost or a reward holds."""
    found = _function(game, "facts", "counts")
    return found(value) if found else {}


def digest(game: AnyGame, since: int) -> str:
    """What the AI did to catch up, from event `since` on, if it has a round to catch up."""
    found = _function(game.name, "facts", "digest")
    return found(game, since) if found else ""


def stage(game: str, content: Any, seed: int, position: Any) -> AnyGame:
    """A game in the position that a drill describes."""
    found = _function(game, "staging", "stage")
    if found is None:
        raise SetupError(f"Positions cannot be staged for {game}.")
    staged: AnyGame = found(content, seed, position)
    return staged


def doubled(game: AnyGame) -> set[int]:
    """The indexes in the log of each gain that was doubled."""
    found = _function(game.name, "real_table", "doubled")
    return found(game) if found else set()


def without_seats(game: AnyGame, leaving: Sequence[str]) -> AnyGame:
    """How the table looks once those seats have left it."""
    found = _function(game.name, "real_table", "without_seats")
    return found(game, leaving) if found and leaving else game
