"""A frame and a board as sentences, with nothing that a screen reader would stumble on."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from rehearsal.controller.chooser import mentions
from rehearsal.controller.frame import Entry, Frame, Passage
from rehearsal.controller.lookup import CardSheet
from rehearsal.controller.pages.final_score import ranking, verdict
from rehearsal.scene import Block, Panel, Scene, SeatLine, Tile, Tiles, Track, spoken

_LEADS = {
    "callout": "For the conductor, not read aloud",
    "secret": "Secret, only for you",
    "aside": "Aside",
    "sound": "Say it",
}


def _listed(parts: Iterable[str], between: str = "; ") -> str:
    return between.join(filter(None, parts))


def passage(told: Passage) -> str:
    lead = f"New rule, {told.title}" if told.kind == "rule" else told.title or _LEADS.get(told.kind)
    return f"{lead}: {told.text}" if lead else told.text


def entries(log: Iterable[Entry]) -> Iterator[str]:
    for entry in log:
        change = ""
        if entry["change"]:
            name, before, after = entry["change"]
            change = f"{name.replace('_', ' ').capitalize()}: {before} to {after}."
        yield _listed((entry["text"], change, entry["why"] and f"Why: {entry['why']}"), " ")


def choices(listed: Sequence[Entry], in_full: bool, about: str = "") -> Iterator[str]:
    """With `about`, only the choices that have all its words. Each keeps its number."""
    for number, entry in enumerate(listed, 1):
        if mentions(entry, about):
            yield _choice(number, entry, in_full)


def choices_in_brief(listed: Sequence[Entry]) -> Iterator[str]:
    """The first of each kind, for a list too long to listen to."""
    for kind, group in groupby(enumerate(listed, 1), key=lambda each: each[1]["path"][0]):
        (number, entry), *rest = group
        more = f"{len(rest)} more under {kind}, to number {number + len(rest)}." if rest else ""
        yield _listed((_choice(number, entry, False), more), " ")
    yield f"Type moves for all {len(listed)}, or moves and a word for those that have it."


def _choice(number: int, entry: Entry, in_full: bool) -> str:
    typed = f"[{entry['move']}]" if entry["move"].lower() != entry["label"].lower() else ""
    warning = entry["warning"] and f"Warning: {entry['warning']}"
    more = _listed((in_full * entry["detail"], warning), " ")
    named = f"{entry['label']} {typed}" if typed else entry["label"] + "." * bool(more)
    return _listed((f"{number}.", named, more), " ")


def seat(line: SeatLine) -> str:
    amounts = (f"{each.holding.label.lower()} {each.now}" for each in line.amounts)
    return f"{line.name}: {_listed((*amounts, spoken(line.pinned)), ', ') or 'nothing yet'}."


def overview(scene: Scene) -> Iterator[str]:
    yield scene.status.replace(" · ", ", ") + "."
    yield from map(seat, scene.seats)
    for each in scene.panels:
        yield f"{each.title}: {_listed((spoken(each.summary), spoken(each.pieces))) or 'empty'}."
    yield "For more, type board and a place, or board all."


def panel(shown: Panel) -> Iterator[str]:
    yield _listed((shown.title, spoken(shown.pieces), spoken(shown.note))) + "."
    for block in (*shown.blocks, *shown.more):
        yield from (f"  {text}" for text in _block(block) if text)


def _block(block: Block) -> list[str]:
    if isinstance(block, Tiles):
        return [_tile(tile) for tile in block.tiles]
    if isinstance(block, Track):
        return [_listed((f"{block.label}: {block.value} of {block.length}", spoken(block.note)))]
    return [_listed((block.label, spoken(block.line)), ": ")]


def _tile(tile: Tile) -> str:
    parts = _listed(map(spoken, (*tile.lines, tile.badge, tile.foot)))
    return _listed((tile.title + (" (empty)" if tile.empty else ""), parts), ": ") + "."


def card(sheet: CardSheet) -> Iterator[str]:
    yield f"{sheet.name}, from the {sheet.deck}."
    yield from (f"  {each.field}: {each.value} ({each.source})" for each in sheet.details)
    yield from (f"{source.capitalize()}: {meaning}." for source, meaning in sheet.sources.items())


def final_score(frame: Frame) -> Iterator[str]:
    view = frame.view
    yield f"Final score. {verdict(view)}"
    for each in ranking(view):
        parts = (f"{part} {points}" for part, points in view["breakdown"][each].items())
        yield f"{view['names'][each]}: {view['scores'][each]} ({_listed(parts, ', ')})."
