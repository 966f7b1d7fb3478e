"""The parts of the companion's screen: what to do, the question, and the AI's board."""

from collections.abc import Sequence

from rehearsal.controller.answer_draft import Draft
from rehearsal.scene import Line, Span, line
from rehearsal.tui.dialogs import Item, list_rows
from rehearsal.tui.render.typeset import button, cut, heading, prose, toned, width_of, wrap
from rehearsal_engine.core.companion import Instruction, Section


def instruction_lines(instructions: Sequence[Instruction], width: int, airy: bool) -> list[Line]:
    rows: list[Line] = []
    for each in instructions:
        rows += [()] if airy and rows else []
        rows += wrap(Span(each.text, "strong"), width, Span("● ", "ai"))
        if each.why:
            rows += wrap(Span(each.why, "soft italic"), width, Span("  ↳ ", "soft"))
    return rows


def board_lines(sections: Sequence[Section], width: int) -> list[Line]:
    """For a column of its own."""
    rows: list[Line] = []
    for title, lines in sections:
        rows.append(heading(title, width, tone="ai"))
        rows += [row for text in lines for row in wrap(text, width, " ", "   ")]
        rows.append(())
    return rows[:-1]


def board_strip(sections: Sequence[Section], width: int, height: int) -> list[Line]:
    """Run together, in at most `height` lines, which break between entries where they can."""
    rows: list[Line] = []
    for title, lines in sections:
        section: list[Line] = []
        for at, each in enumerate(lines):
            entry = line("" if at else Span(f"{title}: ", "ai"), Span(each, "soft"))
            _run_on(section, wrap(entry, width), " · ", width)
        _run_on(rows, section, "   ", width)
    if len(rows) > height > 0:
        rows[height - 1] = line(cut(rows[height - 1], width - 6), Span(" ▼ ^B", "gold"))
    return [toned(row, target="command:ctrl+b") for row in rows[: max(height, 0)]]


def _run_on(rows: list[Line], more: list[Line], gap: str, width: int) -> None:
    if rows and len(more) == 1 and width_of(both := line(rows[-1], gap, more[0])) <= width:
        rows[-1] = both
    else:
        rows += more


def answered(draft: Draft) -> Line:
    """The answer just given, first, so that a slip is seen at once."""
    if draft.question.kind == "continue":
        return ()
    given = ", ".join(draft.rows[index] for index in sorted(draft.ticked))
    if draft.question.kind != "several" or draft.typed:
        given = draft.text
    return line(Span(f"✓ {given or 'none'}", "good"), Span(f"  {draft.question.text}", "soft"))


def question_lines(draft: Draft, width: int, most: int) -> list[Line]:
    """The question and the means to answer it, with a list cut to fit `most` lines."""
    question = draft.question
    rows = prose(question.text, width, "gold strong")
    if question.kind == "continue":
        return [*rows, button("Done")]
    if question.kind in ("number", "text"):
        names = [_names(draft, width)] if question.choices else []
        return [*rows, *prose(question.help, width, "soft"), _typed(draft, width), *names]
    several = question.kind == "several"
    items = [
        Item(None, f"{at + 1} {_box(draft, at) * several}{label}")
        for at, label in enumerate(draft.rows)
    ]
    foot = [_typed(draft, width)] if draft.typed else []
    if several and not foot:
        done = button("These" if draft.ticked else "None of these")
        foot = [line(done, Span("   Space or a number ticks a box", "soft"))]
    room = max(most - len(rows) - len(foot), 1)
    return [*rows, *list_rows(items, draft.index, width, room), *foot]


def _box(draft: Draft, index: int) -> str:
    return "[x] " if index in draft.ticked else "[ ] "


def _typed(draft: Draft, width: int) -> Line:
    shown = draft.typed[-max(width - 4, 1) :]
    return line(Span("› ", "gold strong"), Span(shown, "strong"), Span("▏", "gold"))


def _names(draft: Draft, width: int) -> Line:
    """The names that fit, on one line that slides to keep the highlighted one in sight."""
    names = [
        Span(f"▸{name} ", "on-lit strong", target=f"row:{at}")
        if at == draft.index
        else Span(f" {name} ", "teal", target=f"row:{at}")
        for at, name in enumerate(draft.rows)
    ]
    if not names:
        return line(Span("  Nothing I know fits that, so type it in full.", "soft"))
    first = 0
    while first < draft.index and width_of(line(*names[first : draft.index + 1])) > width - 6:
        first += 1
    return cut(line(Span("Tab ", "soft"), *names[first:]), width)
