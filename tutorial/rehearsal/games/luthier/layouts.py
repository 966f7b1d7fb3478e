"""The places that a browser lays out for itself, where the terminal lines up characters."""

from collections import Counter

from rehearsal.games.luthier.pit import is_laid_out, seating
from rehearsal.games.luthier.signs import TONES, part_of, tag
from rehearsal.scene import Panel, Span, Track, line, stand_in
from rehearsal.scene.layouts import Grid, Layout, Space, Spaces
from rehearsal.scene.memory import remembered
from rehearsal_engine.core.content.stand_ins import MARK
from rehearsal_engine.luthier.model.view_types import ChairView, LuthierView


def layout(view: LuthierView, panel: Panel) -> Layout:
    match panel.place:
        case "pit" if is_laid_out(view["table"]["pit"]):
            return (_pit(part_of(view), view["table"]["pit"]), *panel.more)
        case "tracks" if all(isinstance(block, Track) and block.length for block in panel.blocks):
            return (*(_track(view, panel.seat, n) for n in view["table"]["tracks"]), *panel.more)
        case "workers":  # its key to the initials is not needed where pieces have names
            return panel.blocks
    return ()


@remembered
def _pit(view: LuthierView, chairs: list[ChairView]) -> Grid:
    (families, eras), rows = seating(chairs), []
    for era, groups in eras.items():
        rows.append((line(tag(era)), tuple(tuple(_chair(view, c) for c in g) for g in groups)))
    return Grid(tuple(line(tag(family)) for family in families), tuple(rows))


def _chair(view: LuthierView, chair: ChairView) -> Space:
    names, first = view["names"], chair["first"]
    counts = Counter((names[token["seat"]], token["kind"]) for token in chair["tokens"])
    tokens = ", ".join(f"{name} {kind} ×{count}" for (name, kind), count in counts.items())
    state = f"empty. The first token takes {chair['bonus']}"
    if first:
        state = f"{names[first]} holds the First Chair. Tokens: {tokens}"
    return Space(
        "Rare" if chair["rare"] else chair["name"],
        f"{chair['name']} ({chair['family']}): {state}.",
        "chair",
        first or TONES[chair["family"]],
        taken=bool(first),
        note=line(Span(names[first])) if first else (),
    )


def _track(view: LuthierView, seat: str, name: str) -> Spaces:
    rewards, step = view["table"]["tracks"][name], view["holdings"][seat][name]
    marks = [stand_in(view["stand_ins"], f"tracks.{name}-{n + 1}") for n in range(len(rewards))]
    told = [reward + MARK * bool(mark) for reward, mark in zip(rewards, marks, strict=True)]
    spaces = (
        Space(str(at), f"{name} track, step {at}: {reward}.", tone=seat, taken=at <= step)
        for at, reward in enumerate(told, 1)
    )
    ahead = line(Span(f"next: {rewards[step]}", "soft"), marks[step]) if step < len(rewards) else ()
    return Spaces(tuple(spaces), name.capitalize(), ahead)
