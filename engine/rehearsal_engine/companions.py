"""Finds a game's companion, and starts or resumes a game with it."""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from rehearsal_engine.core.companion import AnyCompanion, Conversation
from rehearsal_engine.core.companion.saves import is_save as is_companion_save
from rehearsal_engine.core.content import load_content
from rehearsal_engine.core.errors import SetupError
from rehearsal_engine.core.options import OptionValue
from rehearsal_engine.games import rules_of

__all__ = ["companion_of", "is_companion_save", "load_companion", "new_companion"]


def companion_of(game: str) -> AnyCompanion:
    title = rules_of(game).title
    module = f"rehearsal_engine.{game}.companion"
    if find_spec(module) is None:
        raise SetupError(f"{title} has no companion.")
    companion: AnyCompanion = import_module(module).COMPANION
    return companion


def new_companion(
    game: str,
    seed: int | None = None,
    *,
    pack: Path | None = None,
    notebooks: Path | None = None,
    **options: OptionValue,
) -> Conversation:
    """`notebooks` is a folder where the owner's card values are kept from game to game."""
    content = load_content(rules_of(game), pack)
    return Conversation.start(
        companion_of(game), content, seed, _notebook(notebooks, game), **options
    )


def load_companion(path: Path, *, notebooks: Path | None = None) -> Conversation:
    session = Conversation.load(path, companion_of)
    session.notebook = _notebook(notebooks, session.companion.name)
    return session


def _notebook(folder: Path | None, game: str) -> Path | None:
    return folder / f"{game}-cards.json" if folder else None
