"""The conductor's page: what to read aloud, large, and under it what is not for reading out."""

from collections.abc import Iterator, Sequence

from rehearsal.controller.frame import Passage
from rehearsal.controller.sessions.conducted import CHECKLIST, TICK_BOX
from rehearsal.scene import Line, Span, line
from rehearsal.tui.render.large_print import large_print
from rehearsal.tui.render.story import passage_lines
from rehearsal.tui.render.typeset import fit, heading, prose, toned, wrap

MEASURE = 68
"""The longest line of ordinary type. The eye loses its place in longer ones."""
LARGE_FROM = 76
"""The narrowest page on which large print has a few words to a line."""
_QUIET = "For the conductor: not for reading out"


def lectern_lines(passages: Sequence[Passage], width: int, height: int, large: bool) -> list[Line]:
    """The largest setting that fits in `height`, or else the tightest."""
    aloud = [each for each in passages if each.kind == "say"]
    for words, airy in _settings(aloud, width, large):
        rows = [*_paper(words, width, airy), *_under(passages, width, airy)]
        if len(rows) <= height:
            break
    return rows


def _settings(
    aloud: Sequence[Passage], width: int, large: bool
) -> Iterator[tuple[list[Line], bool]]:
    """Ways to set the words, largest first, each with whether it has space around it."""
    full = max(width - 4, 1)
    measure = min(full, MEASURE)
    for count in range(len(aloud) if large and width >= LARGE_FROM else 0, 0, -1):
        if big := large_print(" ".join(each.text for each in aloud[:count]), full):
            yield [*map(line, big), *_ordinary(aloud[count:], full)], True
    open_set = [row for each in _ordinary(aloud, measure) if each for row in ((), each)]
    yield open_set[1:], True
    yield _ordinary(aloud, measure), True
    yield [row for row in _ordinary(aloud, full) if row], False


def _ordinary(aloud: Sequence[Passage], width: int) -> list[Line]:
    parts = (prose(each.text, width, "" if each.title else "strong") for each in aloud)
    return [row if any(s.text for s in row) else () for part in parts for row in ((), *part)][1:]


def _paper(words: list[Line], width: int, airy: bool) -> list[Line]:
    edge: list[Line] = [()] if airy else []
    rows = [line(Span("Read aloud", "italic")), *edge, *words, *edge]
    return [toned(fit(line("  ", row), width), "on-paper") for row in rows]


def _under(passages: Sequence[Passage], width: int, airy: bool) -> list[Line]:
    gap: list[Line] = [()] if airy else []
    rows = []
    for aside in (each for each in passages if each.kind == "aside"):
        rows += [*gap, *passage_lines(aside._replace(title="Aside, if there is time"), width)]
    if quiet := [each for each in passages if each.kind not in ("say", "aside")]:
        rows += [*gap, heading(_QUIET, width, tone="teal")]
    return rows + [row for each in quiet for row in _quiet(each, width)]


def _quiet(passage: Passage, width: int) -> list[Line]:
    if passage.kind == "callout":
        return prose(passage.text.replace("\n\n", "\n"), width, "teal", Span("┃ ", "teal"))
    if passage.title == CHECKLIST:
        items = (each.removeprefix(TICK_BOX) for each in passage.text.split("\n"))
        return [row for item in items for row in wrap(item, width, Span(TICK_BOX, "gold"))]
    if passage.kind == "task":
        text = " ".join(passage.text.split())
        return wrap(line(Span(f"{passage.title}: ", "teal strong"), text), width)
    return passage_lines(passage, width)
