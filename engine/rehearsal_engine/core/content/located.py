"""Mappings and lists that remember which line each entry was written on."""

from typing import Any


class LocatedDict(dict[str, Any]):
    __slots__ = ("line", "lines")

    def __init__(self, line: int = 0) -> None:
        self.line = line
        self.lines: dict[str, int] = {}

    def put(self, key: str, value: Any, line: int) -> None:
        self[key] = value
        self.lines[key] = line


class LocatedList(list[Any]):
    __slots__ = ("line", "lines")

    def __init__(self, line: int = 0) -> None:
        self.line = line
        self.lines: dict[int, int] = {}


def line_of(data: Any, key: str | int | None = None, otherwise: int = 0) -> int:
    """The line of the entry `key` of `data`, or else the line where `data` starts."""
    if not isinstance(data, LocatedDict | LocatedList):
        return otherwise
    lines: dict[Any, int] = data.lines
    return lines.get(key, data.line) or otherwise
