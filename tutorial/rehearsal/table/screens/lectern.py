"""The conductor's page: what to read aloud, large, and under it what is not for reading out."""

from collections.abc import Sequence

from rehearsal.controller.frame import Passage
from rehearsal.scene import Line, Span, line
from rehearsal.tui.story import passage_lines
from rehearsal.tui.typeset import fit, heading, prose, toned, wrap

MEASURE = 64
"""The longest line of read-aloud text. The eye loses its place in longer ones."""
_QUIET = "Only for you: do not read aloud"


def lectern_lines(passages: Sequence[Passage], width: int, height: int) -> list[Line]:
    """As open a setting as fits in `height`, or else the tightest."""
    for leading, airy in ((1, True), (0, True), (0, False)):
        rows = _set(passages, width, leading, airy)
        if len(rows) <= height:
            break
    return rows


def _set(passages: Sequence[Passage], width: int, leading: int, airy: bool) -> list[Line]:
    gap: list[Line] = [()] if airy else []
    rows = paper_card([each for each in passages if each.kind == "say"], width, leading, airy)
    for aside in (each for each in passages if each.kind == "aside"):
        rows += [*gap, *passage_lines(aside._replace(title="Aside, if there is time"), width)]
    quiet = [each for each in passages if each.kind not in ("say", "aside")]
    if quiet:
        rows += [*gap, heading(_QUIET, width, tone="teal")]
    for each in quiet:
        rows += [*_quiet(each, width), *gap * leading]
    return rows


def _quiet(passage: Passage, width: int) -> list[Line]:
    if passage.kind == "callout":
        return prose(passage.text.replace("\n\n", "\n"), width, "teal", Span("┃ ", "teal"))
    if passage.text.startswith("☐"):
        items = (each.removeprefix("☐ ") for each in passage.text.split("\n"))
        return [row for item in items for row in wrap(item, width, Span("☐ ", "gold"))]
    return passage_lines(
        passage._replace(kind="note") if passage.kind == "task" else passage, width
    )


def paper_card(passages: Sequence[Passage], width: int, leading: int, airy: bool) -> list[Line]:
    """Dark, bold text on a sheet of paper, with `leading` blank lines between its lines."""
    measure = max(min(width - 4, MEASURE if airy else width), 1)
    rows: list[Line] = []
    for passage in passages:
        for paragraph in passage.text.split("\n\n"):
            rows += [()] if rows and (airy or passage.title) else []
            for row in prose(paragraph, measure, "" if passage.title else "strong"):
                rows += [row, *[()] * leading]
    margin = " " * ((width - measure) // 2)
    edge: list[Line] = [()] * (airy + leading)
    label = line(Span(" ▼ Read aloud", "italic"))
    body = [label, *edge[:leading], *(line(margin, row) for row in rows), *edge[leading:]]
    return [toned(fit(row, width), "on-paper") for row in body]
