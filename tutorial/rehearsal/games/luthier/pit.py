"""The Orchestra Pit: a row of chairs for each era, a column for each family."""

from collections import Counter

from rehearsal.games.luthier.signs import TONES, initial, part_of, stars, tag
from rehearsal.scene import Line, Panel, Span, Text, joined, line, shown, stand_in
from rehearsal.scene.memory import remembered
from rehearsal_engine.luthier.model.view_types import ChairView, LuthierView

_RARE = "rare"
_EMPTY, _RESERVED = "○", "◇"
_ERA_WIDTH = 10


def pit_panel(view: LuthierView) -> Panel:
    chairs = view["table"]["pit"]
    blocks, tokens = _chairs(part_of(view), chairs)
    tally = _tally(view, chairs)
    mark = stand_in(view["stand_ins"], "pit")
    return Panel(
        "pit",
        "Orchestra Pit",
        blocks,
        tally,
        note=line(Span("layout", "soft"), mark, " · ", tally) if mark else tally,
        rule="pit",
        rank=3,
        tab="Pit",
        more=(Text(tokens, "Tokens"),) if tokens else (),
    )


@remembered
def _chairs(view: LuthierView, chairs: list[ChairView]) -> tuple[tuple[Text, ...], Line]:
    taken = sorted((c for c in chairs if c["tokens"]), key=lambda chair: -len(chair["tokens"]))
    tokens = joined((line(f"{c['name']}: ", _tokens(view, c)) for c in taken), " · ", "; ")
    if not is_laid_out(chairs):
        return (Text(tokens or line("No tokens yet. For its chairs, see the board.")),), ()
    rows = _grid(view, chairs)
    if any(chair["reserved"] for chair in chairs):
        key = f"{_RESERVED} reserved for instrument tokens (stand-in)"
        rows.append(line(Span(key, "soft", "")))
    return tuple(map(Text, rows)), tokens


def is_laid_out(chairs: list[ChairView]) -> bool:
    """With the real box, we may not know where each chair stands, or what it pays."""
    return bool(chairs) and all(
        c["family"] and c["bonus"] and _era(c) for c in chairs if "unknown" in c
    )


def _era(chair: ChairView) -> str:
    return _RARE if chair["rare"] else chair["era"] or ""


def seating(chairs: list[ChairView]) -> tuple[list[str], dict[str, list[list[ChairView]]]]:
    """The families, and for each era its chairs of each family."""
    families = list(dict.fromkeys(chair["family"] for chair in chairs))
    return families, {
        era: [[c for c in chairs if (_era(c), c["family"]) == (era, f)] for f in families]
        for era in dict.fromkeys(map(_era, chairs))
    }


def _grid(view: LuthierView, chairs: list[ChairView]) -> list[Line]:
    families, eras = seating(chairs)
    rows = [[line(Span(family.capitalize(), "soft", "")) for family in families]]
    for groups in eras.values():
        rows.append([joined((_chair(view, chair) for chair in group), say="") for group in groups])
    widths = [max(len(shown(cell)) for cell in column) + 1 for column in zip(*rows, strict=True)]
    widths[-1] = 0
    heads = [Span(""), *(tag(era)._replace(say=f"{era}: ") for era in eras)]
    return [
        line(*map(_padded, (line(head), *row), (_ERA_WIDTH, *widths)))
        for head, row in zip(heads, rows, strict=True)
    ]


def _padded(cell: Line, width: int) -> Line:
    return line(cell, Span(" " * (width - len(shown(cell)))))


def _short(chair: ChairView) -> str:
    """`Natural Horn` is `Horn`, and `Violin 1` is `Violin1`."""
    *rest, last = chair["name"].split() or [""]
    return str("".join((*rest[-1:], last)) if last.isdigit() else "Rare" if chair["rare"] else last)


def _chair(view: LuthierView, chair: ChairView) -> Line:
    first, tone = chair["first"], TONES[chair["family"]]
    holder = f"held by {view['names'][first]}" if first else f"empty, pays {chair['bonus']}"
    empty = Span(_RESERVED if chair["reserved"] else _EMPTY, "soft", "")
    mark = Span(initial(view, first)[0], f"{first} chip", "") if first else empty
    tokens = f" ({shown(_tokens(view, chair))})" if chair["tokens"] else ""
    reserved = ", reserved for instrument tokens" if chair["reserved"] else ""
    said = f"{chair['name']} ({chair['family']}{reserved}), {holder}{tokens}. "
    name = Span(_short(chair), f"{tone} strong" if first else tone, said, f"card:{chair['id']}")
    return line(mark, name)


def _tokens(view: LuthierView, chair: ChairView) -> Line:
    counts = Counter((token["seat"], token["kind"]) for token in chair["tokens"])
    parts = (
        Span(f"{view['names'][seat]} {kind}{f' ×{count}' if count > 1 else ''}", seat)
        for (seat, kind), count in counts.items()
    )
    return joined(parts, ", ")


def _tally(view: LuthierView, chairs: list[ChairView]) -> Line:
    held = Counter(chair["first"] for chair in chairs)
    parts = [line(Span(f"{view['names'][s]} {held[s]}", s)) for s in view["seats"] if held[s]]
    own = view["table"]["players"].get(view["seat"])
    points = own["chair_prestige"] if own else 0
    worth = line(Span("  yours score ", "soft"), stars(points)) if points else ()
    return line(Span("First Chairs: ", "soft"), joined(parts, ", ") or "none yet", worth)
