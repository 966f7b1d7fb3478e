"""What a card does, as a phrase: `if brown high, pay 1 worker, 2 points per noble`."""

import re
from difflib import get_close_matches
from typing import Literal, Self, cast, get_args

from rehearsal_engine.bruges.model.effect_text import measure_text, with_trigger
from rehearsal_engine.bruges.model.vocabulary import ACTIONS, COLOURS, GROUPS
from rehearsal_engine.core.content import TextValue
from rehearsal_engine.core.words import listed

_Extra = Literal["extra-cards", "extra-workers", "extra-guilders"]
_Cheap = Literal["cheap-canals", "cheap-persons", "cheap-reputation"]
Lasting = Literal[_Extra, _Cheap, "any-threat", "any-canal", "any-house", "ties"]
Verb = (
    Literal["guilders", "points", "workers", "coloured-workers", "reputation", "draw", "sift"]
    | Literal["play", "calm", "calm-colour", "dig", "houses", "swap", "understudy", "donate"]
    | Literal["steal-workers", "steal-guilders", "rivals-points", "rivals-guilders"]
    | Literal["rivals-workers", "rivals-canal", "rivals-person", "rivals-house", "rivals-threat"]
    | Literal["nothing", "no-effect", "shield", "join", Lasting]
)
Power = (
    Literal["shield blue", "shield brown", "shield purple", "shield red", "shield yellow"]
    | Literal["when workers", "when guilders", "when threat", "when canal", "when house"]
    | Literal["when recruit", "when reputation", Lasting]
)
"""A key of `Player.powers`."""

_WORDING: dict[Verb, tuple[str, str]] = {
    "guilders": ("N guilders", "take {n} guilder{s}"),
    "points": ("N points", "score {n} point{s}"),
    "workers": ("N workers", "take {n} worker{s} of any colour"),
    "coloured-workers": ("N COLOUR workers", "take {n} {colour} worker{s}"),
    "reputation": ("N reputation", "climb {n} reputation step{s} for nothing"),
    "draw": ("draw N", "draw {n} card{s}"),
    "sift": ("draw and discard N", "draw {n} card{s}, then discard {n}"),
    "play": ("play a card", "play an extra card"),
    "calm": ("return N threats", "return {n} threat{s} and score {them}"),
    "calm-colour": ("return N COLOUR threats", "return {n} {colour} threat{s} and score {them}"),
    "dig": ("canal at N times cost", "build a canal space without a card, {at_cost}"),
    "houses": ("build N houses", "draw {n} card{s} and build {them} as {free_houses}"),
    "swap": ("swap workers", "swap any of your workers for other colours"),
    "understudy": (
        "use another person",
        "use another worker-icon person without paying their worker",
    ),
    "donate": ("buy up to N points", "pay up to {n} guilder{s} for 1 point each"),
    "steal-workers": ("steal N workers", "take {n} worker{s} from each rival"),
    "steal-guilders": ("steal N guilders", "take {n} guilder{s} from each rival"),
    "rivals-points": ("rivals lose N points", "each rival loses {n} point{s}"),
    "rivals-guilders": ("rivals lose N guilders", "each rival loses {n} guilder{s}"),
    "rivals-workers": ("rivals lose N workers", "each rival loses {n} worker{s}"),
    "rivals-canal": ("rivals lose a canal", "each rival loses a canal token"),
    "rivals-person": ("rivals lose a person", "each rival loses a person"),
    "rivals-house": ("rivals lose a house", "each rival loses a house"),
    "rivals-threat": ("rivals take a COLOUR threat", "each rival takes a {colour} threat"),
    "nothing": ("nothing", "nothing that the app tracks"),
    "no-effect": ("no effect", "no effect"),
    "extra-cards": ("N extra cards", "fill your hand with {n} more card{s}"),
    "extra-workers": ("N extra workers", "taking workers brings {n} more"),
    "extra-guilders": ("N extra guilders", "taking guilders brings {n} more"),
    "cheap-canals": ("canals cost N less", "canal spaces cost {n} less"),
    "cheap-persons": ("persons cost N less", "recruiting costs {n} less"),
    "cheap-reputation": ("reputation costs N less", "a reputation step costs {n} less"),
    "any-threat": ("any card for threats", "any card returns a threat of any colour"),
    "any-canal": ("any card for canals", "any card builds a canal space of any colour"),
    "any-house": ("any worker for houses", "any worker builds a house of any colour"),
    "ties": ("win ties", "a tie for the lead wins you a majority"),
    "shield": ("no COLOUR threats", "you take no {colour} threats"),
    "join": ("join N groups", "also counts as a member of the {n} other group{s} best for you"),
}
"""By verb: the phrase that content writes, and the sentence that a player reads."""

PHRASES = {verb: phrase for verb, (phrase, _) in _WORDING.items()}
POWERS = {verb: PHRASES[verb] for verb in PHRASES if verb in (*get_args(Lasting), "shield")}
"""What holds for as long as the person is in play."""
DEEDS = {verb: PHRASES[verb] for verb in PHRASES if verb not in (*POWERS, "join")}
"""What happens at one moment."""
COUNTABLE: tuple[Verb, ...] = ("guilders", "points", "workers", "coloured-workers")
"""The verbs that may end in `per`."""
TRIGGERS = (*ACTIONS, "reputation")
COSTS = ("guilder", "worker", "card", "point")
MEASURES = (
    *("person", "house", "empty house", "house colour", "canal", "statue", "reputation"),
    *("majority", "worker", "guilder", "threat", "group", "laurel", "pet"),
    *GROUPS,
    *(f"{colour} {thing}" for thing in ("house", "person", "pip") for colour in COLOURS),
)
_MEASURES_BY_WORDING = {
    wording.replace("person", person): measure
    for measure in MEASURES
    for wording in (measure, f"{measure}s", measure_text(measure), measure_text(measure, many=True))
    for person in ("person", "people")
} | {"majorities": "majority", "churches": "church"}
LIMIT = 20
_EVERYDAY = {
    r"\.$| of any colou?r| you have| of yours": "",
    r"(^|, ?)(?:take|gain|get|score) (?=\d)": r"\1",
    r"\b(?:vp|victory point)(s?)\b": r"point\1",
    r"\b(draw \d+) cards?$": r"\1",
    r"^none$": "no effect",
}
"""How cards put things, and what each comes to in a phrase."""


def _plain(text: str) -> str:
    text = " ".join(text.casefold().split())
    for wording, meaning in _EVERYDAY.items():
        text = re.sub(wording, meaning, text)
    return text


def _shape(words: list[str]) -> tuple[str, ...]:
    """The words with numbers and colours blanked, and plurals made singular."""
    return tuple(
        "N" if word.isdecimal() else "COLOUR" if word in COLOURS else word.removesuffix("s")
        for word in words
    )


_VERBS = {_shape(phrase.split()): verb for verb, phrase in PHRASES.items()}


def _number(words: list[str], least: int = 1) -> int:
    digits = next((word for word in words if word.isdecimal()), "1")
    if len(digits) > 2 or not least <= int(digits) <= LIMIT:
        raise ValueError(f"{digits} is out of range: use {least} to {LIMIT}")
    return int(digits)


def _unknown(kind: str, words: list[str], known: list[str]) -> ValueError:
    text = " ".join(words)
    close = get_close_matches(text, known, n=3, cutoff=0.4) or known[:3]
    return ValueError(f"“{text}” is not {kind}. Try {listed((f'“{c}”' for c in close), 'or')}")


class Effect(TextValue):
    example = "2 guilders per yellow house"

    def __init__(self, text: str) -> None:
        *clauses, deed = (part.split() for part in _plain(text).split(","))
        self.text = ", ".join(" ".join(words) for words in (*clauses, deed))
        self.trigger = self.die = self.cost = self.measure = ""
        self.high = False
        self.cost_amount = 0
        self.per = 1
        for clause in clauses:
            self._read_clause(clause)
        if "per" in deed:
            at = deed.index("per")
            deed, measure = deed[:at], deed[at + 1 :]
            self._read_measure(measure)
        if _shape(deed) not in _VERBS:
            raise _unknown("an effect", deed, list(PHRASES.values()))
        self.verb = _VERBS[_shape(deed)]
        self.sentence = _WORDING[self.verb][1]
        self.amount = _number(deed, least=0 if self.verb == "dig" else 1)
        self.colour = next((word for word in deed if word in COLOURS), "")
        self.power = cast("Power | Literal['']", self._power())
        """The key this effect adds to its owner's powers, if it is a lasting one."""
        if self.measure and self.verb not in COUNTABLE:
            raise ValueError("only guilders, points and workers can be followed by “per”")
        if clauses and self.verb not in DEEDS:
            raise ValueError(f"“{' '.join(deed)}” always holds, so it takes no when, if or pay")

    def _read_clause(self, words: list[str]) -> None:
        match words:
            case ["when", trigger] if trigger in TRIGGERS and not self.trigger:
                self.trigger = trigger
            case ["if", colour, "high" | "low" as level] if colour in COLOURS and not self.die:
                self.die, self.high = colour, level == "high"
            case ["pay", n, _] if n.isdecimal() and _shape(words)[2] in COSTS and not self.cost:
                self.cost, self.cost_amount = _shape(words)[2], _number(words)
            case _:
                known = [f"when {each}" for each in TRIGGERS] + [f"pay 1 {each}" for each in COSTS]
                raise _unknown("a new condition", words, [*known, "if red high", "if blue low"])

    def _read_measure(self, words: list[str]) -> None:
        self.per = _number(words[:1])
        words = words[1:] if words and words[0].isdecimal() else words
        self.measure = _MEASURES_BY_WORDING.get(" ".join(words), "")
        if not self.measure:
            raise _unknown("something to count", words, list(MEASURES))

    def _power(self) -> str:
        if self.trigger:
            return f"when {self.trigger}"
        return f"{self.verb} {self.colour}".strip() if self.verb in POWERS else ""

    @property
    def harms(self) -> bool:
        """Whether the deed is done to each rival."""
        return self.verb.startswith(("rivals", "steal"))

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls(text)

    def in_words(self) -> str:
        return with_trigger(self)

    def __str__(self) -> str:
        return self.text


def misfit(icon: str, effect: Effect) -> str:
    """Why a card with `icon` cannot have `effect`; empty if it can."""
    if icon == "laurel":
        plain = not (effect.trigger or effect.die or effect.cost)
        if not plain or effect.verb not in ("points", "join", "nothing", "no-effect"):
            return "a laurel scores at the end, so its effect is like “2 points per noble”"
    elif effect.power:
        if icon != "infinity":
            return f"“{effect}” lasts, so it needs the infinity icon"
    elif effect.verb not in DEEDS:
        return f"“{effect}” counts at the end, so it needs the laurel icon"
    return ""
