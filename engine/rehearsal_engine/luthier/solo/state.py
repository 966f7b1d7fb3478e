"""The AI's board."""

from msgspec import Struct


class Rival(Struct, kw_only=True):
    prestige: int = 0

    def copy(self) -> "Rival":
        return Rival(prestige=self.prestige)
