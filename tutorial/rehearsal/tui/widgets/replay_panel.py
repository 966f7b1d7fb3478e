"""In place of the move panel during a replay: the log at one move, and the way through the game."""

from rehearsal.controller.frame import Timeline
from rehearsal.controller.outcome import verdict
from rehearsal.scene import Line, Span, line
from rehearsal.tui.render.story import entry_lines
from rehearsal.tui.render.typeset import cut, heading, padded, prose, window
from rehearsal.tui.widgets.move_panel import MovePanel


class ReplayPanel(MovePanel):
    def paint(self, width: int, height: int) -> list[Line]:
        frame = self.frame
        if frame is None or frame.timeline is None:
            return []
        where, _, viewer = frame.heading.partition(", ")
        head = [heading(where, width, viewer)]
        head += [row for each in frame.passages for row in prose(each.text, width, "orange")]
        ahead = f"★ {verdict(frame.view)}" if frame.view["over"] else frame.prompt
        last = self._typed(frame, width) if self.chooser.typed else line(Span(ahead, "gold"))
        foot = [*self._said(frame, width), cut(last, width), *_timeline(frame.timeline, width)]
        earlier, room = entry_lines(frame.earlier, width, "soft"), height - len(head) - len(foot)
        lines = earlier + entry_lines(frame.outcome, width)
        # `_top` counts from this move's first line, so that each move opens there.
        start = len(earlier) - 1 if frame.timeline.at else len(lines)
        start = max(min(start, len(lines) - room), 0)
        rows, top = window(lines, start + self._top, room, ("↑", "↓"))
        self._shown_from, self._page = top - start, max(room - 2, 1)
        return [*head, *padded(rows, room), *foot]


def _timeline(replay: Timeline, width: int) -> list[Line]:
    """The whole game, with a notch where each round begins. A click goes there."""
    if not replay.last:
        return []
    scale = max(width - 1, 1) / replay.last
    here, notches = round(replay.at * scale), {round(at * scale): at for at in replay.round_starts}
    spans = []
    for x in range(width):
        sign = "●" if x == here else ("━┿" if x < here else "─┼")[x in notches]
        move = notches.get(x, round(x / scale))
        spans.append(Span(sign, "gold" if x <= here else "soft", target=f"say:{move}"))
    return [tuple(spans)]
