"""The board: as many panels open as there is room for, and always the one spoken of."""

from collections.abc import Sequence

from rehearsal.scene import Line, Panel, Scene, SeatLine, Span, line
from rehearsal.scene.model import cards_in
from rehearsal.tui.canvas import Canvas
from rehearsal.tui.drawing import block_lines, closed_panel, open_panel, seat_lines, target_of
from rehearsal.tui.typeset import beside, padded, toned, width_of

TWO_COLUMNS = 146
GUTTER = 3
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
        self.scene, self.card, self._actor = scene, card, seat
        self.lit = holding or named or last or next(iter(scene.panels), None)
        self.repaint()

    def paint(self, width: int, height: int) -> list[Line]:
        if self.scene is None or self.lit is None:
            return []
        seats = seat_lines(self._seats(self.scene, height), width)
        if height >= ROOMY:
            seats.insert(0, ())
        room = height - len(seats)
        body = self._columns(self.scene, width, room) or self._one(
            self.scene, self.lit, width, room
        )
        return padded(body, room) + seats

    def _seats(self, scene: Scene, height: int) -> Sequence[SeatLine]:
        if height >= ROOMY:
            return scene.seats

        def interest(seat: SeatLine) -> tuple[bool, bool]:
            return any(each.now != each.before for each in seat.amounts), seat.seat == self._actor

        return [scene.seats[0], *sorted(scene.seats[1:], key=interest, reverse=True)[:1]]

    def _columns(self, scene: Scene, width: int, height: int) -> list[Line]:
        if width < TWO_COLUMNS:
            return self._column(scene.panels, width, height) or []
        each = (width - GUTTER) // 2
        sides = [[p for p in scene.panels if p.side == side] for side in ("table", "own")]
        columns = [self._column(panels, each, height) for panels in sides]
        if None in columns:
            return []
        return beside([(column or [], each) for column in columns], " " * GUTTER)

    def _column(self, panels: Sequence[Panel], width: int, height: int) -> list[Line] | None:
        """Every panel, open or in one line. None if even that does not fit."""
        drawn: dict[int, Sequence[Line]] = {}
        spare = height - len(panels)
        for panel in sorted(panels, key=lambda panel: (panel is not self.lit, panel.rank)):
            rows = self._open(panel, width, spare + 1)
            if len(rows) - 1 <= spare:
                drawn[id(panel)] = rows
                spare -= len(rows) - 1
            elif panel is self.lit or spare < 0:
                return None
        gap: list[Line] = [()] if spare >= len(panels) else []
        parts = [drawn.get(id(panel)) or [closed_panel(panel, width)] for panel in panels]
        return [row for part in parts for row in (*part, *gap)]

    def _open(self, panel: Panel, width: int, height: int) -> Sequence[Line]:
        if panel is not self.lit:
            return open_panel(panel, width)
        rows = list(open_panel(panel, width, True, self.card))
        for block in panel.more:
            extra = block_lines([block], width)
            rows += extra if len(rows) + len(extra) <= height else []
        return rows

    def _one(self, scene: Scene, lit: Panel, width: int, height: int) -> list[Line]:
        """A strip of all the places, above the one that is highlighted."""
        head, *rows = self._open(lit, width, height - 1)
        room = height - 2
        if len(rows) > room > 0:
            target = f"card:{self.card}"
            at = [y for y, row in enumerate(rows) if any(s.target == target for s in row)]
            top = max(0, min(at[0], at[-1] - room + 2)) if at else 0
            more = Span("▼ more: press → to look, Enter to open", "gold", target=target_of(lit))
            rows = [*rows[top : top + room - 1], (more,)]
        return [_strip(scene.panels, lit, width), head, *rows]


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
