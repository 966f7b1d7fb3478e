"""A player's own board, in full for the viewer and in one panel for everyone else."""

from typing import Literal, get_args

from rehearsal.games.luthier.faces import counted, gap, hosted_tile, kind_of, named, tile
from rehearsal.games.luthier.signs import (
    bonuses,
    goods,
    label,
    stars,
    to_place,
    worker_chip,
    workers_at,
)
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
from rehearsal_engine.core.content.stand_ins import SEE_RULEBOOK
from rehearsal_engine.luthier.model.view_types import GoalView, LuthierView, PlayerView

_Zone = Literal["hand", "roughing", "finishing"]
_ZONES: tuple[_Zone, ...] = get_args(_Zone)
_WORKSHOP = (*_ZONES, "storage")
_SPACES = ("left", "middle", "right")
_KEY = "Each shows its colour's letter, its number (? if face down), and + any apprentices."
_MATERIALS = ("animal", "wood", "metal")


def own_panels(view: LuthierView, seat: str) -> list[Panel]:
    player = view["table"]["players"][seat]
    panels = [_workshop(view, seat, player), _patrons(view, seat, player), _tracks(view, seat)]
    if player["goals"]:
        panels.append(_goals(view, seat, player))
    return [_dealt(view, seat, player), *panels] if player["dealt"] else panels


def _dealt(view: LuthierView, seat: str, player: PlayerView) -> Panel:
    dealt = player["dealt"] or []
    cards = dict.fromkeys([m["card"] for m in view["moves"] if m["card"] in dealt] or dealt)
    tiles = tuple(tile(view, card, kind_of(view, card)) for card in cards)
    names = joined((named(view, card) for card in cards), " · ")
    return Panel(
        "dealt",
        "Dealt to you",
        (Tiles(tiles, 34 if len(tiles) < 3 else 16),),
        names,
        side="own",
        also=("hand", "goals"),
        seat=seat,
        rule="setup",
        tab="Dealt",
    )


def _instruments(view: LuthierView, player: PlayerView, zone: _Zone) -> list[Tile]:
    return [
        tile(view, card, joined((kind_of(view, card, brief=True), zone.capitalize()), " · "))
        for card in player[zone] or ()
    ]


def _workshop(view: LuthierView, seat: str, player: PlayerView) -> Panel:
    tiles = [t for z in _ZONES for t in _instruments(view, player, z) or [gap(z.capitalize())]]
    listed = (
        line(label(zone.capitalize()), joined((named(view, card) for card in cards), ", "))
        for zone in _ZONES
        if (cards := player[zone])
    )
    stored = sum(view["holdings"][seat][material] for material in _MATERIALS)
    bench = _out_of("bench", len(player["roughing"]), player["bench_size"])
    return Panel(
        "workshop",
        "Your workshop",
        (Tiles(tuple(tiles)),),
        joined(listed, " · ") or line(Span("no instruments", "soft")),
        _at_benches(view, seat),
        line(f"{bench} · {_out_of('storage', stored, player['storage'])}"),
        side="own",
        also=_WORKSHOP,
        seat=seat,
        rule="roughing",
        rank=5 if all(each.empty for each in tiles) else 1,
        tab="Workshop",
        more=tuple(Text(bonuses(view, z), z.capitalize()) for z in ("roughing", "finishing")),
        pinned=to_place(seat, [str(number) for number in player["free"] or ()]),
    )


def _out_of(what: str, used: int, room: int | None) -> str:
    return f"{what} {used} of {room}" if room else f"{what} {used}"


def _at_benches(view: LuthierView, seat: str) -> Line:
    chips = {bench: workers_at(view, f"{bench}ing", seat=seat) for bench in ("rough", "finish")}
    return joined(line(label(bench), here) for bench, here in chips.items() if here)


def _patrons(view: LuthierView, seat: str, player: PlayerView) -> Panel:
    spaces = zip(player["patrons"], _SPACES, view["table"]["space_bonuses"], strict=True)
    tiles = tuple(
        hosted_tile(view, each) if each else gap(f"{space} space", line(label("Pays"), goods(pay)))
        for each, space, pay in spaces
    )
    hosted = [(tile, each) for tile, each in zip(tiles, player["patrons"], strict=True) if each]
    listed = (line(Span(f"{t.title} ", t.tone), t.brief[each["leaving"]]) for t, each in hosted)
    completed = joined((named(view, card) for card in player["completed"]), ", ")
    return Panel(
        "patrons",
        "Your patrons",
        (Tiles(tiles),),
        joined(listed, " · ") or line(Span("none", "soft")),
        note=line(f"{len(player['completed'])} completed"),
        side="own",
        seat=seat,
        rule="requirements",
        rank=1 if hosted else 5,
        tab="Patrons",
        more=(Text(completed, "Completed"),) if completed else (),
    )


def _track_steps(view: LuthierView, seat: str) -> Line:
    steps, tracks = view["holdings"][seat], view["table"]["tracks"]
    return joined((line(label(name.capitalize()), str(steps[name])) for name in tracks), "  ")


def _tracks(view: LuthierView, seat: str) -> Panel:
    table = view["table"]
    player = table["players"][seat]
    tracks: list[Track] = []
    for name, rewards in table["tracks"].items():
        step = view["holdings"][seat][name]
        mark = stand_in(view["stand_ins"], f"tracks.{name}-{step + 1}")
        note = line(Span(f"next: {rewards[step]}", "soft"), mark) if step < len(rewards) else ()
        length = 0 if rewards[-1:] == [SEE_RULEBOOK] else len(rewards)
        tracks.append(Track(name.capitalize(), step, length, note, seat))
    extras = {
        "Powers": joined(player["powers"], "; "),
        "Specialists": joined((named(view, card) for card in player["specialists"]), ", "),
    }
    return Panel(
        "tracks",
        "Tracks",
        tuple(tracks),
        _track_steps(view, seat),
        note=line(named(view, player["family"])) if player["family"] else (),
        side="own",
        seat=seat,
        rule="tracks",
        rank=4,
        more=tuple(Text(text, title) for title, text in extras.items() if text),
    )


def _goals(view: LuthierView, seat: str, player: PlayerView) -> Panel:
    def standing(goal: GoalView) -> Line:
        face = view["table"]["cards"][goal["card"]]
        have, points = counted(face, goal["have"]), [0, *face["prestige"]][goal["level"]]
        return line(f"have {have}: " if have.isdigit() else f"{have}: ", stars(points))

    goals = player["goals"] or []
    tiles = tuple(tile(view, goal["card"], standing(goal)) for goal in goals)
    listed = joined((line(named(view, g["card"]), " ", standing(g)) for g in goals), " · ")
    blocks = (Tiles(tiles, 34 if len(tiles) < 3 else 16),)
    return Panel(
        "goals", "Secret goals", blocks, listed, side="own", seat=seat, rule="goals", tab="Goals"
    )


def other_panel(view: LuthierView, seat: str) -> Panel:
    player = view["table"]["players"][seat]
    tiles = [hosted_tile(view, hosted) for hosted in player["patrons"] if hosted]
    tiles += _instruments(view, player, "roughing") + _instruments(view, player, "finishing")
    family = named(view, player["family"]) if player["family"] else ""
    hand = Span(f"{player['hand_count']} in hand", "soft")
    extras = {
        "Tracks": _track_steps(view, seat),
        "Completed": joined((named(view, card) for card in player["completed"]), ", "),
        "Powers": joined(player["powers"], "; "),
    }
    return Panel(
        seat,
        view["names"][seat],
        (Tiles(tuple(tiles) or (gap("nothing yet"),)),),
        joined((*(Span(each.title, each.tone) for each in tiles), hand), " · "),
        _at_benches(view, seat),
        joined((family, hand), " · "),
        side="own",
        also=(*_WORKSHOP, "patrons", "tracks", "goals"),
        seat=seat,
        rank=6,
        more=tuple(Text(text, title) for title, text in extras.items() if text),
        pinned=to_place(seat, ["?"] * player["free_count"]),
    )


def workers_panel(view: LuthierView) -> Panel:
    table = view["table"]
    order = joined((Span(view["names"][seat], seat) for seat in table["order"]), " → ", ", then ")
    blocks = []
    for seat in table["order"]:
        placed = [w for w in (*table["opened"], *table["workers"]) if w["seat"] == seat]
        where = [line(worker_chip(view, w), f" {w['location'].capitalize()}") for w in placed]
        if seat == "ai" and table["ai"]:
            bench = line(chip("AI?", seat, "a worker at its"), " Workbench")
            where += [bench] * table["ai"]["workbench"]["face_down"]
        text = joined(where, "  ") or line(Span("none on the board", "soft"))
        blocks.append(Text(text, view["names"][seat]))
    turns = line(label("Turn order"), order)
    return Panel(
        "workers",
        "Workers",
        tuple(blocks),
        turns,
        note=turns,
        side="own",
        rule="workers",
        rank=8,
        more=(Text(line(Span(_KEY, "soft"))),),
    )
