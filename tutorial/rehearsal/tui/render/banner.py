"""The top line: what is being played, how far along it is, and the scores."""

from collections.abc import Sequence
from itertools import product

from rehearsal.controller.frame import Frame
from rehearsal.scene import Line, SeatLine, Span, joined, line
from rehearsal.tui.render.typeset import spread, width_of

BAR = 12


def banner(frame: Frame, width: int) -> Line:
    where = frame.chapter or frame.scene.status
    practice = Span(" · practice", "orange") if frame.view["practice"] and not frame.heading else ""
    deck = Span(f" · {frame.deck}", "soft") if frame.deck else ""
    title, state = Span(f" {frame.title} ", "gold chip"), line(" ", Span(where, "strong"), practice)
    lefts = [line(title, state, deck), line(state, deck), line(title, state)]
    forms = [_progress(*frame.progress)] if frame.progress else _scores(frame.scene.seats)
    for left, right in product(lefts, forms):
        if width_of(left) + width_of(right) < width:
            return spread(left, line(right, " "), width)
    return spread(lefts[0], (), width)


def _progress(step: int, steps: int) -> Line:
    done = BAR * step // max(steps, 1)
    bar = line(Span("━" * done, "gold"), Span("┄" * (BAR - done), "soft"))
    return line(Span(f"Step {step} of {steps} ", "soft"), bar)


def _scores(seats: Sequence[SeatLine]) -> list[Line]:
    """Longest first: with the score if it ended now for all, for the first seat, and for none."""

    def score(seat: SeatLine, projected: bool) -> Line:
        ending = Span(f" → {seat.projected}", "soft") if projected and seat.projected else ""
        return line(Span(seat.name, seat.seat), Span(f" ★{seat.score}", "strong"), ending)

    return [
        joined((score(seat, at < count) for at, seat in enumerate(seats)), "  ")
        for count in (len(seats), 1, 0)
    ]
