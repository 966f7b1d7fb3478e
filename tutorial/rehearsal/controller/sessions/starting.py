"""Starting a free game, with a save of its own."""

from collections.abc import Mapping
from pathlib import Path

from rehearsal.controller.advice import DEFAULT_ADVISER, bots_for
from rehearsal.controller.sessions.free_play import FreePlay
from rehearsal.packs import find_pack, list_packs
from rehearsal.storage.home import from_stored
from rehearsal.storage.save_index import fresh_path
from rehearsal.storage.settings import remembered_pack
from rehearsal_engine import SaveError, new_game
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.options import OptionValue
from rehearsal_engine.core.saves import resume_command
from rehearsal_engine.core.saves.save_file import SaveFile


def pack_folder(chosen: Path | None, game: str) -> Path | None:
    """`--pack` takes a folder, or the name of one of the user's packs."""
    return remembered_pack(game) if chosen is None else find_pack(chosen).path


def note_pack(game: AnyGame, pack: Path | None) -> None:
    if pack is not None:
        game.note("pack", str(pack.resolve()))


def noted_pack(game: AnyGame) -> Path | None:
    return own_pack(game.name, game.record.notes.get("pack"))


def own_pack(game: str, noted: object) -> Path | None:
    """The pack that a save began with, if it is one of this user's: a save may name any folder."""
    own = (pack.path for pack in list_packs(game)) if noted else ()
    return next((p for p in own if p == from_stored(str(noted)) or str(p.resolve()) == noted), None)


def check_unused(save: Path | None) -> None:
    if save is not None and save.exists():
        what = "is a folder" if save.is_dir() else f"exists. To carry on: {resume_command(save)}"
        raise SaveError(f"A new game needs a new file, and {save} {what}")


def start_game(
    name: str,
    players: int = 1,
    *,
    bots: int = 0,
    strength: str = DEFAULT_ADVISER,
    seed: int | None = None,
    pack: Path | None = None,
    save: Path | None = None,
    options: Mapping[str, OptionValue] | None = None,
) -> FreePlay:
    check_unused(save)
    game = new_game(name, players + bots, seed, pack=pack, content=None, **(options or {}))
    game.amend(notes={"bots": bots_for(game.people[players:], strength)})
    return begin(game, pack, None if save is None else SaveFile(save))


def begin(
    game: AnyGame, pack: Path | None, file: SaveFile | None = None, news_from: int = 0
) -> FreePlay:
    note_pack(game, pack)
    session = FreePlay(game, file or fresh_path(game.name, "game"), pack=pack, news_from=news_from)
    session.autosave.request()
    return session
