"""Finds the games, and starts or loads one. A game is a subpackage with a `rules` module."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from typing import Any

from rehearsal_engine.core import saves
from rehearsal_engine.core.arguments import path_from
from rehearsal_engine.core.coaching import Coaching
from rehearsal_engine.core.content import load_content
from rehearsal_engine.core.errors import ContentError, SaveError, SetupError
from rehearsal_engine.core.game import AnyGame, Game
from rehearsal_engine.core.options import OptionValue
from rehearsal_engine.core.rules import AnyRules, Rules


@cache
def game_names() -> tuple[str, ...]:
    found = Path(__file__).parent.glob("*/rules.py")
    return tuple(sorted({path.parent.name for path in found} - {"core"}))


def rules_of(name: str) -> AnyRules:
    if name not in game_names():
        raise SetupError(f"There is no game called {name!r}. Try {' or '.join(game_names())}.")
    rules: AnyRules = import_module(f"rehearsal_engine.{name}.rules").RULES
    coach = f"rehearsal_engine.{name}.coaching"
    if type(rules).coaching is Rules.coaching and find_spec(coach):  # a module alone will do too
        vars(rules)["coaching"] = lambda: import_module(coach).COACHING
    return rules


def coaching_of(name: str) -> Coaching:
    return rules_of(name).coaching()


def new_game(
    name: str,
    players: int = 1,
    seed: int | None = None,
    *,
    pack: str | PathLike[str] | None = None,
    content: Any = None,
    **options: OptionValue,
) -> AnyGame:
    """Start a game. One player faces the game's AI, which moves by itself.

    `pack` is a folder, a workbook or a zip of other cards; `content` is content already loaded.
    `options` are those in `rules_of(name).options`.
    """
    rules = rules_of(name)
    if content is None:
        content = load_content(rules, None if pack is None else path_from(pack, ContentError))
    elif not isinstance(content, rules.content_type):
        raise SetupError(f"That is not loaded content of {rules.title}. For a folder, use pack=.")
    return Game.begin(rules, content, players, seed, options)


def load(path: str | PathLike[str]) -> AnyGame:
    """Open a saved game, with the content it was played with."""
    return saves.read(path_from(path, SaveError), rules_of)
