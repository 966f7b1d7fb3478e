"""The board: as many panels open as there is room for, and always the one spoken of."""

from collections.abc import Sequence

from rehearsal.scene import Line, Panel, Scene, SeatLine, Span, line
from rehearsal.scene.model import cards_in, said_of
from rehearsal.tui.render.panels import block_lines, closed_panel, open_panel, seat_lines, target_of
from rehearsal.tui.render.typeset import beside, padded, spread, toned, width_of
from rehearsal.tui.widgets.canvas import Canvas

TWO_COLUMNS = 136
TABLE = 76
"""The narrowest that the left of two columns may be."""
GUTTER = 3
WORTH_FILLING = 3
TILE_LINES = (4, 3, 2)
ROOMY = 20
"""From this height, every seat's holdings are shown."""


class BoardView(Canvas):
    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.scene: Scene | None = None
        self.lit: Panel | None = None
        self.card = ""
        self._actor = ""

    def show(self, scene: Scene, place: str = "", seat: str = "", card: str = "") -> None:
        """Highlight `card` where it lies, or else `place`, or else nothing new."""
        named = scene.panel_at(place, seat)
        holding = named if named and card in cards_in(named) else scene.panel_with(card)
        last = self.lit and scene.panel_at(self.lit.place, self.lit.seat)
        lit = holding or named or last or next(iter(scene.panels), None)
        unchanged = scene is self.scene and lit is self.lit
        if not unchanged or (card, seat) != (self.card, self._actor):
            self.scene, self.lit, self.card, self._actor = scene, lit, card, seat
            self.repaint()

    def paint(self, width: int, height: int) -> list[Line]:
        scene, lit = self.scene, self.lit
        if scene is None or lit is None:
            return []
        seats = seat_lines(self._seats(scene, height), width)
        if height >= ROOMY:
            seats.insert(0, ())
        room = height - len(seats)
        body = self._columns(scene, width, room) or self._one(scene, lit, width, room)
        return padded(body, room) + seats

    def _seats(self, scene: Scene, height: int) -> Sequence[SeatLine]:
        if height >= ROOMY:
            return scene.seats

        def interest(seat: SeatLine) -> tuple[bool, bool, bool]:
            looked_at = self.lit is not None and seat.seat == self.lit.seat
            changed = any(each.now != each.before for each in seat.amounts)
            return looked_at, changed, seat.seat == self._actor

        return [scene.seats[0], *sorted(scene.seats[1:], key=interest, reverse=True)[:1]]

    def _columns(self, scene: Scene, width: int, height: int) -> list[Line]:
        if width < TWO_COLUMNS:
            return self._column(scene.panels, width, height) or []
        left = max((width - GUTTER) // 2, TABLE)
        columns = []
        for side, each in (("table", left), ("own", width - GUTTER - left)):
            column = self._column([p for p in scene.panels if p.side == side], each, height)
            if column is None:
                return []
            columns.append((column, each))
        return beside(columns, " " * GUTTER)

    def _column(self, panels: Sequence[Panel], width: int, height: int) -> list[Line] | None:
        """Every panel, as fully as room allows. None if the highlighted one cannot be opened."""
        drawn: list[Sequence[Line]] = [[closed_panel(panel, width)] for panel in panels]
        lit = [panel is self.lit for panel in panels]
        order = sorted(range(len(panels)), key=lambda at: (not lit[at], panels[at].rank))

        def grow(at: int, fully: bool) -> bool:
            room = height - sum(map(len, drawn)) + len(drawn[at])
            rows = self._open(panels[at], width, room if fully else 0)
            if len(rows) <= room:
                drawn[at] = rows
            return len(rows) <= room

        closed = [at for at in order if not grow(at, lit[at])]
        if len(panels) > height or any(lit[at] for at in closed):
            return None
        if not closed:
            for at in order:
                grow(at, True)
        gap: list[Line] = [()] if sum(map(len, drawn)) + len(panels) <= height else []
        return [row for rows in drawn for row in (*rows, *gap)]

    def _open(self, panel: Panel, width: int, height: int) -> Sequence[Line]:
        """The fullest form of `panel` that fits `height`, or else its shortest."""
        lit = panel is self.lit
        card = self.card if lit else ""
        for room in TILE_LINES if height else TILE_LINES[-1:]:
            rows = list(open_panel(panel, width, lit, card, room))
            if len(rows) <= height:
                break
        for block in panel.more if lit else ():
            extra = block_lines([block], width)
            spare = height - len(rows)
            if len(extra) <= spare:
                rows += extra
            elif spare > 0 and any(said_of(panel, each) for each in cards_in(panel)):
                cue = (_more(panel, " ▼ more: press → to look"),)
                rows += [*extra[: spare - 1], spread(extra[spare - 1], cue, width)]
        return rows

    def _one(self, scene: Scene, lit: Panel, width: int, height: int) -> list[Line]:
        """A strip of all the places, above the highlighted one and any others that fit."""
        head, *rows = self._open(lit, width, height - 1)
        room = height - 2
        if len(rows) > room > 0:
            target = f"card:{self.card}"
            at = [y for y, row in enumerate(rows) if any(s.target == target for s in row)]
            top = max(0, min(at[0], at[-1] - room + 2)) if at else 0
            more = _more(lit, "▼ more: press → to look, Enter to open")
            rows = [*rows[top : top + room - 1], (more,)]
        others = sorted((p for p in scene.panels if p is not lit), key=lambda panel: panel.rank)
        spare = room - len(rows)
        below = self._column(others[:spare], width, spare) if spare >= WORTH_FILLING else None
        return [_strip(scene.panels, lit, width), head, *rows, *(below or [])]


def _more(panel: Panel, text: str) -> Span:
    return Span(text, "gold", target=target_of(panel))


def _strip(panels: Sequence[Panel], lit: Panel, width: int) -> Line:
    tabs = []
    for panel in panels:
        dots = [Span("•", s.tone.replace("chip", "")) for s in panel.pieces if "chip" in s.tone]
        name = Span(panel.tab or panel.title, "gold strong underline" if panel is lit else "soft")
        tabs.append(toned(line(name, *dots[:4], " "), target=target_of(panel)))
    first, last, at = 0, len(tabs), panels.index(lit)
    while last - first > 1 and sum(map(width_of, tabs[first:last])) > width - 3:
        if last - 1 - at >= at - first:
            last -= 1
        else:
            first += 1
    before = Span("‹ ", "gold", target=target_of(panels[first - 1])) if first else ""
    after = Span("›", "gold", target=target_of(panels[last])) if last < len(tabs) else ""
    return line(before, *tabs[first:last], after)
