"""The small vocabulary that cards are written in: needs, powers and measures."""

import re
from functools import lru_cache
from typing import Literal, Self, get_args

from rehearsal_engine.core.content import TextValue
from rehearsal_engine.core.content.problems import nearest, suggest
from rehearsal_engine.core.words import fold
from rehearsal_engine.luthier.model.wording import gist, narrowed, plain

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
MOST_PRIMARIES = 3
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

Figure = Literal["skill", "discount", "prestige", "repeats", "total"]
POWER_AT: dict[tuple[str, Figure], Power] = {
    **{(place, "skill"): power for place, power in SKILL_POWERS.items()},
    ("roughing", "discount"): "rough_discount",
    ("finishing", "discount"): "finish_discount",
    ("repair", "discount"): "repair_discount",
    ("finishing", "prestige"): "instrument_prestige",
    ("perform", "prestige"): "performance_prestige",
    ("repair", "prestige"): "repair_prestige",
    ("roughing", "repeats"): "rough_extra",
    ("finishing", "repeats"): "finish_extra",
    ("perform", "total"): "perform_bonus",
    ("perform", "repeats"): "rerolls",
}
"""The power that changes each figure of a location's action."""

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
MOST_LEVELS = ("behind", "tied or ahead", "ahead alone")
"""How each count of a measure with `most` reads."""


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

    @classmethod
    def phrases(cls) -> tuple[str, ...]:
        return (*FAMILIES, *ERAS, cls.example)

    def __str__(self) -> str:
        return " or ".join(self.tags)


class TextField(str, TextValue):
    """A value that programs may also compare with plain text."""

    __slots__ = ()

    def __str__(self) -> str:
        return str.__str__(self)


class Primary(TextField):
    """The instruments that a patron wants: `and` lies between instruments, `or` within one."""

    __slots__ = ()
    example = "strings or winds"

    @classmethod
    def from_text(cls, text: str) -> Self:
        wanted = []
        for part in re.split(r"[+&]|\band\b|,(?!.*\bor\b)", plain(text)):
            count, _, rest = part.strip().partition(" ")
            times, part = (int(count), rest) if re.fullmatch(r"\d\d?", count) else (1, part)
            options = filter(str.strip, re.split(r"[/,]|\bor\b", part))
            wanted += [" or ".join(dict.fromkeys(map(_family, options)))] * times
        if not all(wanted) or not 1 <= len(wanted) <= MOST_PRIMARIES:
            raise ValueError(f"a primary requirement is 1 to {MOST_PRIMARIES} instruments")
        return cls(" and ".join(wanted))

    @classmethod
    def phrases(cls) -> tuple[str, ...]:
        return (*FAMILIES, cls.example, "strings and winds", "2 strings", "any instrument")

    def in_words(self) -> str:
        needs = primary_needs(self)
        return f"{len(needs)} instruments: {', and '.join(map(str, needs))}" if needs[1:] else self


def _family(text: str) -> str:
    terms = tuple(term for term in gist(text) if term not in ("instrument", "either", "1"))
    if not terms and re.search(r"\bany\b|instrument", text):
        return " or ".join(FAMILIES)
    rest, family = narrowed(terms, FAMILIES)
    if rest or not family:
        raise ValueError(f"“{text.strip()}” is not a family. {suggest(text.strip(), FAMILIES)}")
    return family


@lru_cache(maxsize=256)
def primary_needs(primary: str) -> tuple[Need, ...]:
    """One for each instrument of a `Primary`."""
    return tuple(Need(tuple(each.split(" or "))) for each in primary.split(" and "))


@lru_cache(maxsize=256)
def families_of(primary: str) -> tuple[str, ...]:
    """Every family that a `Primary` names."""
    return tuple(dict.fromkeys(tag for need in primary_needs(primary) for tag in need.tags))


class Measure(TextValue):
    """With `most`, it counts 2 for having the most alone, 1 for sharing the most, or else 0."""

    __slots__ = ("most", "name", "only")
    example = "instruments strings"

    def __init__(self, name: str, only: str = "", most: bool = False) -> None:
        self.name, self.only, self.most = name, only, most

    @classmethod
    def from_text(cls, text: str) -> Self:
        terms, most = narrowed(gist(re.sub(r"(?i)\bhaving\b", "", text)), ("most",))
        for name, (words, allowed) in MEASURES.items():
            for rest, only in ((terms, ""), narrowed(terms, allowed)):
                if rest in (gist(name), gist(words)):
                    return cls(name, only, bool(most))
        *first, last = fold(text).replace("_", " ").split() or [""]
        if (name := "_".join(first)) in MEASURES:
            choices = ", ".join(MEASURES[name][1]) or "nothing"
            raise ValueError(f"{name} cannot be narrowed by “{last}”; it takes {choices}")
        hint = nearest(text, cls.phrases()) or f"The measures: {', '.join(MEASURES)}"
        raise ValueError(f"“{text}” is not a measure. {hint}")

    @classmethod
    def phrases(cls) -> tuple[str, ...]:
        counted = [
            cls(name, only).in_words()
            for name, (_, allowed) in MEASURES.items()
            for only in ("", *allowed[:1])
        ]
        return (*counted, "most First Chairs", "most strings instruments")

    def __str__(self) -> str:
        return f"{'most ' * self.most}{self.name} {self.only}".strip()

    def in_words(self) -> str:
        only = f" ({self.only})" if self.only else ""
        return f"{'the most ' * self.most}{MEASURES[self.name][0]}{only}"


def place_name(location: str) -> str:
    """A location as it reads after "at"."""
    name = location.capitalize()
    if location in BENCHES:
        return f"the {name} Bench"
    return name if location in ("perform", "repair") else f"the {name}"
