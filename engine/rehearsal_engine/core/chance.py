"""Chance as plain data. Each named stream is a counter hashed with the seed."""

from collections.abc import Sequence
from hashlib import shake_128
from struct import unpack
from typing import TypeVar

from msgspec import Struct, field

T = TypeVar("T")


class Chance(Struct):
    seed: int
    used: dict[str, int] = field(default_factory=dict)
    supplied: tuple[tuple[str, int], ...] = ()
    """Rolls made outside the app, as (stream, value); each is used before a random one."""
    reveals: int = 0
    """Rises whenever anyone learns something new. Undo does not cross a change in it."""

    def copy(self) -> "Chance":
        return Chance(self.seed, self.used.copy(), self.supplied, self.reveals)

    def roll(self, stream: str, faces: Sequence[int]) -> int:
        self.reveals += 1
        for roll in self.supplied:
            if roll[0] == stream:
                index = self.supplied.index(roll)
                self.supplied = self.supplied[:index] + self.supplied[index + 1 :]
                return roll[1]
        return faces[int.from_bytes(self._bytes(stream, 8)) % len(faces)]

    def shuffled(self, stream: str, items: Sequence[T]) -> list[T]:
        count = len(items)
        keys = list(unpack(f"<{count}I", self._bytes(stream, 4 * count)))  # quicker to index
        return [items[index] for index in sorted(range(count), key=keys.__getitem__)]

    def _bytes(self, stream: str, size: int) -> bytes:
        turn = self.used.get(stream, 0)
        self.used[stream] = turn + 1
        return shake_128(f"{self.seed}/{stream}/{turn}".encode()).digest(size)
