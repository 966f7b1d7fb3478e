"""Reads and writes the small files of the engine and the app: typed, atomic, and BOM or no BOM.

It stands apart from both packages, since the app's menu must come up without the engine or msgspec.
"""

import json
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")


def read_file(path: Path, kind: type[T]) -> T:
    """JSON that fits `kind`, or text if that is `str`. Raises OSError, or ValueError if damaged."""
    data = path.read_bytes()
    found: Any
    try:
        if kind is str:
            found = data.decode(json.detect_encoding(data), "surrogateescape")
        else:
            found = json.loads(data)  # which sees to a byte-order mark and to UTF-16
    except RecursionError as error:
        raise ValueError("it is nested too deeply") from error
    if type(found) is kind:
        return found
    import msgspec

    try:
        return msgspec.convert(found, kind)
    except msgspec.ValidationError as error:  # not a ValueError in every version
        raise ValueError(error) from error


def write_file(path: Path, value: object) -> None:
    """A string as it is, and anything else as JSON that a person can edit. Raises OSError."""
    import msgspec

    from rehearsal_store.atomic import write_atomically

    if isinstance(value, str):
        data = value.encode(errors="surrogateescape")
    else:
        plain = msgspec.to_builtins(value, order="deterministic")
        data = json.dumps(plain, indent=2, ensure_ascii=False).encode(errors="backslashreplace")
    write_atomically(path, data)
