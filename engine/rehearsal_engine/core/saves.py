"""The save file: JSON with the state, the moves, the log and the content played with."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from rehearsal_engine.core.content.values import decode_text, encode_text
from rehearsal_engine.core.errors import SaveError
from rehearsal_engine.core.files import write_atomically
from rehearsal_engine.core.record import Record

if TYPE_CHECKING:
    from rehearsal_engine.core.game import AnyGame
    from rehearsal_engine.core.rules import AnyRules

FORMAT = 1


class _Header(msgspec.Struct):
    format: int


class _Save(_Header):
    game: str
    record: Record
    state: Any
    moves: list[str]
    log: list[tuple[Any, ...]]
    content: Any


def write(game: AnyGame, path: Path) -> None:
    moves = [str(move) for move in game.moves]
    save = _Save(FORMAT, game.name, game.record, game.state, moves, game.log, game.content)
    try:
        write_atomically(path, msgspec.json.encode(save, enc_hook=encode_text))
    except OSError as error:
        raise SaveError(f"Could not save to {path}: {error.strerror}.") from error


def read(path: Path, rules_of: Callable[[str], AnyRules]) -> AnyGame:
    from rehearsal_engine.core.game import Game

    try:
        data = path.read_bytes()
        if msgspec.json.decode(data, type=_Header).format > FORMAT:
            raise SaveError(f"{path} was saved by a newer version of Rehearsal. Please upgrade.")
        save = msgspec.json.decode(data, type=_Save)
        rules = rules_of(save.game)
        content = msgspec.convert(save.content, rules.content_type, dec_hook=decode_text)
        state = msgspec.convert(save.state, rules.state_type)
        start = msgspec.convert(save.record.start, rules.state_type)
    except OSError as error:
        raise SaveError(f"Could not open {path}: {error.strerror}.") from error
    except msgspec.MsgspecError as error:
        raise SaveError(f"{path} is damaged or is not a save: {error}.") from error
    return Game(rules, content, state, save.record.changed(start=start), save.log, save.moves)
