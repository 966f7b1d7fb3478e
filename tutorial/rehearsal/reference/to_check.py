"""What to check in the real rulebook: each rule and figure that we made up or have by report."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rehearsal.reference.figures import in_words
from rehearsal.reference.pages import Rule
from rehearsal_engine.core.content import Sourced, details
from rehearsal_engine.core.content.sources import STAND_IN
from rehearsal_engine.core.content.stand_ins import HOUSE_RULE, MARK, made_up_fields, parts_of

REPORTED = "reported"
OTHER = "Other figures"


class Doubt(NamedTuple):
    source: str
    text: str


def to_check(rules: Sequence[Rule], content: Any, board: Sequence[str]) -> dict[str, list[Doubt]]:
    """By topic, in reading order. `board` names the decks that are printed on a board."""
    found: dict[str, list[Doubt]] = defaultdict(list)
    for figure, doubt in _figures(content, board):
        found[_topic(rules, figure)].append(doubt)
    for rule in rules:
        found[rule.title] += _doubts_of(rule)
    return {title: found[title] for title in (*(r.title for r in rules), OTHER) if found[title]}


def _topic(rules: Sequence[Rule], figure: str) -> str:
    """The page that is called after the figure, or else names it most often."""

    def mentions(rule: Rule) -> tuple[bool, int]:
        called = figure in (rule.id, rule.id.rpartition("-")[2])
        return called, sum(f"{each}.".startswith(f"{figure}.") for each in rule.figures)

    best = max(rules, key=mentions)
    return best.title if any(mentions(best)) else OTHER


def _figures(content: Any, board: Sequence[str]) -> Iterator[tuple[str, Doubt]]:
    for name, part in parts_of(content).items():
        if isinstance(part, Sourced):
            yield from _numbers(name, part)
        elif name in board and (count := sum(map(bool, map(made_up_fields, part.values())))):
            text = f"{name.capitalize()}: {count} of {len(part)} have values of our own."
            yield name, Doubt(STAND_IN, text)


def _numbers(name: str, part: Sourced) -> Iterator[tuple[str, Doubt]]:
    """One line for each figure and source. Of a list, only the entries in doubt."""
    entries: dict[tuple[str, str], list[str]] = defaultdict(list)
    for path, value, source in details(part):
        field, _, number = path.partition(".")
        whole = f"{value} (no. {number})" if number else in_words(getattr(part, field))
        entries[field, source].append(whole.replace("_", " "))
    for (field, source), values in entries.items():
        if source in (STAND_IN, REPORTED):
            text = f"{field.replace('_', ' ').capitalize()}: {', '.join(values)}."
            yield f"{name}.{field}", Doubt(source, text)


def _doubts_of(rule: Rule) -> Iterator[Doubt]:
    sources = dict(rule.sources)
    main = next(iter(sources), HOUSE_RULE)
    if main == HOUSE_RULE:
        return  # It is about the app, and the rulebook will not have it.
    for answer in rule.answers:
        if answer.source == STAND_IN:
            yield Doubt(STAND_IN, answer.text.replace(MARK, ""))
    if HOUSE_RULE in sources:
        yield Doubt(HOUSE_RULE, sources[HOUSE_RULE])
    if REPORTED in sources:
        yield Doubt(REPORTED, rule.summary if main == REPORTED else sources[REPORTED])
