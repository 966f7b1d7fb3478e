"""Amounts of things, written as `1 animal, 3 wood` or `$2, 1 wood or 1 metal`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import ClassVar, Self

from rehearsal_engine.core.content import TextValue
from rehearsal_engine.core.content.problems import nearest
from rehearsal_engine.core.words import counted, listed
from rehearsal_engine.luthier.model.vocabulary import INCOME_POWERS
from rehearsal_engine.luthier.model.wording import plain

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
KINDS = (*HOLDINGS, "material", "specialist", "instrument card")
"""All that can be gained. Materials and specialists are chosen, and the card is drawn."""
MONEY, ANIMAL, WOOD, METAL, INSPIRATION, APPRENTICES, PRESTIGE = range(7)
PERFORMANCE, CRAFT, REPUTATION, MATERIAL, SPECIALIST, DRAWN_CARD = range(7, 13)
MATERIALS = (ANIMAL, WOOD, METAL)
INCOME_KINDS = {power: KINDS.index(name) for power, name in INCOME_POWERS.items()}
TRACKS = (PERFORMANCE, CRAFT, REPUTATION)

_NAMES = {name.removesuffix("s"): kind for kind, name in enumerate(KINDS)} | {
    "any": MATERIAL,
    "any material": MATERIAL,
    "coin": MONEY,
    "point": PRESTIGE,
    "pp": PRESTIGE,
    "vp": PRESTIGE,
    "prestige point": PRESTIGE,
    "resource": MATERIAL,
    "animal product": ANIMAL,
    "instrument": DRAWN_CARD,
    **{f"{KINDS[track]} step": track for track in TRACKS},
}
_PART = re.compile(r"\$ ?(\d{1,3})|(\d{1,3}) ?\$|(\d{1,3}) ?(?:x )?([a-z]+(?: [a-z]+)?)")
_ANY_FIRST = re.compile(r"\bany (?=\d+ (?:material|resource))")
_ANY_ONE = re.compile(r"(?<!\d )\bany (?=material|resource)|\ban? (?=[a-z])")
_PADDING = re.compile(
    r"\b(?:gain|get|take|receive|score|draw|of your choice|from the deck|extra|additional)\b"
)
_AND = re.compile(r"[,+&]|\band\b")
MOST_OPTIONS = 6
MOST_ANY = 6
"""The most materials of the payer's choice in one price."""


def amount(kind: int, count: int) -> str:
    if kind == MONEY:
        return f"${count}"
    if kind in TRACKS:
        return counted(count, f"{KINDS[kind].capitalize()} step")
    if kind in (APPRENTICES, SPECIALIST, DRAWN_CARD):
        return counted(count, KINDS[kind].removesuffix("s"))
    return f"any {counted(count, 'material')}" if kind == MATERIAL else f"{count} {KINDS[kind]}"


class Goods(TextValue):
    """All of `items`, and one of `options` if there are any."""

    __slots__ = ("items", "materials", "options", "text")
    example = "1 animal, 3 wood"

    def __init__(
        self, items: Iterable[tuple[int, int]] = (), options: Iterable["Goods"] = ()
    ) -> None:
        totals = [0] * len(KINDS)
        for kind, count in items:
            totals[kind] += count
        self.items = tuple((kind, count) for kind, count in enumerate(totals) if count)
        self.materials = (totals[ANIMAL], totals[WOOD], totals[METAL])
        self.options = tuple(options)
        parts = [amount(*item) for item in self.items]
        if self.options:
            choice = " or ".join(each.text.replace(", ", " and ") for each in self.options)
            either = "and either " if parts else "either " if " and " in choice else ""
            parts.append(either + choice)
        self.text: str = ", ".join(parts) or "nothing"

    @classmethod
    def from_text(cls, text: str) -> Self:
        """`or` joins its neighbours; after `either`, or in a list with `, or`, it joins more."""
        words = " ".join(_PADDING.sub("", plain(text)).replace("/", " or ").split())
        words = _ANY_ONE.sub("1 ", _ANY_FIRST.sub("", words))
        if words in ("", "nothing", "none", "-", "0"):
            return cls()
        sure, either, choice = words.partition("either ")
        if not either and ", or " in words:
            sure, choice = "", re.sub(r",(?: or)? ", " or ", words)
        elif not either:
            parts = _AND.split(words)
            choices = [part for part in parts if " or " in part]
            if len(choices) > 1:
                raise ValueError(f"“{text}” holds more than one choice")
            sure, choice = ",".join(p for p in parts if p not in choices), "".join(choices)
        options: list[Goods] = []
        for option in re.split(r",? or ", choice.strip()) if choice else ():
            if options and option[:1].isalpha():  # 2 wood or metal
                option = f"{options[-1].items[-1][1]} {option}"
            options.append(Goods(_amounts(option, text)))
            if not options[-1]:
                raise ValueError(f"each side of the choice in “{text}” needs an amount")
        different = dict.fromkeys(options)
        if choice and not 2 <= len(different) <= MOST_OPTIONS:
            raise ValueError(f"a choice has 2 to {MOST_OPTIONS} different sides, unlike “{text}”")
        alone = choice and not _AND.sub("", sure).strip()
        return cls(() if alone else _amounts(sure, text), different)

    @classmethod
    def phrases(cls) -> tuple[str, ...]:
        choices = ("1 wood or 1 metal", "$2 + either 1 wood and 1 animal or 1 metal")
        return (
            *(amount(kind, 1) for kind in range(DRAWN_CARD)),
            "draw an instrument card",
            *choices,
        )

    def __str__(self) -> str:
        return self.text

    def __bool__(self) -> bool:
        return bool(self.items or self.options)

    def count(self, kind: int) -> int:
        """How many are certain, whatever is chosen."""
        return next((count for each, count in self.items if each == kind), 0)

    def outcomes(self) -> tuple["Goods", ...]:
        """What it comes to with each of its options."""
        return tuple(Goods((*self.items, *each.items)) for each in self.options) or (self,)


def _amounts(words: str, text: str) -> list[tuple[int, int]]:
    words = " ".join(_AND.sub(" , ", words).split())
    items = []
    for found in _PART.finditer(words):
        name = (found[4] or "money").removesuffix("s")
        if name not in _NAMES:
            hint = nearest(name, KINDS)
            raise ValueError(f"“{found[4]}” is not one of {', '.join(KINDS)}. {hint}".strip(". "))
        items.append((_NAMES[name], int(found[1] or found[2] or found[3])))
    if not items or _PART.sub("", words).strip(" ,") or re.search(r"\d{4}", words):
        raise ValueError(f"cannot read “{text}” as amounts, such as “{Goods.example}” or “$4”")
    return items


class Price(Goods):
    """Goods that can be handed over."""

    __slots__ = ()
    kinds: ClassVar[tuple[int, ...]] = (*range(PERFORMANCE), MATERIAL)

    @classmethod
    def from_text(cls, text: str) -> Self:
        price = super().from_text(re.sub(r"(?i)^pay ", "", text))
        for each in price.outcomes():
            if any(kind not in cls.kinds for kind, _ in each.items):
                allowed = listed(KINDS[kind] for kind in cls.kinds if kind != MATERIAL)
                raise ValueError(f"a cost holds only {allowed}, not “{text}”")
            if each.count(MATERIAL) > MOST_ANY:
                raise ValueError(f"a cost holds at most {MOST_ANY} materials of your choice")
        return price


class Cost(Price):
    """What an instrument or a repair takes: materials and money."""

    __slots__ = ("fixed",)
    kinds = (*MATERIALS, MONEY, MATERIAL)

    def __init__(
        self, items: Iterable[tuple[int, int]] = (), options: Iterable[Goods] = ()
    ) -> None:
        super().__init__(items, options)
        self.fixed = not self.options and all(kind in MATERIALS for kind, _ in self.items)
        """It is just its `materials`, as most costs are."""

    @classmethod
    def phrases(cls) -> tuple[str, ...]:
        return (cls.example, "2 wood + $3", "1 wood + any 2 materials", "2 wood or 1 metal")


@lru_cache(maxsize=1024)
def ways_to_pay(price: Goods) -> tuple[Goods, ...]:
    """Each way to settle the choices in `price`: its options, and its materials of any kind."""
    ways = (
        Goods((*(item for item in each.items if item[0] != MATERIAL), *((k, 1) for k in chosen)))
        for each in price.outcomes()
        for chosen in combinations_with_replacement(MATERIALS, each.count(MATERIAL))
    )
    return tuple(dict.fromkeys(ways))


NOTHING = Goods()
