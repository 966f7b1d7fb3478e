"""Amounts of things, written as `1 animal, 3 wood` or `$2, 1 prestige`."""

import re
from collections.abc import Iterable
from typing import Self

from rehearsal_engine.core.content import TextValue
from rehearsal_engine.core.words import counted, fold
from rehearsal_engine.luthier.model.vocabulary import INCOME_POWERS

HOLDINGS = (
    "money",
    "animal",
    "wood",
    "metal",
    "inspiration",
    "apprentices",
    "prestige",
    "performance",
    "craft",
    "reputation",
)
"""What a player counts, in the order of `Player.has`."""
KINDS = (*HOLDINGS, "material", "specialist")
"""All that can be gained. The last two are choices: any material, and any specialist."""
MONEY, ANIMAL, WOOD, METAL, INSPIRATION, APPRENTICES, PRESTIGE = range(7)
PERFORMANCE, CRAFT, REPUTATION, MATERIAL, SPECIALIST = range(7, 12)
MATERIALS = (ANIMAL, WOOD, METAL)
INCOME_KINDS = {power: KINDS.index(name) for power, name in INCOME_POWERS.items()}
TRACKS = (PERFORMANCE, CRAFT, REPUTATION)

_NAMES = {name.removesuffix("s"): kind for kind, name in enumerate(KINDS)} | {
    "any": MATERIAL,
    "any material": MATERIAL,
    "coin": MONEY,
    "point": PRESTIGE,
    "pp": PRESTIGE,
    **{f"{KINDS[track]} step": track for track in TRACKS},
}
_PART = re.compile(r"\$ ?(\d{1,3})|(\d{1,3}) ?\$|(\d{1,3}) ?(?:x )?([a-z]+(?: [a-z]+)?)")
_ANY_FIRST = re.compile(r"\bany (?=\d+ material)")


def amount(kind: int, count: int) -> str:
    if kind == MONEY:
        return f"${count}"
    if kind in TRACKS:
        return counted(count, f"{KINDS[kind].capitalize()} step")
    if kind in (APPRENTICES, SPECIALIST):
        return counted(count, KINDS[kind].removesuffix("s"))
    return f"any {counted(count, 'material')}" if kind == MATERIAL else f"{count} {KINDS[kind]}"


class Goods(TextValue):
    __slots__ = ("items", "materials", "text")
    example = "1 animal, 3 wood"

    def __init__(self, items: Iterable[tuple[int, int]] = ()) -> None:
        totals = [0] * len(KINDS)
        for kind, count in items:
            totals[kind] += count
        self.items = tuple((kind, count) for kind, count in enumerate(totals) if count)
        self.materials = (totals[ANIMAL], totals[WOOD], totals[METAL])
        self.text = ", ".join(amount(*item) for item in self.items) or "nothing"

    @classmethod
    def from_text(cls, text: str) -> Self:
        plain = " ".join(re.sub(r"[,+&]|\band\b", " , ", fold(text)).split())
        plain = _ANY_FIRST.sub("", plain)
        if plain in ("", "nothing", "none", "-", "0"):
            return cls()
        items = []
        for found in _PART.finditer(plain):
            name = (found[4] or "money").removesuffix("s")
            if name not in _NAMES:
                raise ValueError(f"“{found[4]}” is not one of {', '.join(KINDS)}")
            items.append((_NAMES[name], int(found[1] or found[2] or found[3])))
        if not items or _PART.sub("", plain).strip(" ,") or re.search(r"\d{4}", plain):
            raise ValueError(f"cannot read “{text}” as amounts, such as “{cls.example}” or “$4”")
        return cls(items)

    def __str__(self) -> str:
        return self.text

    def __bool__(self) -> bool:
        return bool(self.items)

    def count(self, kind: int) -> int:
        return next((count for each, count in self.items if each == kind), 0)


class Cost(Goods):
    """Goods that are materials only."""

    __slots__ = ()

    @classmethod
    def from_text(cls, text: str) -> Self:
        cost = super().from_text(text)
        if any(kind not in MATERIALS for kind, _ in cost.items):
            raise ValueError(f"a cost holds only animal, wood and metal, not “{text}”")
        return cost


NOTHING = Goods()
