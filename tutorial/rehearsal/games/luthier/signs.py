"""Luthier's colours and short forms."""

import re
from functools import lru_cache
from typing import cast

from rehearsal.scene import Line, Span, chip, joined, line
from rehearsal_engine.core.content.stand_ins import SEE_CARD
from rehearsal_engine.core.words import counted, listed
from rehearsal_engine.luthier.model.view_types import LuthierView, WorkerView

TONES = {
    "strings": "orange",
    "winds": "teal",
    "percussion": "pink",
    "keyboard": "purple",
    "baroque": "yellow",
    "classical": "blue",
    "romantic": "red",
    "animal": "pink",
    "wood": "brown",
    "metal": "grey",
    "inspiration": "teal",
    "apprentice": "green",
    "apprentices": "green",
}
_SHORT = {
    "animal": "A",
    "wood": "W",
    "metal": "M",
    "inspiration": " insp",
    "apprentice": " appr",
    "apprentices": " appr",
    "material": " any",
    "materials": " any",
    "instrument card": " card",
    "instrument cards": " cards",
}
_AMOUNT = re.compile(r"(?:any )?(\d+) (.+)")


@lru_cache(maxsize=1024)
def stars(prestige: int | str) -> Span:
    return Span(f"★{prestige}", "gold strong", f"{prestige} prestige")


@lru_cache(maxsize=1024)
def goods(text: str, brief: bool = False) -> Line:
    """`1 animal, 3 wood` in its colours; briefly, `1A 3W`."""
    sure, _, choice = text.partition("either ") if "either " in text else ("", "", text)
    if " or " not in choice:
        return joined(_amount(part, brief) for part in text.split(", "))
    sides = (goods(side.replace(" and ", ", "), brief) for side in choice.split(" or "))
    either = joined(sides, "/" if brief else " or ", " or ")
    if not sure:
        return either
    return joined((goods(sure.removesuffix(", and "), brief), either), " + ", ", and ")


def unknown(brief: bool) -> Span:
    """In place of a value that only the real card has."""
    return Span("?" if brief else SEE_CARD, "soft", SEE_CARD)


def _amount(text: str, brief: bool) -> Span:
    if text == SEE_CARD:
        return unknown(brief)
    found = _AMOUNT.fullmatch(text)
    if found is None:
        return Span(text, "gold" if text.startswith("$") else "soft")
    count, kind = found.groups()
    if kind == "prestige":
        return stars(count)
    shown = count + _SHORT[kind] if brief and kind in _SHORT else text
    return Span(shown, TONES.get(kind, ""), text)


@lru_cache(maxsize=1024)
def tag(name: str, brief: bool = False) -> Span:
    """A family or an era."""
    if name == SEE_CARD:
        return unknown(brief)
    return Span((name[:3] if brief else name).capitalize(), TONES.get(name, ""), name)


@lru_cache(maxsize=1024)
def need(text: str, brief: bool = False) -> Line:
    """By ear, “either” marks where a choice begins in a list of requirements."""
    first, *others = (tag(name, brief) for name in text.split(" or "))
    first = first._replace(say=f"either {first.say}") if others else first
    return joined((first, *others), "/" if brief else " or ", " or ")


@lru_cache(maxsize=1024)
def label(text: str) -> Span:
    return Span(f"{text} ", "soft")


def part_of(view: LuthierView, *cards: str) -> LuthierView:
    """Who plays, and the faces of `cards`: the same for every seat that may see them."""
    faces = {card: view["table"]["cards"][card] for card in cards if card}
    part = {"names": view["names"], "people": view["people"], "table": {"cards": faces}}
    return cast(LuthierView, part)


def initial(view: LuthierView, seat: str) -> str:
    """Of the seat's colour, since two people may share one."""
    return seat[0].upper() if seat in view["people"] else "AI"


def worker_chip(view: LuthierView, worker: WorkerView) -> Span:
    """`B5+1` is Blue's worker 5 with an apprentice. A face-down number shows as `?`."""
    seat, number, extra = worker["seat"], worker["number"], worker["apprentices"]
    text = f"{initial(view, seat)}{number or '?'}{f'+{extra}' if extra else ''}"
    said = f"{view['names'][seat]}'s {f'worker {number}' if number else 'face-down worker'}"
    return chip(text, seat, said + (f" with {counted(extra, 'apprentice')}" if extra else ""))


def workers_at(view: LuthierView, *locations: str, seat: str = "") -> Line:
    placed = (*view["table"]["opened"], *view["table"]["workers"])
    here = (w for w in placed if w["location"] in locations and seat in ("", w["seat"]))
    return joined(worker_chip(view, worker) for worker in here)


def to_place(seat: str, numbers: list[str]) -> Line:
    """The workers that a seat has still to place; `?` where the number is hidden."""
    if not numbers:
        return ()
    known = f": {listed(numbers)}" if "?" not in numbers else ""
    return line(chip("·".join(numbers), seat, f"{counted(len(numbers), 'worker')} to place{known}"))


def bonuses(view: LuthierView, location: str) -> Line:
    found = ((b["skill"], b["text"]) for b in view["table"]["locations"][location]["bonuses"])
    parts = (line(Span(f"{at}+: ", "gold", f"at skill {at}, "), text) for at, text in found)
    return joined(parts, "  ", "; ")


def pips(filled: int, total: int, tone: str = "gold") -> Line:
    said = f"{filled} of {total}"
    return line(Span("●" * filled, tone, said), Span("○" * (total - filled), "soft", ""))
