"""The top line: what is being played, how far along it is, and the scores."""

from rehearsal.controller.frame import Frame
from rehearsal.scene import Line, Span, joined, line
from rehearsal.tui.render.typeset import spread, width_of

BAR = 12


def banner(frame: Frame, width: int) -> Line:
    where = frame.chapter or frame.scene.status
    practice = Span(" · practice", "orange") if frame.view["practice"] else ""
    left = line(Span(f" {frame.title} ", "gold chip"), " ", Span(where, "strong"), practice)
    right = _progress(*frame.progress) if frame.progress else _scores(frame)
    return spread(left, line(right, " ") if width_of(left) + width_of(right) < width else (), width)


def _progress(step: int, steps: int) -> Line:
    done = BAR * step // max(steps, 1)
    bar = line(Span("━" * done, "gold"), Span("┄" * (BAR - done), "soft"))
    return line(Span(f"Step {step} of {steps} ", "soft"), bar)


def _scores(frame: Frame) -> Line:
    return joined(
        (
            line(Span(seat.name, seat.seat), Span(f" ★{seat.score}", "strong"))
            for seat in frame.scene.seats
        ),
        "  ",
    )
