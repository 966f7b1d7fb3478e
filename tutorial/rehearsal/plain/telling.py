"""Frames and pages as lines of text."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby

from rehearsal.controller import page as blocks
from rehearsal.controller.chooser import mentions
from rehearsal.controller.frame import Frame, Passage, TableStep
from rehearsal.controller.outcome import final_scores, verdict
from rehearsal.controller.page import Block, Field, Page
from rehearsal.scene import line, spoken
from rehearsal.scene.half_blocks import qr_rows
from rehearsal.scene.in_words import choice_in_words, panel, run_together, seat, status
from rehearsal.scene.spans import Part
from rehearsal_engine import LogEntry, MoveEntry
from rehearsal_engine.core.words import listed

DETAILED = 10
"""A longer list of moves leaves out what each brings, until `moves` is typed."""
LISTED = 21
"""A still longer one has one line for each kind of move."""
_WAYS_ON = {"continue": "Press Enter to go on.", "curtain": "Press Enter when you have it."}
_LEADS = {
    "callout": "For the conductor, not read aloud",
    "secret": "Secret, only for you",
    "aside": "Aside",
    "sound": "Say it",
}


def passage(told: Passage) -> str:
    lead = f"New rule, {told.title}" if told.kind == "rule" else told.title or _LEADS.get(told.kind)
    return f"{lead}: {told.text}" if lead else told.text


def entries(log: Iterable[LogEntry]) -> Iterator[str]:
    for entry in log:
        change = ""
        if entry["change"]:
            name, before, after = entry["change"]
            change = f"{name.replace('_', ' ').capitalize()}: {before} to {after}."
        yield run_together((entry["text"], change, entry["why"] and f"Why: {entry['why']}"), " ")


def choices(offered: Sequence[MoveEntry], in_full: bool, about: str = "") -> Iterator[str]:
    """With `about`, only the choices that have all its words. Each keeps its number."""
    for number, entry in enumerate(offered, 1):
        if mentions(entry, about):
            yield f"{number}. {choice_in_words(entry, in_full)}"


def choices_in_brief(offered: Sequence[MoveEntry]) -> Iterator[str]:
    """One line for each kind, for a list too long to listen to. No choice is left out."""
    last: list[str] = []
    for kind, group in groupby(enumerate(offered, 1), key=lambda each: each[1]["path"][0]):
        entries = dict(group)
        if len(entries) == 1:
            yield from (f"{n}. {choice_in_words(entry, False)}" for n, entry in entries.items())
            last = []
            continue
        ways = [", ".join(entry["path"][1:]) for entry in entries.values()]
        told = "the same choices" if ways == last else "; ".join(ways)
        yield run_together((f"{_span(entries)}. {kind}: {told}.", *_warnings(entries)), " ")
        last = ways
    yield (
        f"Type a number, or words such as {offered[len(offered) // 2]['move']}. "
        f"Type moves for all {len(offered)} in full, or moves and a word."
    )


def _span(numbers: Collection[int]) -> str:
    first, last = min(numbers), max(numbers)
    unbroken = len(numbers) == last - first + 1 > 2
    return f"{first} to {last}" if unbroken else listed(map(str, numbers))


def _warnings(entries: dict[int, MoveEntry]) -> Iterator[str]:
    for warning in filter(None, dict.fromkeys(entry["warning"] for entry in entries.values())):
        numbers = [number for number, entry in entries.items() if entry["warning"] == warning]
        yield f"Warning{f' for {_span(numbers)}' * (len(numbers) < len(entries))}: {warning}"


def frame_lines(frame: Frame, last: Frame | None) -> Iterator[str]:
    """What is new since `last`, and what to do now."""
    table = frame.table
    if frame.deck and last is None:
        yield "Practice deck: most card values are stand-ins, our own and not the published game's."
    if frame.timeline:
        yield from _replay_lines(frame)
        return
    same_step = last and (last.heading, last.progress) == (frame.heading, frame.progress)
    if last and frame.progress and not table and same_step:
        yield from (passage(each) for each in frame.passages if each not in last.passages)
    elif last is None or (last.heading, last.passages) != (frame.heading, frame.passages):
        step = "Step {} of {}. ".format(*frame.progress) if frame.progress else ""
        yield from [step + run_together((frame.chapter, frame.heading), ": ")] * bool(frame.heading)
        for each in frame.passages:
            aloud = (f"Read aloud: {part}" for part in each.text.split("\n\n"))
            yield from aloud if table and each.kind == "say" else [passage(each)]
        if table and table.secret_for:
            yield f"There is a secret for {listed(table.secret_for)}. To show it, type secret."
        yield from [f"Next: {table.upcoming}."] if table and table.upcoming else []
    if not any(each.kind == "say" for each in frame.passages):
        yield from entries(frame.outcome)
    if not frame.heading and frame.waiting == "move":
        yield f"{status(frame.scene)} {seat(frame.scene.seats[0])}"
    way_on = "Enter skips it." if frame.question else _WAYS_ON.get(frame.waiting, "")
    yield from filter(None, [run_together((frame.prompt, "" if table else way_on), " ")])
    if len(frame.choices) > LISTED:
        yield from choices_in_brief(frame.choices)
    else:
        yield from choices(frame.choices, len(frame.choices) <= DETAILED)
    yield from _table_way_on(frame, table) if table else ()


def _replay_lines(frame: Frame) -> Iterator[str]:
    yield f"{frame.heading}. {status(frame.scene)}"
    yield from entries(frame.outcome)
    yield from final_score(frame) if frame.view["over"] else ()


def final_score(frame: Frame) -> Iterator[str]:
    yield f"Final score. {verdict(frame.view)}"
    yield from block_lines([final_scores(frame.view)])


def _table_way_on(frame: Frame, table: TableStep) -> Iterator[str]:
    if table.away:
        yield f"{table.away} To go there, type return."
    if frame.waiting == "answer":
        yield "Or type do, and the app decides."
    elif frame.waiting == "continue":
        yield f"Type do when {table.mover} has moved." if table.mover else _WAYS_ON["continue"]


def waits(page: Page) -> bool:
    """Whether the next line is meant for this page. Others are told and closed."""
    asks = page.items or page.fields or page.read or page.button_for("enter")
    return page.one_line is None and bool(asks)


def title(page: Page) -> str:
    about = page.about[:1].lower() + page.about[1:].rstrip(".!")
    return f"{page.title}, {about}." if about else page.title


def said(page: Page) -> str:
    return title(page) if page.said is None else page.said


def page_lines(page: Page) -> Iterable[str]:
    return filter(None, _search_lines(page) if page.style == "search" else _page_lines(page))


def _search_lines(page: Page) -> Iterator[str]:
    yield from block_lines(page.blocks)
    if page.box and page.box.text and page.items:
        best, *others = page.items
        yield from (best.label, best.detail)
        yield f"Also: {'; '.join(each.label for each in others)}." * bool(others)
    yield "Ask in your own words, or type back." if page.one_line is None else page.one_line


def _page_lines(page: Page) -> Iterator[str]:
    yield from block_lines(page.blocks)
    yield from _field_lines(page.fields)
    yield run_together((page.prompt, page.box.placeholder if page.box and waits(page) else ""), " ")
    for number, item in enumerate(page.items if waits(page) else (), 1):
        about = run_together(map(_said, (*item.cells, item.note, item.detail)), " ")
        yield about if page.columns else f"{number}. " + run_together((item.label, about), ": ")
    yield spoken(line(*page.totals.cells)) if page.totals else ""
    yield from block_lines(page.foot)
    if not waits(page):
        yield page.one_line or ""
    elif page.read is None:
        enter = page.button_for("enter")
        yield "To change a value, type its name, = and the new one." * bool(page.fields)
        yield (
            f"Press Enter to {enter.label}." if enter else f"Type a number{page.purpose}, or quit."
        )
        more = {b.words[0]: b.label for item in page.items for b in item.buttons if b.words}
        yield " ".join(f"To {label}, type {word} and a number." for word, label in more.items())


def _field_lines(fields: Sequence[Field]) -> Iterator[str]:
    for column in dict.fromkeys(each.column for each in fields if each.column):
        own = (each for each in fields if each.column == column)
        amounts = (f"{each.label.lower()} {each.value or each.placeholder or 0}" for each in own)
        yield f"{column}: {', '.join(amounts)}."
    for each in (each for each in fields if not each.column):
        about = each.help.partition("\n")[0]
        about = f"Choose from: {', '.join(each.choices)}." if each.kind == "choice" else about
        yield f"  {each.label}: {run_together((each.value, _said(each.note)), ' ')}. {about}"


def _said(text: Part) -> str:
    return text if isinstance(text, str) else spoken(line(text))


def block_lines(told: Iterable[Block]) -> Iterator[str]:
    """A heading shares a line with the text that follows it."""
    heading = ""
    for block in told:
        lines = list(filter(None, _block(block)))
        if isinstance(block, blocks.Heading):
            yield from filter(None, [heading])
            heading = "".join(lines)
            continue
        if heading and lines:
            run_in = isinstance(block, blocks.Prose)
            lines[:1] = [f"{heading} {lines[0]}"] if run_in else [heading, lines[0]]
            heading = ""
        yield from lines
    yield from filter(None, [heading])


def _block(block: Block) -> Iterable[str]:
    match block:
        case blocks.Prose(text, _, lead):
            return [run_together((_said(lead).strip(), _said(text)), " ") * bool(_said(text))]
        case blocks.Heading(text, say=say):
            return [f"{text}:" if say is None else say]
        case blocks.Table(rows):
            return ["  " + run_together(map(_said, row), " ") for row in rows]
        case blocks.News(news):
            return entries(news)
        case blocks.Board(panels, seats):
            return [*map(seat, seats), *(row for each in panels for row in panel(each))]
        case blocks.Scores(names, parts):
            return [
                f"{name}: {sum(parts[each].values())} "
                f"({', '.join(f'{part} {points}' for part, points in parts[each].items())})."
                for each, name in names.items()
            ]
        case blocks.Chart(points, names):
            ends = {point.round: point.scores for point in points if point.round}
            return [
                f"After round {number}: {', '.join(f'{n} {scores[s]}' for s, n in names.items())}."
                for number, scores in ends.items()
            ]
        case blocks.QrCode(link):
            return qr_rows(link)
        case blocks.Columns(left, right):
            return block_lines((*left, *right))
        case blocks.Meter():
            return []
