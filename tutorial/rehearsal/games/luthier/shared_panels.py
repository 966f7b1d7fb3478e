"""The shared board: the four rows, the Balcony, the market and the displays."""

from typing import Final, Literal

from msgspec.structs import replace

from rehearsal.games.luthier.faces import counted, filled_in, gap, kind_of, level, named, tile
from rehearsal.games.luthier.signs import (
    TONES,
    bonuses,
    goods,
    initial,
    label,
    part_of,
    unknown,
    workers_at,
)
from rehearsal.scene import (
    STAND_IN,
    Block,
    Line,
    Panel,
    Span,
    Text,
    Tile,
    Tiles,
    chip,
    joined,
    line,
    stand_in,
)
from rehearsal.scene.memory import remembered
from rehearsal_engine.core.content.stand_ins import SEE_RULEBOOK
from rehearsal_engine.luthier.model import view_types as types

_TIERS = ("I", "II", "III")
_HELD_AT = {"primary": "salon", "middle_at": "perform", "cost": "repair"}


def row_panel(view: types.LuthierView, row: str) -> Panel:
    """Drawn as it lies: the card furthest from the deck on the left, the deck on the right."""
    found = view["table"]["rows"][row]
    slots = found["slots"]
    made_up, count, fee = view["stand_ins"], found["deck"], found["search_fee"]
    deck = Span(f" · deck {count} ▤", say=f"; {count} in the deck") if count is not None else ""
    marked = [tier for tier in (1, 2, 3) if f"numbers.tier_fees.{tier}" in made_up]
    tiles, offered, tiers = _slots(part_of(view, *(slot["card"] for slot in slots)), slots, marked)
    search = line(SEE_RULEBOOK)
    if fee is not None:
        mark = stand_in(made_up, "numbers.search_fee")
        search = line(f"name a kind, and pay ${fee}", mark, " if the deck has one")
    if len(view["seats"]) == 2:
        tiers = line(tiers[:-1], stand_in(made_up, "numbers.tiers_two"), tiers[-1])
    return Panel(
        row,
        row.capitalize(),
        (tiles, *_in_play(view, row)),
        offered,
        workers_at(view, row),
        line(_instead(view, row), deck),
        rule=row,
        rank=2,
        more=(Text(bonuses(view, row), "Skill"), Text(search, "Search"), Text(tiers, "Tiers")),
    )


@remembered
def _slots(
    view: types.LuthierView, slots: list[types.SlotView], marked: list[int]
) -> tuple[Tiles, Line, Line]:
    """The row as tiles, as one line, and its tiers. The `marked` tiers have made-up fees."""
    return (
        Tiles(tuple(_slot(view, slot, marked) for slot in slots)),
        joined((_offered(view, slot, marked) for slot in slots if slot["card"]), " · "),
        line(joined((_TIERS[s["tier"] - 1] for s in slots), ", "), "; tier I leaves each round"),
    )


def _instead(view: types.LuthierView, location: str) -> Line:
    options = view["table"]["locations"][location]["instead"]
    bundles = (joined(map(goods, each.split(", ")), " + ", " and ") for each in options)
    return line("or take ", joined(bundles, " or ", " or "))


def _fee(slot: types.SlotView, marked: list[int]) -> Line:
    if slot["fee"] is None:
        return line(Span("$?", "soft", f"a fee: {SEE_RULEBOOK}"))
    fee = Span(f"${slot['fee']}", "gold strong") if slot["fee"] else Span("free")
    return line(fee, STAND_IN if slot["tier"] in marked else "")


def _slot(view: types.LuthierView, slot: types.SlotView, marked: list[int]) -> Tile:
    tier = Span(f"tier {_TIERS[slot['tier'] - 1]}", say=f"tier {slot['tier']}")
    if not slot["card"]:
        return gap("taken", foot=line(tier))
    kind = kind_of(view, slot["card"])
    price = _fee(slot, marked) if kind else joined((tier, _fee(slot, marked)))
    return tile(view, slot["card"], joined((kind, price)))


def _offered(view: types.LuthierView, slot: types.SlotView, marked: list[int]) -> Line:
    fee = _fee(slot, marked) if slot["fee"] != 0 else ""
    return joined((named(view, slot["card"]), fee), " ", " for ")


def _in_play(view: types.LuthierView, row: str) -> list[Block]:
    table = view["table"]
    face = table["cards"].get(table["held"])
    if not face or not any(field in face and place == row for field, place in _HELD_AT.items()):
        return []
    held = tile(view, table["held"])
    about = joined((Span(held.title, f"{held.tone} strong"), *held.brief), "  ")
    blocks: list[Block] = [Text(about, "In play")]
    if performance := table["performance"]:
        dice = joined(_die(die) for die in performance["dice"])
        total = line(label("  Total"), Span(str(performance["total"]), "gold strong"))
        blocks.append(Text(line(dice, total), "Dice"))
    return blocks


def _die(die: types.DieView) -> Span:
    text = f"{die['colour']} {die['notes']} {'♪' * die['notes']}".strip()
    return chip(text, "grey", f"{die['colour']} die shows {die['notes']}")


def balcony_panel(view: types.LuthierView) -> Panel:
    table = view["table"]
    awards, seat = table["awards"], view["seat"]
    tiles = (_award(part_of(view, each["card"]), each, each["have"].get(seat)) for each in awards)
    order = joined((Span(view["names"][each], each) for each in table["next_order"]), ", ")
    return Panel(
        "balcony",
        "Balcony",
        (Tiles(tuple(tiles)),),
        joined((table["cards"][award["card"]]["name"] for award in awards), " · "),
        workers_at(view, "balcony"),
        _instead(view, "balcony"),
        also=("awards",),
        rule="balcony",
        rank=4,
        more=(Text(order, "Next order"),) if order else (),
    )


@remembered
def _award(view: types.LuthierView, award: types.AwardView, have: int | None) -> Tile:
    face = filled_in(view["table"]["cards"][award["card"]])
    levels = [
        _claimed(view, seat, points) if seat else level(counted(face, count), points)
        for count, points, seat in zip(face["needs"], face["prestige"], award["seats"], strict=True)
    ]
    own = "" if have is None else counted(face, have)
    foot = line(f"you {'have' if own.isdigit() else 'are'} {own}") if own else ()
    shown = tile(view, award["card"], foot)
    return replace(shown, lines=(shown.lines[0], joined(levels)), brief=(), tone="gold")


def _claimed(view: types.LuthierView, seat: str, points: int) -> Line:
    said = f"{points} prestige claimed by {view['names'][seat]}"
    return line(chip(initial(view, seat), seat, said))


def market_panel(view: types.LuthierView) -> Panel:
    table = view["table"]
    own = table["players"].get(view["seat"])
    return _market(table["cards"][table["market"]], own is not None and own["marketed"])


@remembered
def _market(card: types.Face, visited: bool) -> Panel:
    wares: Final = ("animal", "wood", "metal", "apprentice")
    stalls = []
    for ware in wares:
        price = unknown(True) if card.get(ware) is None else Span(f"${card[ware]}", "gold strong")
        foot = line("hire" if ware == wares[-1] else "buy or sell")
        stalls.append(Tile(ware.capitalize(), (line(price),), foot, tone=TONES[ware]))
    listed = (line(Span(f"{s.title} ", s.tone), s.lines[0]) for s in stalls)
    note = line("visited this round" if visited else "one visit a round")
    blocks = (Tiles(tuple(stalls)),)
    return Panel("market", "Market", blocks, joined(listed, "  "), note=note, rule="market", rank=7)


def display_panel(view: types.LuthierView, place: Literal["royals", "specialists"]) -> Panel:
    """The royal patrons or the specialists."""
    cards = view["table"][place]
    return _display(part_of(view, *cards), place, cards)


@remembered
def _display(view: types.LuthierView, place: str, cards: list[str]) -> Panel:
    tiles = tuple(tile(view, card, kind_of(view, card)) for card in cards) or (gap("none left"),)
    names = joined((Span(each.title, "soft") for each in tiles), " · ")
    blocks = (Tiles(tiles, 14),)
    return Panel(place, place.capitalize(), blocks, names, side="own", rule=place, rank=9)
