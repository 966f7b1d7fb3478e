"""The rules of every game, with no terminal and no network."""

from rehearsal_aliases import keep_old_imports
from rehearsal_engine.core.errors import (
    AmbiguousMove,
    ContentError,
    IllegalMove,
    RehearsalError,
    SaveError,
    SetupError,
    UnknownMove,
)
from rehearsal_engine.core.game import Game
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.rules import CONDUCTOR, ONLOOKER
from rehearsal_engine.core.view import LogEntry, MoveEntry, PromptEntry, RefusedEntry, View
from rehearsal_engine.games import game_names, load, new_game, rules_of

keep_old_imports(__name__)

__all__ = [
    "CONDUCTOR",
    "ONLOOKER",
    "AmbiguousMove",
    "ContentError",
    "Game",
    "IllegalMove",
    "LogEntry",
    "Move",
    "MoveEntry",
    "PromptEntry",
    "RefusedEntry",
    "RehearsalError",
    "SaveError",
    "SetupError",
    "UnknownMove",
    "View",
    "game_names",
    "load",
    "new_game",
    "rules_of",
]
