"""What all seats share: the piles, the dice, reputation, threats and the majorities."""

from rehearsal.games.bruges import signs
from rehearsal.games.bruges.canals import wanted
from rehearsal.games.bruges.faces import CARD_WIDTH, hand_line
from rehearsal.games.bruges.signs import NAME, back, cell, guilders, heads, soft, stars
from rehearsal.scene import (
    Line,
    Panel,
    Span,
    Text,
    Tile,
    Tiles,
    Track,
    chip,
    joined,
    line,
    stand_in,
)
from rehearsal_engine.bruges.model.view_types import BrugesView, PileView, PlayerView, TableView
from rehearsal_engine.bruges.model.vocabulary import HIGH, LOW, STRIKE_AT
from rehearsal_engine.core.words import counted

_PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}
THIRD_TAKES = {
    "blue": "all workers",
    "brown": "a person",
    "purple": "points",
    "red": "a house or a canal token",
    "yellow": "all guilders",
}
MAJORITIES = {"reputation": "reputation", "persons": "persons", "canals": "canal tokens"}
"""Each marker, and the holding that it compares."""
_THREAT, _HELD, _MAJORITY = 19, NAME + 1, 13


def piles_panel(view: BrugesView) -> Panel:
    table = view["table"]
    blocks: list[Tiles | Text] = [Tiles(tuple(map(_pile, table["piles"])), 24)]
    own = table["players"].get(view["seat"])
    if own and table["phase"] == "draw":
        blocks.append(Text(joined(map(back, own["hand"])) or line(soft("empty")), "Your hand"))
        blocks.append(Text(wanted(own), "Canals want"))
    ending = f"round {table['last_round']} is the last"
    return Panel(
        "piles",
        "Draw piles",
        tuple(blocks),
        joined((line(soft(f"{p['side']} "), _top(p)) for p in table["piles"]), "   "),
        note=line(ending if table["last_round"] else "an empty pile brings the last round"),
        rule="draw",
        rank=8,
        tab="Piles",
    )


def _top(pile: PileView) -> Line:
    if pile["top"] is None:
        return line(soft("empty"))
    return joined((back(pile["top"]), counted(pile["size"], "card")))


def _pile(pile: PileView) -> Tile:
    top = pile["top"]
    title = f"{pile['side'].capitalize()} pile"
    return Tile(title, (_top(pile),), tone=top["colour"] if top else "", empty=top is None)


def dice_panel(view: BrugesView) -> Panel:
    table = view["table"]
    waiting = line(soft("rolled once all hands are full"))
    tiles = tuple(_die(table, *die) for die in table["dice"].items())
    return Panel(
        "dice",
        "Dice",
        (Tiles(tiles, CARD_WIDTH),) if tiles else (Text(waiting),),
        signs.dice(view) or waiting,
        note=line("a card earns its die in guilders"),
        rule="dice",
        rank=7,
    )


def _die(table: TableView, colour: str, pips: int) -> Tile:
    face = tuple(line(Span(f"  {row}", f"{colour} strong", "")) for row in _PIPS[pips])
    foot: Line = ()
    if pips in HIGH:
        threat = table["threat_names"][colour]
        foot = line(Span(f"! {threat}", "bad", f"a {threat} threat for everyone"))
    elif pips in LOW:
        foot = line(soft(f"step +ƒ{pips}", f"adds {pips} to the price of reputation"))
    return Tile(f"{colour} {pips}", face, foot, tone=colour)


def reputation_panel(view: BrugesView) -> Panel:
    table = view["table"]
    worth = [0, *table["reputation_track"]]
    steps = {seat: table["players"][seat]["reputation"] for seat in signs.seats(view)}
    tracks = (
        Track(signs.name(view, seat).text, step, len(worth) - 1, line(stars(worth[step])), seat)
        for seat, step in steps.items()
    )
    scored = (
        line(stars(points), stand_in(view["stand_ins"], f"numbers.reputation.{step}"))
        for step, points in enumerate(worth[1:], 1)
    )
    price = table["reputation_price"]
    sale = line("a step costs ", guilders(price)) if price else line("no step is for sale")
    return Panel(
        "reputation",
        "Reputation",
        (*tracks, Text(joined(scored), "Steps score")),
        signs.each_seat(view, {seat: f"step {step}" for seat, step in steps.items()}),
        note=sale if table["dice"] else (),
        rule="reputation",
        rank=6,
        more=_at_stake(view) if table["phase"] == "dice" else (),
    )


def _at_stake(view: BrugesView) -> tuple[Text, ...]:
    """What else the guilders could be spent on, for the choice of whether to advance."""
    seat, dice = view["seat"], Text(signs.dice(view), "Dice")
    return (dice, Text(hand_line(view, seat), "Your hand")) if seat in view["seats"] else (dice,)


def threats_panel(view: BrugesView) -> Panel:
    players, seats = view["table"]["players"], signs.seats(view)
    columns = [(signs.name(view, seat).text, _HELD) for seat in seats]
    rows = [Text(heads([("", _THREAT), *columns, ("The third takes", 0)]))]
    for colour, threat in view["table"]["threat_names"].items():
        held = (cell(threats_held(view, seat, colour), _HELD) for seat in seats)
        named = chip(f"{colour:<6} {threat:<8}", colour, f"{colour} {threat}")
        takes = soft(THIRD_TAKES[colour], f"the third takes {THIRD_TAKES[colour]}")
        rows.append(Text(line(cell(named, _THREAT), *held, takes)))
    held_by = {s: signs.lettered(players[s]["threats"], "threat") or "none" for s in seats}
    summary = signs.each_seat(view, held_by)
    return Panel("threats", "Threats", tuple(rows), summary, rule="threats", rank=4)


def threats_held(view: BrugesView, seat: str, colour: str) -> Line:
    count = view["table"]["players"][seat]["threats"][colour]
    return line(
        Span("●" * count, colour, f"{view['names'][seat]} {count}"),
        soft("○" * (STRIKE_AT - count), ""),
        Span(" !", "bad strong", "") if count == STRIKE_AT - 1 else "",
    )


def majority_markers(view: BrugesView) -> list[str]:
    return [*MAJORITIES, *["pets"] * ("pet_majority" in view["table"])]


def majorities_panel(view: BrugesView) -> Panel:
    players, seats = view["table"]["players"], signs.seats(view)
    totals = {seat: signs.forecast(players[seat]) for seat in seats}
    ending = "Final score" if view["table"]["phase"] == "over" else "If it ended now"
    markers = majority_markers(view)
    columns = [(marker.capitalize(), _MAJORITY) for marker in markers]
    rows = [Text(heads([("", NAME + 5), *columns, (ending, 0)]))]
    for seat in seats:
        standings = (cell(standing(view, seat, marker), _MAJORITY) for marker in markers)
        total = line(Span("", say=f"{ending.lower()} "), totals[seat])
        rows.append(Text(line(cell(signs.name(view, seat), NAME + 5, ": "), *standings, total)))
    return Panel(
        "majorities",
        "Majorities and scores",
        tuple(rows),
        line(soft(f"{ending.lower()} "), signs.each_seat(view, totals)),
        note=line("end a round ahead to turn a marker"),
        rule="majorities",
        rank=6,
        tab="Scores",
        more=tuple(Text(_sources(players[s]), signs.name(view, s).text) for s in seats),
    )


def standing(view: BrugesView, seat: str, marker: str) -> Line:
    player = view["table"]["players"][seat]
    pets = sum(bool(house["pet"]) for house in player["houses"])
    count = pets if marker == "pets" else view["holdings"][seat][MAJORITIES[marker]]
    turned = marker in player["majorities"]
    said = Span(str(count), "strong", f"{marker} {count}")
    return joined((said, chip("turned", "gold") if turned else ""), say=" ")


def _sources(player: PlayerView) -> Line:
    parts = player["forecast"].items()
    return joined((line(soft(f"{part} "), stars(points)) for part, points in parts if points), ", ")
