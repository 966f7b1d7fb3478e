"""What a card does for its owner, read from the card's own words.

A *power* changes a figure of the rules, and equal powers add up. An *ability* pays goods at a
*moment* of play. What fits neither is kept as text, for the player to apply by hand.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple, Self

from rehearsal_engine.core.content import TextValue
from rehearsal_engine.core.content.problems import nearest, quoted
from rehearsal_engine.core.words import fold
from rehearsal_engine.luthier.model.goods import KINDS, NOTHING, Goods, Price
from rehearsal_engine.luthier.model.vocabulary import (
    ERAS,
    FAMILIES,
    LOCATIONS,
    PATRON_TYPES,
    POWERS,
    SKILL_POWERS,
    Power,
    TextField,
    place_name,
)
from rehearsal_engine.luthier.model.wording import Gist, gist, narrowed, plain

BY_HAND = "by hand"
"""Marks free text. Without it, words that are not understood are an error."""
TURN = "turn"
"""The moment of an ability that its owner uses at will, on a turn in Resolution."""
THIS_WORKER = "this"


class Moment(NamedTuple):
    words: str
    """`{}` is where a narrowing word goes."""
    others: str = ""
    """Other wordings, with `|` between them."""
    narrowed_by: tuple[str, ...] = ()
    limit: str = ""
    """For what a player could do again and again."""


_MADE, _GUESTS = (*FAMILIES, "rare"), PATRON_TYPES + ERAS
MOMENTS: dict[str, Moment] = {
    "gained": Moment("at once", "immediately|when completed|during setup|start game"),
    "round": Moment("at the start of each round", "each round|beginning of round"),
    "round_end": Moment("at the end of each round"),
    "patron": Moment("whenever you take a {} patron", "new patron|seat patron", _GUESTS),
    "instrument": Moment("whenever you take a {} instrument card", "", _MADE),
    "performed": Moment(
        "whenever you play a {} performance", "perform|give performance|complete performance", ERAS
    ),
    "top": Moment("whenever you reach the top level of a {} performance", "top performance", ERAS),
    "repaired": Moment(
        "whenever you complete a {} repair", "repair|repair instrument|make repair", FAMILIES
    ),
    "roughed": Moment(
        "whenever you rough out a {} instrument", "rough|rough out|rough instrument", _MADE
    ),
    "finished": Moment("whenever you finish a {} instrument", "finish|complete instrument", _MADE),
    "completed": Moment(
        "whenever you complete a {} patron", "satisfy patron|fulfil patron|fulfill patron", _GUESTS
    ),
    "chair": Moment(
        "whenever you take a {} First Chair", "claim first chair|win first chair", FAMILIES + ERAS
    ),
    "award": Moment("whenever you claim an award", "award"),
    "step": Moment(
        "whenever you take a {} track step",
        "step|advance track|move track",
        ("performance", "craft", "reputation"),
    ),
    "market": Moment("whenever you visit the market", "market|go market"),
    "buy": Moment("whenever you buy materials", "buy|buy market", limit="round"),
    "sell": Moment("whenever you sell materials", "sell|sell market", limit="round"),
    "hire": Moment("whenever you hire an apprentice", "hire", limit="round"),
    **{
        place: Moment(
            f"whenever you place a worker at {place_name(place)}",
            "|".join(
                f"{verb} {place}{bench}"
                for verb in ("place", "place worker", "send worker", "visit", "resolve", "action")
                for bench in ("", " bench")
            ),
        )
        for place in LOCATIONS
    },
    TURN: Moment("", "on your turn|during your turn|during resolution"),
}
_OTHER_WORDS: dict[Power, str] = {
    "perform_bonus": "performance total|performance roll|performance bonus",
    "rerolls": "reroll die|reroll",
    "black_dice": "black die|roll black die|replace white die black die",
    "purple_die": "purple die|roll purple die",
    "rough_extra": "rough more instrument|rough out more instrument",
    "finish_extra": "finish more instrument",
    "rough_discount": "rough cost less|rough instrument cost material less",
    "finish_discount": "finish cost less|finish instrument cost material less",
    "repair_discount": "repair cost less",
    "tier_discount": "tier cost $ less|tier fee cost $ less",
    "hire_discount": "hire apprentice cost $ less",
    "storage": "storage|increase storage by|storage space|storage holds more material",
    "royal_access": "royal patron",
    "instrument_prestige": "prestige finish",
    **{power: f"worker skill {place}|skill {place} bench" for place, power in SKILL_POWERS.items()},
    "income_money": "$ start round",
}
_ONE_OR_SEVERAL = re.compile(r"\[(.*?)/(.*?)]")
_NAMED = re.compile(r"([a-z_ ]+?) ?\+?(\d{1,2})?")
_LIMIT = re.compile(r"\b(?:once|1 time) (?:per|a|each|every|in each) (round|game)\b")
_PAY, _GAIN = "pay|spend|discard|exchange|trade|convert", "gain|get|take|receive|score|draw"
_EFFECT = re.compile(
    rf"(?:you )?(?:may |can )?(?:(?:{_PAY}) (?P<price>.+?),? "
    rf"(?:(?:to |and |then )?(?=(?:{_GAIN}) )|for |into |to ))?(?P<gain>.+)"
)
_THIS_WORKER = re.compile(
    r"when(?:ever)? (?:this (?:worker|specialist) is |your worker ([1-9]) is )?"
    r"(?:placed|sent|revealed|resolved) (.+)"
)
_WHEN = re.compile(r"(?:when|whenever|each|every|after|upon|at|on|during|immediately|start|end)\b")
_MARK = re.compile(rf"(?:^|(?<=[;,.]))\s*(?:{BY_HAND}\b\s*[:,-]?|text\s*:)\s*", re.IGNORECASE)
_LONGEST = 12
"""The most commas and “and”s within one ability."""
_MOMENT_WORDS = 16


class Ability(NamedTuple):
    moment: str
    """A key of `MOMENTS`, or `BY_HAND`."""
    gain: Goods = NOTHING
    price: Goods = NOTHING
    only: str = ""
    """A family, era, type or track; at a location, `THIS_WORKER` or a worker's number."""
    limit: str = ""
    """Once per `round` or `game`."""
    text: str = ""

    def __str__(self) -> str:
        if self.moment == BY_HAND:
            return f"{BY_HAND}: {self.text}"
        limit = f"once per {self.limit}" if self.limit else ""
        return ", ".join(filter(None, (limit, self._when(), self.effect())))

    def effect(self) -> str:
        return f"pay {self.price} to gain {self.gain}" if self.price else f"gain {self.gain}"

    def _when(self) -> str:
        if self.moment in LOCATIONS and self.only:
            who = "" if self.only == THIS_WORKER else f"your worker {self.only} is "
            return f"when {who}placed at {place_name(self.moment)}"
        only = self.only if self.only in (*FAMILIES, *PATRON_TYPES, "rare") else self.only.title()
        words = " ".join(MOMENTS[self.moment].words.format(only).split())
        return words.replace(" a instrument", " an instrument")


class Powers(TextValue):
    __slots__ = ("abilities", "items")
    example = "whenever you repair, gain 1 wood"

    def __init__(
        self, items: tuple[tuple[Power, int], ...] = (), abilities: tuple[Ability, ...] = ()
    ) -> None:
        self.items, self.abilities = items, abilities

    @classmethod
    def from_text(cls, text: str) -> Self:
        worded, *free = _MARK.split(text)
        clauses = re.split(r";|\. ", fold(worded))
        parts = [part for clause in clauses for part in _parts(clause.strip(" ,"))]
        items = [part for part in parts if not isinstance(part, Ability)]
        abilities = [part for part in parts if isinstance(part, Ability)]
        return cls(tuple(items), (*abilities, *map(_by_hand, free)))

    @classmethod
    def phrases(cls) -> tuple[str, ...]:
        wood = Goods.from_text("1 wood")
        moments = [name for name in MOMENTS if name != TURN]
        return (
            "whenever you repair, gain 1 wood",
            *(str(Ability(name, wood, limit=MOMENTS[name].limit)) for name in moments),
            "whenever you finish a strings instrument, gain $2 or 1 inspiration",
            "whenever you play a Baroque performance, pay $2 to gain 1 prestige",
            "when placed at the Guild, gain 2 wood",
            "once per round, pay 1 wood to gain 1 animal",
            "once per game, draw an instrument card",
            *(_power_in_words(name, 1) for name in POWERS),
            f"{BY_HAND}, anything else that the card says",
        )

    def __str__(self) -> str:
        named = ", ".join(f"{name} {count}" for name, count in self.items)
        return "; ".join(filter(None, (named, *map(str, self.abilities))))

    def __bool__(self) -> bool:
        return bool(self.items or self.abilities)

    def in_words(self) -> str:
        powers = (_power_in_words(name, count) for name, count in self.items)
        return "; ".join((*powers, *map(str, self.abilities)))


NO_POWERS = Powers()


@lru_cache(maxsize=1024)
def ability_of(text: str) -> Ability:
    """An ability as a player's state holds it: `str(ability)`."""
    return Powers.from_text(text).abilities[0]


@lru_cache(maxsize=256)
def _power_in_words(name: Power, count: int) -> str:
    return _ONE_OR_SEVERAL.sub(r"\1" if count == 1 else r"\2", POWERS[name].format(n=count))


def _by_hand(text: str) -> Ability:
    if not (words := " ".join(text.split()).strip(" ,;")):
        raise ValueError(f"put the card's words after “{BY_HAND}”")
    return Ability(BY_HAND, text=words)


def _parts(clause: str) -> Iterator[tuple[Power, int] | Ability]:
    """A comma or “and” may lie within an ability or between two, so the longest reading wins."""
    if all(_named(plain(each)) for each in clause.split(",")):
        yield from filter(None, (_named(plain(each)) for each in clause.split(",")))
        return
    pieces = re.split(r"(,| and )", clause)
    while pieces:
        for end in range(min(len(pieces), 2 * _LONGEST + 1), 0, -2):
            head = plain("".join(pieces[:end])).strip(" ,")
            if part := _power(head) or _ability(head):
                yield part
                break
        else:
            if head:
                raise ValueError(_not_understood("".join(pieces).strip()))
        pieces = pieces[end + 1 :]


def _named(text: str) -> tuple[Power, int] | None:
    """A power by its name, as in `storage 2`."""
    named = _NAMED.fullmatch(text)
    if named and (name := named[1].replace(" ", "_")) in POWERS:
        return name, int(named[2] or 1)
    return None


def _power(text: str) -> tuple[Power, int] | None:
    if named := _named(text):
        return named
    numbers = re.findall(r"\d+", re.sub(r"in 1 action|white 1|1 white", "", text))
    count = int(numbers[0][:3]) if numbers else 1
    power = _power_gists().get(_without_numbers(text))
    if (
        power is None
        or count > 99
        or numbers[1:]
        or "_" in text
        or (power == "perform_bonus" and not numbers)
    ):
        return None
    return power, count


def _without_numbers(text: str) -> Gist:
    return tuple(term for term in gist(text) if not term.isdigit())


@cache
def _power_gists() -> dict[Gist, Power]:
    found = {}
    for name in POWERS:
        wordings = [_power_in_words(name, 1), _power_in_words(name, 2)]
        wordings += _OTHER_WORDS.get(name, "").split("|")
        for words in filter(None, wordings):
            found[_without_numbers(words)] = name
    return found


def _ability(text: str) -> tuple[Power, int] | Ability | None:
    """The moment may stand before the effect or after it, and takes all the words that it can."""
    limit = _LIMIT.search(text)
    words = _LIMIT.sub("", text).replace("()", "").replace(":", ",").split()
    for size in range(min(len(words), _MOMENT_WORDS), -1, -1):
        cut = len(words) - size
        for halves in ((words[:size], words[size:]), (words[cut:], words[:cut])):
            when, effect = (" ".join(half).strip(" ,") for half in halves)
            if "," not in when and (moment := _moment(when)) and (goods := _effect(effect)):
                name, only = moment
                most = limit[1] if limit else MOMENTS[name].limit
                if name == TURN and not most:
                    continue  # Without a limit it could be used for ever.
                ability = Ability(name, *goods, only, most)
                return _power(plain(str(ability))) or ability
    return None


def _effect(text: str) -> tuple[Goods, Goods] | None:
    """What is gained, and its price."""
    found = _EFFECT.fullmatch(text)
    verb = re.search(rf"\b(?:{_GAIN})\b", found["gain"]) if found else None
    if found is None or (verb and verb.start()):
        return None  # What stands before “gain” is a condition, not a reward.
    try:
        gain, price = Goods.from_text(found["gain"]), Price.from_text(found["price"] or "")
    except ValueError:
        return None
    return (gain, price or NOTHING) if gain else None


def _moment(text: str) -> tuple[str, str] | None:
    if worker := _THIS_WORKER.fullmatch(text):
        place = _moment_gists().get(gist(f"place {worker[2]}"))
        return (place, worker[1] or THIS_WORKER) if place in LOCATIONS else None
    if not _WHEN.match(text):
        return None if text else (TURN, "")
    terms, known = gist(re.sub(r"^(?:after|upon) ", "", text)), _moment_gists()
    if terms in known:
        return (known[terms], "") if terms else None
    for name, moment in MOMENTS.items():
        rest, only = narrowed(terms, moment.narrowed_by)
        if known.get(rest) == name:
            return name, only
    return None


@cache
def _moment_gists() -> dict[Gist, str]:
    return {
        gist(words): name
        for name, moment in MOMENTS.items()
        for words in (moment.words.format(""), *filter(None, moment.others.split("|")))
    }


def _not_understood(text: str) -> str:
    known = f"{' '.join((*Powers.phrases(), *KINDS, *FAMILIES, *ERAS, *PATRON_TYPES))} spend"
    spellings = {*re.findall(r"[a-z]{3,}", fold(known)), *POWERS}
    strange = (word for word in re.findall(r"[a-z_]{3,}", text) if word not in spellings)
    mended = text
    for word in strange:
        if close := get_close_matches(word, spellings, n=1, cutoff=0.75):
            mended = mended.replace(word, close[0])
    alike = get_close_matches(text, Powers.phrases(), n=1, cutoff=0.7)
    hint = f"The nearest wording is “{alike[0]}”." if alike else ""
    if mended != text and (_power(plain(mended)) or _ability(plain(mended))):
        hint = f"Did you mean “{mended}”?"
    elif _effect(plain(text)):
        hint = "Say when, such as “once per round” or “whenever you repair”."
    advice = f"To keep it as text and apply it yourself, begin it with “{BY_HAND}”"
    return " ".join(filter(None, (f"{quoted(text)} is not a known power.", hint, advice)))


_PERKS = {
    "double_space": "your first patron's space pays double",
    "market_visit": "visit the market during setup",
    "start_finishing": "your first instrument starts on the Finishing Bench",
    **{
        place: f"take a {place.capitalize()} action during setup"
        for place in ("salon", "guild", "perform", "repair", "roughing")
    },
}
_OTHER_PERKS = {
    "market_visit": "market|go market|market action",
    "salon": "patron|second patron|more patron",
    "perform": "perform|play performance",
    "repair": "repair|complete repair",
    "roughing": "rough instrument|rough out instrument",
}


class Perk(TextField):
    """A family's opening action: a name of `_PERKS`, goods to gain, or free text."""

    __slots__ = ()
    example = "take a Guild action during setup"

    @classmethod
    def from_text(cls, text: str) -> Self:
        if marked := _MARK.match(text):
            return cls(_by_hand(text[marked.end() :]))
        words = re.sub(r",? ?\b(?:during|in|at|after) set ?-?up\b,?", "", plain(text)).strip()
        with suppress(ValueError):
            if goods := Goods.from_text(words):
                return cls(f"gain {goods}")
        for name, wording in _PERKS.items():
            others = _OTHER_PERKS.get(name, name).split("|")
            wordings = (name, wording.removesuffix(" during setup"), *others)
            if gist(words) in map(gist, wordings):
                return cls(name)
        hint = nearest(text, (*_PERKS, *cls.phrases()))
        advice = f"To keep it as text, begin it with “{BY_HAND}”"
        cause = f"{quoted(text)} is not a known opening action."
        raise ValueError(" ".join(filter(None, (cause, hint, advice))))

    @classmethod
    def phrases(cls) -> tuple[str, ...]:
        return (*_PERKS.values(), "draw 2 instrument cards", f"{BY_HAND}, anything else")

    def in_words(self) -> str:
        return f"{self} during setup" if self.startswith("gain") else _PERKS.get(self, str(self))

    def powers(self) -> Powers:
        """The goods or the free text, as an ability."""
        if self in _PERKS:
            return NO_POWERS
        return Powers.from_text(self if self.startswith(BY_HAND) else f"at once, {self}")
