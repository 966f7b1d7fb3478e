"""The canals, and the statues that they win."""

from rehearsal.games.bruges import signs
from rehearsal.games.bruges.signs import cell, colour, guilders, heads, soft, stars
from rehearsal.scene import Line, Panel, Span, Text, joined, line, stand_in
from rehearsal.scene.memory import remembered
from rehearsal_engine.bruges.model.view_types import BrugesView, CanalView, PlayerView

_SPACE = 12
_FIGURES = ("left_canal", "right_canal", "canal_costs")


def canals_panel(view: BrugesView) -> Panel:
    table, viewer = view["table"], view["seat"]
    players = table["players"]
    own = players.get(viewer)
    blocks = [Text(_prizes(next(iter(players.values()))["canals"][0]))] if own else []
    blocks += [Text(_spaces(c), c["side"].capitalize()) for c in (own["canals"] if own else ())]
    statues = line(soft("statues "), joined(map(stars, table["statues"])) or "none")
    if own and own["statues"]:
        statues = joined((statues, line(soft("yours "), _statues(own))), "   ")
    blocks.append(Text(statues, "To be won"))
    mark = stand_in(view["stand_ins"], *(f"numbers.{each}" for each in _FIGURES))
    others = {seat: player for seat, player in players.items() if seat != viewer}
    dug = [Text(progress(player), signs.name(view, seat).text) for seat, player in others.items()]
    return Panel(
        "canals",
        "Your canals" if own else "Canals",
        tuple(blocks if own else dug + blocks),
        joined((progress(own), line(soft("next "), wanted(own))), "   ")
        if own
        else signs.each_seat(view, {seat: lengths(player) for seat, player in others.items()}),
        note=line(soft("colours and prices"), mark) if mark else (),
        side="own" if own else "table",
        rule="canals",
        rank=2,
        tab="Canals",
        more=tuple(dug) if own else (),
    )


def wanted(player: PlayerView) -> Line:
    """The colour and price of the next space of each canal."""
    nexts = (
        joined((colour(canal["spaces"][canal["built"]]["colour"]), guilders(cost)), say=" for ")
        for canal in player["canals"]
        if (cost := canal["next_cost"]) is not None
    )
    return joined(nexts, " or ", " or ") or line(soft("nothing: both are complete"))


def lengths(player: PlayerView) -> str:
    return " and ".join(str(canal["built"]) for canal in player["canals"])


def progress(player: PlayerView) -> Line:
    sides = (
        line(
            soft(f"{canal['side']} "),
            Span("≈" * canal["built"], "teal strong", str(canal["built"])),
            soft("·" * (len(canal["spaces"]) - canal["built"]), ""),
        )
        for canal in player["canals"]
    )
    statues = line(soft("statues "), _statues(player)) if player["statues"] else ""
    return joined((*sides, statues), "  ")


def _statues(player: PlayerView) -> Line:
    return joined(map(stars, player["statues"]))


@remembered
def _prizes(canal: CanalView) -> Line:
    prizes = {canal["scores_at"]: "▾ scores", len(canal["spaces"]): "▾ statue"}
    return heads((prizes.get(space, ""), _SPACE) for space in range(len(canal["spaces"]) + 1))


@remembered
def _spaces(canal: CanalView) -> Line:
    return line(*(cell(_space(canal, at), _SPACE) for at in range(len(canal["spaces"]))))[:-1]


def _space(canal: CanalView, at: int) -> Line:
    space = canal["spaces"][at]
    if at < canal["built"]:
        return line(Span("≈" * (_SPACE - 1), "teal chip", "built"))
    if at == canal["built"]:
        text = f"▸{space['colour']} ƒ{canal['next_cost']} "
        said = f"next {space['colour']} for {canal['next_cost']}"
        return line(Span(text, f"{space['colour']} chip", said))
    said = f"{space['colour']} for {space['cost']}"
    return line(Span(f" {space['colour']} ƒ{space['cost']}", space["colour"], said))
