"""A page as JSON, and what each of its controls does."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Any

from rehearsal.controller import page as blocks
from rehearsal.controller.page import Action, Block, Button, Field, Item, Page, Reader, TextBox
from rehearsal.scene import line, spoken
from rehearsal.scene.half_blocks import qr_rows
from rehearsal.web.navigator import PhoneNavigator
from rehearsal.web.payload import Json, encode, turns

_LEAVE_THE_APP = ("menu", "main menu", "quit")
BAR = 8


class PageData:
    """A control's id comes from what it says, so a tap on a page that has changed does nothing.

    A field's id leaves out the rest of the page: several phones can fill in one grid at once.
    """

    def __init__(self, nav: PhoneNavigator, page: Page) -> None:
        self.controls: dict[str, Reader] = {}
        self._nav, self._page = nav, page
        told = _blocks(page.blocks)
        self._wording = _id(page.title, page.about, page.prompt, told)
        self.json: Json = {
            "id": _id(page.title, page.about, page.prompt, len(nav.stack)),
            "title": page.title,
            "about": page.about,
            "style": page.style,
            "closable": nav.can_go_back,
            "blocks": told,
            "prompt": page.prompt or (page.purpose and f"Choose one{page.purpose}."),
            "columns": [line(each) for each in page.columns],
            "items": self._items(page.items),
            "fields": [self._field(each) for each in page.fields],
            "box": page.box and self._box(page.box),
            "buttons": self._buttons(page.buttons),
            "reads": page.read is not None,
            "foot": _blocks([*_totals(page), *page.foot]),
            "side": _blocks(page.side),
            "selected": page.selected,
            "at_end": page.at_end,
        }

    def _offered(self, control: Item | Button) -> bool:
        """The browser has its own way back, and none to the laptop's menu."""
        leaves = control.label.lower() in _LEAVE_THE_APP
        goes_back = control.action == self._nav.back
        return bool(control.label) and not leaves and (not goes_back or self._nav.can_go_back)

    def _tap(self, action: Action, *name: object) -> str:
        control = _id(self._wording, *name)
        self.controls[control] = lambda _: action()
        return control

    def _items(self, items: Iterable[Item]) -> list[Json]:
        return [
            {
                "id": self._tap(item.action, at, item.label),
                "label": item.label,
                "detail": item.detail,
                "note": line(item.note, item.tick_box),
                "cells": [*map(line, item.cells), *([item.bar(BAR)] if item.bar else [])],
                "buttons": self._buttons(item.buttons, at, item.label),
            }
            for at, item in enumerate(items)
            if self._offered(item)
        ]

    def _buttons(self, buttons: Iterable[Button], *row: object) -> list[Json]:
        return [
            {
                "id": self._tap(each.action, *row, each.label),
                "label": each.label,
                "default": "enter" in each.keys.split(),
            }
            for each in buttons
            if self._offered(each) and not (each.keys == "escape" and self._nav.can_go_back)
        ]

    def _field(self, field: Field) -> Json:
        control = _id(self._page.title, field.label, field.column)
        self.controls[control] = field.take
        shown = {"note": line(field.note), "help": field.help_for(field.value)}
        return field._asdict() | shown | {"id": control, "set": None}

    def _box(self, box: TextBox) -> Json:
        control = _id(self._page.title, self._page.prompt)
        self.controls[control] = box.edited
        suggestions = self._items(box.suggestions)
        return box._asdict() | {"id": control, "suggestions": suggestions, "edited": None}


def _totals(page: Page) -> list[Block]:
    return [blocks.Prose(spoken(line(*page.totals.cells)), "strong")] if page.totals else []


def _id(*parts: object) -> str:
    return sha256(encode(parts)).hexdigest()[:12]


def _blocks(told: Iterable[Block]) -> list[Json]:
    return [{"type": type(block).__name__, **_block(block)} for block in told]


def _block(block: Block) -> dict[str, Any]:
    match block:
        case blocks.Prose(text, tone, lead):
            return {"text": line(text), "tone": tone, "lead": line(lead)}
        case blocks.Table(rows):
            return {"rows": [[line(cell) for cell in row] for row in rows]}
        case blocks.News(entries):
            return {"turns": turns(entries)}
        case blocks.Scores(names, parts):
            return {"names": list(names.items()), "parts": parts}
        case blocks.Chart(points, names):
            return {"names": list(names.items()), "points": [each._asdict() for each in points]}
        case blocks.QrCode(link):
            return {"link": link, "rows": qr_rows(link)}
        case blocks.Columns(left, right):
            return {"left": _blocks(left), "right": _blocks(right)}
        case _:
            return block._asdict()
