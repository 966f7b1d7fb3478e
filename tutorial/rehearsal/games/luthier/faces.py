"""Each kind of card as a tile."""

from collections.abc import Callable
from typing import Any, cast

from msgspec.structs import replace

from rehearsal.games.luthier.signs import TONES, goods, label, need, pips, stars, tag, unknown
from rehearsal.scene import Line, Span, Tile, joined, line
from rehearsal.scene.memory import remembered
from rehearsal_engine.core.content.stand_ins import SEE_CARD
from rehearsal_engine.luthier.model.view_types import Face, HostedView, LuthierView

Lines = tuple[Line, ...]
_IN_PLACE: dict[str, Any] = {
    **dict.fromkeys(("primary", "rough", "finish", "middle", "top", "measure"), SEE_CARD),
    **dict.fromkeys(("family", "cost", "powers"), SEE_CARD),
    **dict.fromkeys(("middle_at", "top_at", "worker"), "?"),
    "type": "patron",
}


def tile(view: LuthierView, card: str, foot: Line = ()) -> Tile:
    return _tile(view["table"]["cards"][card], card, foot)


@remembered
def _tile(face: Face, card: str, foot: Line) -> Tile:
    if is_blank(face):
        return Tile(face["name"], (line(unknown(False)), ()), foot, card, _tone(face))
    face = filled_in(face)
    draw = next((draw for field, draw in _FACES.items() if field in face), _other)
    points = face.get("prestige")
    return Tile(
        face["name"],
        draw(face, False),
        foot,
        card,
        _tone(face),
        badge=line(stars(points)) if isinstance(points, int) else (),
        brief=draw(face, True),
        trimmed=_patron_trimmed(face) if "primary" in face else (),
    )


def gap(title: str, *lines: Line, foot: Line = ()) -> Tile:
    return Tile(title, (*lines, (), ())[:2], foot, empty=True)


def hosted_tile(view: LuthierView, hosted: HostedView) -> Tile:
    """A patron on a player's board: what is still wanted, and the patience left."""
    return _hosted(view["table"]["cards"][hosted["card"]], hosted)


@remembered
def _hosted(face: Face, hosted: HostedView) -> Tile:
    if is_blank(face):
        return _tile(face, hosted["card"], ())
    gifts, cube, lacking = face["gifts"], hosted["cube"], face.get("unknown", ())
    required = _requirements({**filled_in(face), "secondary": face["secondary"]})
    needs = list(zip(required, hosted["met"], strict=True))

    def lines(brief: bool) -> Lines:
        wanted = joined(line(tick(bool(met)), need(text, brief)) for text, met in needs)
        if "secondary" in lacking:
            wanted = joined((wanted, unknown(True)))
        if hosted["leaving"]:
            said = f"about to leave, which costs {hosted['penalty']} prestige"
            return wanted, line(Span(f"! Leaving: −{hosted['penalty']}", "bad strong", said))
        if cube >= len(gifts) and "gifts" not in lacking:
            return wanted, line(Span("No more gifts", "soft"))
        gift = gifts[cube] if cube < len(gifts) else SEE_CARD
        return wanted, line(label("Next" if brief else "Next gift"), goods(gift, brief))

    patience = line(label("patience"), pips(len(gifts) - cube, len(gifts)))
    if "gifts" in lacking:
        patience = line(Span(f"cube on gift {cube}" if cube else "cube at start", "soft"))
    plain = _tile(face, hosted["card"], patience)
    return replace(plain, lines=lines(False), brief=lines(True), trimmed=())


def _requirements(face: Face) -> list[str]:
    return [*face["primary"].split(" and "), *face["secondary"]]


def tick(met: bool) -> Span:
    return Span("✓", "good", "has ") if met else Span("○", "soft", "wants ")


def _patron(face: Face, brief: bool) -> Lines:
    needs = [need(text, brief) for text in _requirements(face)]
    wants = joined(needs, "+" if brief else " + ", ", and ")
    return line(Span(f"{face['type'].capitalize()} wants", "soft")), wants


def _patron_trimmed(face: Face) -> Lines:
    """Only a requirement with a choice in it is cut short."""
    needs = [need(text, " or " in text) for text in _requirements(face)]
    return _patron(face, False)[0], joined(needs, " + ", ", and ")


def _instrument(face: Face, brief: bool) -> Lines:
    return (
        line(label("Rough "), goods(face["rough"], brief)),
        line(label("Finish"), goods(face["finish"], brief)),
    )


def _performance(face: Face, brief: bool) -> Lines:
    levels = ("top", face["top_at"], face["top"]), ("middle", face["middle_at"], face["middle"])
    return tuple(
        line(Span(f"{at:>2}+ ", "strong", f"{name} at {at}: ")) + goods(pays, brief)
        for name, at, pays in levels
    )


def _repair(face: Face, brief: bool) -> Lines:
    cost = line(label("Cost" if face["cost"] == SEE_CARD else "Pay"), goods(face["cost"], brief))
    return line(tag(face["family"])), cost


def _target(face: Face, brief: bool) -> Lines:
    levels = zip(face["needs"], face["prestige"], strict=True)
    return line(face["measure"]), joined(level(counted(face, n), points) for n, points in levels)


def counted(face: Face, count: int) -> str:
    """A count towards an award or goal. One for having the most is a standing."""
    is_standing = face["measure"].startswith("the most")
    return ("behind", "tied", "ahead")[count] if is_standing else str(count)


def level(count: int | str, points: int) -> Line:
    return line(Span(f"{count}:", "soft", f"{count} scores "), stars(points))


def _other(face: Face, brief: bool) -> Lines:
    return (line(face["text"]),)


def _specialist(face: Face, brief: bool) -> Lines:
    return (line(Span(f"Worker {face['worker']}; ", "soft"), face["powers"]),)


_FACES: dict[str, Callable[[Face, bool], Lines]] = {
    "primary": _patron,
    "rough": _instrument,
    "middle_at": _performance,
    "cost": _repair,
    "measure": _target,
    "worker": _specialist,
}
"""By a field that only that kind of card has."""


def kind_of(view: LuthierView, card: str, brief: bool = False) -> Line:
    """An instrument's family or a card's era, which the lines of its tile leave out."""
    face = view["table"]["cards"][card]
    if "rough" in face and face["family"]:
        return line(Span("◆", "gold", "rare ") if face["rare"] else "", tag(face["family"], brief))
    return line(tag(era)) if (era := face.get("era")) else ()


def named(view: LuthierView, card: str) -> Span:
    face = view["table"]["cards"][card]
    return Span(face["name"], _tone(face))


def _tone(face: Face) -> str:
    kind = face.get("primary") or face.get("family") or face.get("era") or ""
    return TONES.get(kind.partition(" ")[0], "brown")


def is_blank(face: Face) -> bool:
    """Whether we know nothing that its tile would show."""
    return "unknown" in face and not any(face.get(field) for field in _IN_PLACE)


def filled_in(face: Face) -> Face:
    """With something to draw in place of each unknown value."""
    lacking = face.get("unknown", ())
    filled = {**face, **{field: _IN_PLACE[field] for field in lacking if field in _IN_PLACE}}
    if "secondary" in lacking and "primary" not in lacking:
        filled["secondary"] = [*face["secondary"], SEE_CARD]
    if "needs" in face:
        levels = min(len(face["needs"]), len(face["prestige"]))
        filled |= {"needs": face["needs"][:levels], "prestige": face["prestige"][:levels]}
    return cast(Face, filled)
