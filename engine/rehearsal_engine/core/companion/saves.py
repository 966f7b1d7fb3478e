"""A companion's save: a checkpoint for each step, the answers since, and the content."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from rehearsal_engine.core.companion.memory import Change
from rehearsal_engine.core.companion.script import AnyCompanion
from rehearsal_engine.core.companion.talk import Instruction
from rehearsal_engine.core.content.values import decode_text, encode_text
from rehearsal_engine.core.errors import SaveError
from rehearsal_engine.core.files import write_atomically

FORMAT = 1


class Checkpoint(msgspec.Struct, frozen=True):
    """The start of a step that asks something, and the answers given in it."""

    state: Any
    said: tuple[Instruction, ...] = ()
    learned: int = 0
    """How many values had been learned."""
    answers: tuple[str, ...] = ()


class _Header(msgspec.Struct):
    companion_format: int


class Save(_Header):
    game: str
    checkpoints: list[Checkpoint]
    learned: list[Change]
    earlier: dict[str, str]
    content: Any


def write(save: Save, path: Path) -> None:
    try:
        write_atomically(path, msgspec.json.encode(save, enc_hook=encode_text))
    except OSError as error:
        raise SaveError(f"Could not save to {path}: {error.strerror}.") from error


def read(path: Path, companion_of: Callable[[str], AnyCompanion]) -> tuple[AnyCompanion, Save]:
    try:
        data = path.read_bytes()
        if msgspec.json.decode(data, type=_Header).companion_format > FORMAT:
            raise SaveError(f"{path} was saved by a newer version of Rehearsal. Please upgrade.")
        save = msgspec.json.decode(data, type=Save)
        companion = companion_of(save.game)
        save.content = _typed(save.content, companion.content_type)
        save.checkpoints = [
            msgspec.structs.replace(each, state=_typed(each.state, companion.state_type))
            for each in save.checkpoints
        ]
    except OSError as error:
        raise SaveError(f"Could not open {path}: {error.strerror}.") from error
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise SaveError(f"{path} is damaged or is not a companion's save: {error}.") from error
    return companion, save


def is_save(path: Path) -> bool:
    try:
        msgspec.json.decode(path.read_bytes(), type=_Header)
    except (OSError, msgspec.MsgspecError, UnicodeError, RecursionError):
        return False
    return True


def _typed(data: Any, kind: type) -> Any:
    return msgspec.convert(data, kind, dec_hook=decode_text, str_keys=True)
