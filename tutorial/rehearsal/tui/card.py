"""A card's details: each value, and where it comes from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rehearsal.controller.lookup import CardSheet
from rehearsal.controller.session import Session
from rehearsal.scene import Line, Span, line
from rehearsal.tui.dialogs import Reader
from rehearsal.tui.entries import ON_CARD
from rehearsal.tui.render.typeset import beside, heading, prose, wrap

if TYPE_CHECKING:
    from rehearsal.tui.app import RehearsalApp

FIELD, SOURCE = 14, 10
_TONES = {"printed": "good", "derived": "good", "owner": "good", "reported": "teal"}


def show_card(app: RehearsalApp, session: Session, card: str, place: str = "") -> None:
    sheet = session.lookup.card(card)
    if sheet is None:
        return
    rule = session.lookup.rule_for(place, place) if place else None
    entries = {str(number): entry for number, entry in enumerate(ON_CARD, 1)}

    def paint(width: int) -> list[Line]:
        about = [(), heading(rule.title, width), *prose(rule.summary, width)] if rule else []
        return [*sheet_lines(sheet, width), *about]

    def chosen(key: str | None) -> None:
        if key in entries:
            app.attempt(lambda: entries[key].open(app, session, card))

    actions = [(key, entry.label, key) for key, entry in entries.items()]
    app.push_screen(Reader(f"{sheet.name} · {sheet.deck}", paint, actions), chosen)


def sheet_lines(sheet: CardSheet, width: int) -> list[Line]:
    room = max(width - FIELD - SOURCE - 2, 1)
    rows = []
    for detail in sheet.details:
        field = wrap(Span(detail.field, "soft"), FIELD)
        value = wrap(Span(detail.value, "strong"), room)
        rows += beside([(field, FIELD), (value, room), ([line(_source(detail.source))], SOURCE)])
    rows.append(())
    for source, meaning in sheet.sources.items():
        rows += wrap(line(_source(source), Span(f": {meaning}", "soft")), width)
    return rows


def _source(source: str) -> Span:
    return Span(source, _TONES.get(source, "orange"))
