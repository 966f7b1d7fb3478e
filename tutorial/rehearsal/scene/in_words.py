"""A board and a move as sentences, with nothing that a screen reader would stumble on."""

from collections.abc import Iterable, Iterator

from rehearsal.scene import Block, Panel, Scene, SeatLine, Tile, Tiles, Track, spoken
from rehearsal_engine import MoveEntry


def run_together(parts: Iterable[str], between: str = "; ") -> str:
    return between.join(filter(None, parts))


def choice_in_words(entry: MoveEntry, in_full: bool) -> str:
    typed = f"[{entry['move']}]" if entry["move"].lower() != entry["label"].lower() else ""
    warning = entry["warning"] and f"Warning: {entry['warning']}"
    more = run_together((in_full * entry["detail"], warning), " ")
    named = f"{entry['label']} {typed}" if typed else entry["label"] + "." * bool(more)
    return run_together((named, more), " ")


def seat(line: SeatLine) -> str:
    amounts = (f"{each.holding.label.lower()} {each.now}" for each in line.amounts)
    return f"{line.name}: {run_together((*amounts, spoken(line.pinned)), ', ') or 'nothing yet'}."


def status(scene: Scene) -> str:
    return scene.status.replace(" · ", ", ") + "."


def overview(scene: Scene) -> Iterator[str]:
    yield status(scene)
    yield from map(seat, scene.seats)
    for each in scene.panels:
        about = run_together((spoken(each.summary), spoken(each.pieces)))
        yield f"{each.title}: {about or 'empty'}."
    yield "For more, type board and a place, or board all."


def panel(shown: Panel) -> Iterator[str]:
    yield run_together((shown.title, spoken(shown.pieces), spoken(shown.note))) + "."
    for block in (*shown.blocks, *shown.more):
        yield from (f"  {text}" for text in _block(block) if text)


def _block(block: Block) -> list[str]:
    if isinstance(block, Tiles):
        return [_tile(tile) for tile in block.tiles]
    if isinstance(block, Track):
        step = f"{block.value} of {block.length}" if block.length else f"step {block.value}"
        return [run_together((f"{block.label}: {step}", spoken(block.note)))]
    return [run_together((block.label, spoken(block.line)), ": ")]


def _tile(tile: Tile) -> str:
    parts = run_together(map(spoken, (*tile.lines, tile.badge, tile.foot)))
    return run_together((tile.title + (" (empty)" if tile.empty else ""), parts), ": ") + "."
