"""Bruges's signs and short forms. A colour is always named or lettered as well as painted."""

from collections.abc import Iterable, Mapping

from rehearsal.scene import Line, Span, chip, joined, line, shown
from rehearsal.scene.spans import Part
from rehearsal_engine.bruges.model.view_types import BackView, BrugesView, PlayerView
from rehearsal_engine.core.words import counted

AI = "ai"
LETTERS = {"blue": "Bl", "brown": "Br", "purple": "P", "red": "R", "yellow": "Y"}
NAME = 7
"""The cells that a seat's name gets in a table."""


def soft(text: str, say: str | None = None) -> Span:
    return Span(text, "soft", say)


def stars(points: int) -> Span:
    return Span(f"★{points}", "gold strong", counted(points, "point"))


def guilders(count: int) -> Span:
    return Span(f"ƒ{count}", "gold", counted(count, "guilder"))


def forecast(player: PlayerView) -> Span:
    """The score if the game ended now."""
    return stars(sum(player["forecast"].values()))


def colour(name: str) -> Span:
    return Span(name, f"{name} strong")


def back(card: BackView) -> Span:
    """A card of which only the back shows."""
    return chip(card["colour"] + " pet" * card["pet"], card["colour"])


def lettered(counts: Mapping[str, int], thing: str) -> Line:
    """`Bl1 R2`, leaving out the colours with none."""
    return joined(
        Span(f"{LETTERS[name]}{count}", f"{name} strong", counted(count, f"{name} {thing}"))
        for name, count in counts.items()
        if count
    )


def dice(view: BrugesView) -> Line:
    rolled = view["table"]["dice"].items()
    return joined((chip(f"{name} {pips}", name) for name, pips in rolled), "")


def seats(view: BrugesView) -> list[str]:
    """The viewer first."""
    return sorted(view["seats"], key=lambda seat: seat != view["seat"])


def name(view: BrugesView, seat: str) -> Span:
    """Cut to fit a table's column."""
    whole = view["names"][seat]
    return Span(whole if len(whole) < NAME else whole[: NAME - 2] + "…", seat, whole)


def each_seat(view: BrugesView, values: Mapping[str, Part]) -> Line:
    return joined((line(name(view, seat), " ", values[seat]) for seat in seats(view)), " · ")


def cell(content: Part, width: int, say: str = ", ") -> Line:
    """`content`, padded to make a column."""
    spans = line(content)
    return line(spans, Span(" " * max(width - len(shown(spans)), 1), say=say))


def heads(titles: Iterable[tuple[str, int]]) -> Line:
    """A table's top line. Its cells speak for themselves, so a screen reader skips it."""
    return line(soft("".join(title.ljust(width) for title, width in titles).rstrip(), ""))
