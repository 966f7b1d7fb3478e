"""The AI's board."""

from rehearsal.games.luthier.faces import gap, tick
from rehearsal.games.luthier.signs import TONES, label, need, pips, stars, tag, to_place
from rehearsal.scene import Line, Panel, Span, Text, Tile, Tiles, chip, joined, line, stand_in
from rehearsal_engine.luthier.model import view_types as types

AI = "ai"


def rival_panel(view: types.LuthierView) -> Panel:
    board = view["table"]["ai"]
    assert board is not None
    guild = board["guild"]
    tiles = [*map(_patron, board["patrons"]), *map(_spare, board["instruments"])]
    tracker = joined(
        line(label(name.capitalize()), pips(step, board["tracker_top"], AI))
        for name, step in board["tracker"].items()
    )
    levels = (f"{card['action'].capitalize()} {card['level']}" for card in board["cards"])
    likes = (joined(map(tag, guild[kind]), " > ", ", then ") for kind in ("eras", "families"))
    played = (f"{card['action'].capitalize()} ({card['name']})" for card in board["played"])
    extras = {
        "Played": joined(played, ", "),
        "Card levels": joined(levels, "  "),
        "Prefers": joined(likes, "  ", "; ") if guild["id"] else (),
        "Goals Track": _goals(view, board["goals_track"]),
        "Completed": joined((patron["name"] for patron in board["completed"]), ", "),
    }
    bench = [chip("AI?", AI, "a worker at its workbench")] * board["workbench"]["face_down"]
    return Panel(
        AI,
        "The AI",
        (Tiles(tuple(tiles) or (gap("no patrons"),)), Text(tracker, "Tracker")),
        joined((Span(each.title, each.tone) for each in tiles), " · "),
        line(label("workbench"), joined(bench)) if bench else (),
        line(f"{guild['name']} guild" if guild["id"] else "no guild yet"),
        side="own",
        seat=AI,
        rule="ai-order",
        rank=3,
        tab="AI",
        more=tuple(Text(text, title) for title, text in extras.items() if text),
        pinned=to_place(AI, ["?"] * board["workers_left"]),
    )


def _goals(view: types.LuthierView, track: types.GoalsTrackView | None) -> Line:
    mark = stand_in(view["stand_ins"], "solo.goals_track")
    return line(f"step {track['step']}, worth ", stars(track["prestige"]), mark) if track else ()


def _patron(patron: types.ClientView) -> Tile:
    instrument = patron["instrument"]
    needs = [(each, patron["made"]) for each in patron["primary"].split(" and ")]
    needs += [(each["need"], each["card"] is not None) for each in patron["secondary"]]
    stage = label("Made" if patron["made"] else "To make")
    making = line(stage, instrument["name"]) if instrument else ()

    def lines(brief: bool) -> tuple[Line, ...]:
        return joined(line(tick(met), need(text, brief)) for text, met in needs), making

    return Tile(
        patron["name"],
        lines(False),
        line(tag(patron["era"])),
        patron["id"],
        TONES[patron["primary"].partition(" ")[0]],
        badge=line(stars(patron["prestige"])),
        brief=lines(True),
    )


def _spare(card: types.InstrumentView) -> Tile:
    lines = (line(tag(card["family"])), line(Span("no patron yet", "soft")))
    badge = line(stars(card["prestige"]))
    return Tile(card["name"], lines, card=card["id"], tone=TONES[card["family"]], badge=badge)
