"""A companion's save: a checkpoint for each step, the answers since, and the content."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from rehearsal_engine.core.companion.catching_up import CatchingUp
from rehearsal_engine.core.companion.memory import Change
from rehearsal_engine.core.companion.talk import AnyCompanion, Instruction
from rehearsal_engine.core.content.values import decode_text, encode_text
from rehearsal_engine.core.errors import SaveError
from rehearsal_engine.core.saves import damaged, fetch, store
from rehearsal_engine.core.saves.encoding import COMPANION_FORMAT, is_sealed

FORMAT = COMPANION_FORMAT


class Checkpoint(msgspec.Struct, frozen=True):
    """The start of a step that asks something, and the answers given in it."""

    state: Any
    said: tuple[Instruction, ...] = ()
    learned: int = 0
    """How many values had been learned."""
    answers: tuple[str, ...] = ()


class Detour(msgspec.Struct, frozen=True):
    """A correction that is still being carried through, and the game as it was, for undo."""

    progress: CatchingUp
    checkpoints: list[Checkpoint]
    learned: list[Change]


class _Header(msgspec.Struct):
    companion_format: int


class Save(_Header):
    game: str
    checkpoints: list[Checkpoint]
    learned: list[Change]
    earlier: dict[str, str]
    content: Any
    pack: str = ""
    detour: Detour | None = None


def write(save: Save, path: Path) -> None:
    store(msgspec.json.encode(save, enc_hook=encode_text), path)


def read(path: Path, companion_of: Callable[[str], AnyCompanion]) -> tuple[AnyCompanion, Save]:
    data = fetch(path)
    try:
        if msgspec.json.decode(data, type=_Header).companion_format > FORMAT:
            raise SaveError(f"{path} was saved by a newer version of Rehearsal. Please upgrade.")
        save = msgspec.json.decode(data, type=Save)
        companion = companion_of(save.game)
        save.content = _typed(save.content, companion.content_type)
        for checkpoints in (save.checkpoints, save.detour.checkpoints if save.detour else []):
            checkpoints[:] = [
                msgspec.structs.replace(each, state=_typed(each.state, companion.state_type))
                for each in checkpoints
            ]
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise damaged(path, "is damaged or is not a companion's save", error) from error
    if not is_sealed(data):
        raise damaged(path, "is damaged or was edited", "its checksum does not fit")
    return companion, save


def is_save(path: Path) -> bool:
    try:
        msgspec.json.decode(fetch(path), type=_Header)
    except (SaveError, msgspec.MsgspecError, ValueError, RecursionError):
        return False
    return True


def _typed(data: Any, kind: type) -> Any:
    return msgspec.convert(data, kind, dec_hook=decode_text, str_keys=True)
