"""The score pad: one category at a time on the laptop, and a person's own counts on a phone."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, cast

from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import Button, Field, Item, Page, Prose
from rehearsal.controller.reply import Reply
from rehearsal.guide.score_pad import read_numbers
from rehearsal.scene import Span
from rehearsal_engine import RehearsalError
from rehearsal_engine.core.real_table import Category
from rehearsal_engine.core.words import listed

if TYPE_CHECKING:
    from rehearsal.controller.sessions.guide import Guide

_SEVERAL = "Give a number for each, such as 3 5."


def open_pad(nav: Navigator, _: str = "") -> Reply:
    return cast("Guide", nav.session).open_pad(nav.seat)


def pad_page(nav: Navigator, guide: Guide) -> Page:
    """While it is open, it follows what is entered elsewhere."""

    def stop_following() -> None:
        if nav.changed in guide.listeners:
            guide.listeners.remove(nav.changed)

    page = _table_page(nav, guide) if nav.seat is None else _own_page(nav, guide, nav.seat)
    if nav.changed not in guide.listeners:
        guide.listeners.append(nav.changed)
    return replace(page, on_close=stop_following)


def _field(guide: Guide, seat: str, category: Category, label: str, about: str = "") -> Field:
    def enter(text: str) -> None:
        guide.enter_count(seat, category.name, read_numbers(text, several=category.several))

    typed = " ".join(map(str, guide.pad.counts(seat)[category.name]))
    points = guide.pad.parts(seat).get(category.name)
    note = Span(f"scores {points}", "teal") if points or (typed and points == 0) else ""
    field = Field(label, typed, enter, help=about, note=note)
    return field if category.several else field._replace(kind="count")


def _own_page(nav: Navigator, guide: Guide, seat: str) -> Page:
    fields = [
        _field(guide, seat, each, each.name, f"{each.question} {_SEVERAL * each.several}".strip())
        for each in guide.pad.asked
    ]
    total = Prose(f"Your total so far: {guide.pad.totals[seat]}", "gold strong")
    done = Item("Done", nav.back)
    return Page("Your final score", items=[done], fields=fields, foot=[total])


def _table_page(nav: Navigator, guide: Guide) -> Page:
    asked, names = guide.pad.asked, guide.names()
    at = next((at for at, each in enumerate(asked) if each.name == guide.evening.category), 0)
    category = asked[at]

    def turn(to: int) -> Reply | None:
        """Each category is a new page, so that a front end starts again at its first field."""
        now = guide.pad.asked
        if to >= len(now) and not any(guide.pad.totals.values()):
            raise RehearsalError("Nobody has any points yet. Go back, and enter the counts.")
        nav.back()
        if to >= len(now):
            return guide.show_result()
        guide.show_category(now[max(to, 0)].name)
        return open_pad(nav)

    def read(text: str) -> Reply | None:
        """A line with everyone's answer. An empty one keeps what is there."""
        answers = re.split(r"," if category.several else r"\s*,\s*|\s+", text.strip())
        if text.strip() and len(answers) != len(names):
            raise RehearsalError(how)
        counts = [read_numbers(each, several=category.several) for each in answers]
        for seat, numbers in zip(names, counts if text.strip() else (), strict=False):
            guide.enter_count(seat, category.name, numbers)
        return turn(at + 1)

    example = ", ".join(("3 5" if category.several else "3", "0", "4", "2")[: len(names)])
    how = f"Type the answers for {listed(names.values())}, such as: {example}"
    hint = f"{_SEVERAL * category.several} A blank is none.".strip()
    fields = [_field(guide, seat, category, name) for seat, name in names.items()]
    if nav.front_end == "lines":
        fields *= any(each.value for each in fields)
        hint = f"{how}. Enter {'keeps these' if fields else 'means none'}, and previous goes back."
    totals = ", ".join(f"{names[seat]} {total}" for seat, total in guide.pad.totals.items())
    following = asked[at + 1].name if at + 1 < len(asked) else "the result"
    onward = [Item(f"Next: {following}", partial(turn, at + 1))]
    return Page(
        category.name,
        [Prose(category.question, "strong")],
        onward * (nav.front_end != "lines"),
        fields,
        [Button("pageup", "previous", partial(turn, at - 1), ("previous",))] * bool(at),
        about=f"score pad, {at + 1} of {len(asked)}",
        read=read,
        foot=[Prose(f"So far: {totals}.", "gold"), Prose(hint, "soft")],
        saved=guide.autosave,
    )
