"""The small vocabulary that cards are written in: needs, powers and measures."""

import re
from functools import lru_cache
from typing import Literal, Self, get_args

from rehearsal_engine.core.content import TextValue
from rehearsal_engine.core.words import fold

Family = Literal["strings", "winds", "percussion", "keyboard"]
Era = Literal["baroque", "classical", "romantic"]
PatronType = Literal["composer", "performer", "noble", "royal"]
Location = Literal["salon", "guild", "perform", "repair", "balcony", "roughing", "finishing"]

FAMILIES: tuple[str, ...] = get_args(Family)
ERAS: tuple[str, ...] = get_args(Era)
PATRON_TYPES: tuple[str, ...] = get_args(PatronType)
LOCATIONS: tuple[Location, ...] = get_args(Location)
ROWS = LOCATIONS[:4]
BENCHES = LOCATIONS[5:]
SPACES = ("left", "middle", "right")
INCOMES = ("money", "animal", "wood", "metal", "inspiration", "apprentices", "prestige")

_Dice = Literal["perform_bonus", "rerolls", "black_dice", "purple_die"]
_Room = Literal["rough_extra", "finish_extra", "storage", "bench", "royal_access"]
_Materials = Literal["rough_discount", "finish_discount", "repair_discount"]
_Prices = Literal["tier_discount", "hire_discount", "sell_bonus"]
_Prestige = Literal["instrument_prestige", "performance_prestige", "repair_prestige"]
_RowSkill = Literal["skill_salon", "skill_guild", "skill_perform", "skill_repair"]
_Skill = Literal[_RowSkill, "skill_balcony", "skill_roughing", "skill_finishing"]
_Supply = Literal["income_money", "income_animal", "income_wood", "income_metal"]
_Income = Literal[_Supply, "income_inspiration", "income_apprentices", "income_prestige"]
Power = Literal[_Dice, _Room, _Materials, _Prices, _Prestige, _Skill, _Income]
DICE_POWERS: tuple[Power, ...] = get_args(_Dice)
SKILL_POWERS: dict[str, Power] = dict(zip(LOCATIONS, get_args(_Skill), strict=True))
INCOME_POWERS: dict[Power, str] = dict(zip(get_args(_Income), INCOMES, strict=True))

POWERS: dict[Power, str] = {
    "perform_bonus": "+{n} to each performance",
    "rerolls": "re-roll {n} [die/dice] when you perform",
    "black_dice": "{n} black [die/dice] in place of [a white one/white ones]",
    "purple_die": "roll the purple die when you perform",
    "rough_extra": "rough {n} more instrument[/s] in one action",
    "finish_extra": "finish {n} more instrument[/s] in one action",
    "rough_discount": "roughing costs {n} material[/s] less",
    "finish_discount": "finishing costs {n} material[/s] less",
    "repair_discount": "repairs cost {n} material[/s] less",
    "tier_discount": "tier fees and searches cost ${n} less",
    "hire_discount": "apprentices cost ${n} less",
    "sell_bonus": "materials sell for ${n} more",
    "storage": "store {n} more material[/s]",
    "bench": "{n} more place[/s] on the Roughing Bench",
    "royal_access": "may take royal patrons at the Salon",
    "instrument_prestige": "+{n} prestige for each instrument you finish",
    "performance_prestige": "+{n} prestige for each middle or top performance",
    "repair_prestige": "+{n} prestige for each repair",
    **{power: f"+{{n}} skill at {place.capitalize()}" for place, power in SKILL_POWERS.items()},
    **{power: f"+{{n}} {kind} each round" for power, kind in INCOME_POWERS.items()},
    "income_money": "+${n} each round",
    "income_apprentices": "+{n} apprentice[/s] each round",
}
"""Lasting abilities, and how each reads, with `[one/several]`. Equal powers add up."""
_ONE_OR_SEVERAL = re.compile(r"\[(.*?)/(.*?)]")

MEASURES: dict[str, tuple[str, tuple[str, ...]]] = {
    "patrons": ("completed patrons", PATRON_TYPES + ERAS),
    "patron_types": ("types of completed patron", ()),
    "instruments": ("finished instruments", (*FAMILIES, "rare")),
    "instrument_families": ("families of finished instrument", ()),
    "performances": ("middle or top performances", ERAS),
    "top_performances": ("top performances", ()),
    "performance_eras": ("eras performed", ()),
    "repairs": ("repairs", FAMILIES),
    "repair_families": ("families repaired", ()),
    "first_chairs": ("First Chairs", FAMILIES + ERAS),
    "pit_chairs": ("chairs with a token of yours", FAMILIES + ERAS),
    "steps": ("track steps", ("performance", "craft", "reputation")),
    "specialists": ("specialists", ()),
    "awards": ("awards", ()),
    "money": ("money", ()),
}
"""What awards, goals and end bonuses count: how each reads, and the words that narrow it."""


class Need(TextValue):
    """A secondary requirement, met by any card of one of its families or eras."""

    __slots__ = ("tags",)
    example = "baroque or strings"

    def __init__(self, tags: tuple[str, ...]) -> None:
        self.tags = tags

    @classmethod
    def from_text(cls, text: str) -> Self:
        tags = tuple(tag.strip() for tag in re.split(r"/|\bor\b", fold(text)))
        for tag in tags:
            if tag not in FAMILIES + ERAS:
                raise ValueError(f"“{tag}” is not one of {', '.join(FAMILIES + ERAS)}")
        return cls(tags)

    def __str__(self) -> str:
        return " or ".join(self.tags)


class Powers(TextValue):
    __slots__ = ("items",)
    example = "perform_bonus 2, storage 1"

    def __init__(self, items: tuple[tuple[Power, int], ...] = ()) -> None:
        self.items = items

    @classmethod
    def from_text(cls, text: str) -> Self:
        items: list[tuple[Power, int]] = []
        for part in filter(None, map(str.strip, fold(text).split(","))):
            found = re.fullmatch(r"([a-z_ ]+?) ?\+?(\d{1,2})?", " ".join(part.split()))
            name = found[1].replace(" ", "_") if found else part
            if not found or name not in POWERS:
                raise ValueError(f"“{part}” is not a power. The powers: {', '.join(POWERS)}")
            items.append((name, int(found[2] or 1)))
        return cls(tuple(items))

    def __str__(self) -> str:
        return ", ".join(f"{name} {count}" for name, count in self.items)

    def __bool__(self) -> bool:
        return bool(self.items)

    def in_words(self) -> str:
        return "; ".join(_power_in_words(name, count) for name, count in self.items)


@lru_cache(maxsize=256)
def _power_in_words(name: Power, count: int) -> str:
    return _ONE_OR_SEVERAL.sub(r"\1" if count == 1 else r"\2", POWERS[name].format(n=count))


class Measure(TextValue):
    __slots__ = ("name", "only")
    example = "instruments strings"

    def __init__(self, name: str, only: str = "") -> None:
        self.name, self.only = name, only

    @classmethod
    def from_text(cls, text: str) -> Self:
        parts = fold(text).replace("_", " ").split()
        if "_".join(parts) in MEASURES:
            return cls("_".join(parts))
        name = "_".join(parts[:-1])
        if name not in MEASURES:
            raise ValueError(f"“{text}” is not a measure. The measures: {', '.join(MEASURES)}")
        if parts[-1] not in MEASURES[name][1]:
            allowed = ", ".join(MEASURES[name][1]) or "nothing"
            raise ValueError(f"{name} cannot be narrowed by “{parts[-1]}”; it takes {allowed}")
        return cls(name, parts[-1])

    def __str__(self) -> str:
        return f"{self.name} {self.only}".strip()

    def in_words(self) -> str:
        return MEASURES[self.name][0] + (f" ({self.only})" if self.only else "")


NO_POWERS = Powers()


def place_name(location: str) -> str:
    """A location as it reads after "at"."""
    name = location.capitalize()
    if location in BENCHES:
        return f"the {name} Bench"
    return name if location in ("perform", "repair") else f"the {name}"
