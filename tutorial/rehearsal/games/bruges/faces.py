"""A person or a pet, drawn as a card or as a row."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rehearsal.games.bruges.signs import LETTERS, back, cell, colour, guilders, soft, stars
from rehearsal.scene import Block, Line, Span, Text, Tile, Tiles, joined, line
from rehearsal.scene.memory import remembered
from rehearsal_engine.bruges.model.view_types import BrugesView, CardView

CARD_WIDTH = 14
ACROSS = 5
"""More cards than this are listed in rows, which take less height."""

_SHORTER = (
    (r"(^|, )(\d)", r"\1+\2"),
    (r"(\d+) points?", r"★\1"),
    (r"(\d+) guilders?", r"ƒ\1"),
    (r" high,", " 5-6:"),
    (r" low,", " 1-2:"),
    (r"^when (\w+),", r"on \1:"),
    (r"at 0 times cost", "for free"),
    (r"at 1 times cost", "with no card"),
    (r"at (\d+) times cost", r"at \1× cost"),
    (r"^(pay .+),", r"\1 for"),
    (r"extra (worker|guilder)s?$", r"more when taking \1s"),
)
_TIMINGS = {"arrow": "↯ at once", "laurel": "❦ at end", "paw": "1×/round", "worker": "♙ 1×/round"}


class Shown(NamedTuple):
    """A card as it lies: in a hand or a house."""

    card: str
    face: CardView
    lead: Line
    """What matters most where it lies: its colour and price, or its house."""
    used: bool = False
    housed: bool = False


def title(face: CardView) -> str:
    return f"Pet {face['name']}" if face["pet"] else face["name"]


def timing(face: CardView) -> Span:
    if face["worker"]:
        return Span(f"♙ 1 {face['worker']}", face["worker"], face["timing"])
    if face["timing"] == "A pet":
        return soft("pet")
    lasting = "∞ 1×/round" if face["timing"] == "Once a round" else "∞ always"
    return soft(_TIMINGS.get(face["icon"], lasting), face["timing"])


def effect(face: CardView) -> Span:
    text = face["short"]
    for long, short in _SHORTER:
        text = re.sub(long, short, text)
    return Span(text, say=face["deed"])


def _in_full(face: CardView) -> Span:
    """The icon cannot show what sets a person off, so that is spelt out."""
    return Span(face["in_words"], say=face["deed"])


def priced(face: CardView) -> Line:
    return joined((colour(face["colour"]), guilders(face["price"])))


def _state(shown: Shown) -> Span:
    return soft("✓ used", f"{shown.face['timing']}, used") if shown.used else timing(shown.face)


def _worth(shown: Shown) -> Line:
    """In a house the lead has the house's colour, so the card's own is named here."""
    face = shown.face
    kind = f"{face['colour'] * shown.housed} {face['group']}".strip()
    return joined((stars(face["points"]), soft(kind) if kind else ""))


@remembered
def tile(shown: Shown) -> Tile:
    face = shown.face
    return Tile(
        title(face),
        (joined((shown.lead, _worth(shown)), " · " if shown.housed else " "), line(_in_full(face))),
        line(_state(shown)),
        shown.card,
        face["colour"],
        brief=(shown.lead, line(effect(face))),
        trimmed=(shown.lead, line(soft(face["group"] or "pet")), line(effect(face))),
    )


@remembered
def row(shown: Shown) -> Text:
    face = shown.face
    named = Span(title(face), f"{face['colour']} strong", target=f"card:{shown.card}")
    own = soft(f" {LETTERS[face['colour']]}", f", {face['colour']}") if shown.housed else ""
    return Text(
        line(
            cell(shown.lead, 11),
            cell(line(named, own), 18),
            cell(stars(face["points"]), 3),
            cell(_state(shown), 11),
            effect(face),
        )
    )


def laid_out(cards: Sequence[Shown | Tile]) -> tuple[Block, ...]:
    """Side by side if they fit, and else in rows. A bare tile is a back or an empty house."""
    return (side_by_side(cards),) if len(cards) <= ACROSS else in_rows(cards)


def side_by_side(cards: Sequence[Shown | Tile]) -> Tiles:
    return Tiles(tuple(tile(c) if isinstance(c, Shown) else c for c in cards), CARD_WIDTH)


def in_rows(cards: Sequence[Shown | Tile]) -> tuple[Block, ...]:
    rows = [row(each) for each in cards if isinstance(each, Shown)]
    bare = [each for each in cards if isinstance(each, Tile)]
    for label in dict.fromkeys(each.title for each in bare):
        alike = (each.lines[0] for each in bare if each.title == label)
        rows.append(Text(joined(alike, "  "), label))
    return tuple(rows)


def hand_cards(view: BrugesView, seat: str) -> list[Shown | Tile]:
    faces = view["table"]["cards"]
    return [
        Shown(held["card"], faces[held["card"]], priced(faces[held["card"]]))
        if held["card"]
        else Tile("Face down", (line(back(held)),), tone=held["colour"])
        for held in view["table"]["players"][seat]["hand"]
    ]


def hand_line(view: BrugesView, seat: str) -> Line:
    faces = view["table"]["cards"]
    cards = (
        line(colour(held["colour"]), f" {title(faces[held['card']])}")
        if held["card"]
        else back(held)
        for held in view["table"]["players"][seat]["hand"]
    )
    return joined(cards, ", ") or line(soft("no cards"))


def house_cards(view: BrugesView, seat: str) -> list[Shown | Tile]:
    faces, player = view["table"]["cards"], view["table"]["players"][seat]
    cards: list[Shown | Tile] = []
    for number, house in enumerate(player["houses"], 1):
        paint = house["colour"]
        lead = line(Span(f"⌂{number} {paint}", paint, f"{paint} house {number}"))
        if not house["person"]:
            cards.append(Tile("No person", (lead,), empty=True))
        lodgers = filter(None, (house["person"], house["pet"]))
        cards += (Shown(card, faces[card], lead, card in player["used"], True) for card in lodgers)
    return cards + [Shown(card, faces[card], line(soft("at the Inn"))) for card in player["inn"]]
