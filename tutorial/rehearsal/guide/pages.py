"""The guide's pages as one table is shown them. No stand-in gets past this module."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from rehearsal.guide.reading import ENDING, SCORES, Guidebook, Section, WrittenPage, read_guide
from rehearsal.lesson.model import Passage
from rehearsal.lesson.placeholders import evaluate, holds
from rehearsal.lesson.scope import Scope, ScriptError
from rehearsal.reference.figures import figure, in_words
from rehearsal_engine import ONLOOKER
from rehearsal_engine.core.content.problems import Findings, Unreadable, refusal
from rehearsal_engine.core.content.sources import STAND_IN
from rehearsal_engine.core.content.stand_ins import (
    HOUSE_RULE,
    SEE_RULEBOOK,
    StandInError,
    known_or,
    without_made_up,
)
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.words import listed

REPORTED = "reported"
NO_LAST_ROUND = 99
_PLACEHOLDER = re.compile(r"(\$?)\{([^{}:]*)(?::(or|scale))?\}|[{}]")


class Moment(NamedTuple):
    """What a guide's text and conditions can name, besides the game's figures and options."""

    round: int
    first: int
    """The round at which this table took up the guide."""
    last: int
    """`NO_LAST_ROUND` until it is known."""
    people: int
    order: tuple[str, ...]
    """The people's names, in this round's turn order."""
    lesson: int
    """1 if the table has just played the app's lesson, or else 0."""


class GuidePage(NamedTuple):
    title: str
    text: str
    checklist: list[str]
    note: str
    """For the conductor. It ends by naming what we have only by report."""
    ask: str
    rule: str


class _Figures(Scope):
    def __init__(self, game: AnyGame, moment: Moment) -> None:
        super().__init__(game, ONLOOKER, real_box=True)
        options = {name: int(on) for name, on in game.record.options.items() if type(on) is bool}
        self._known: Mapping[str, Any] = {**options, **moment._asdict(), "starter": moment.order[0]}
        self.sources: set[str] = set()
        """Of the figures that were asked for."""

    def value(self, name: str) -> Any:
        if name in self._known:
            return self._known[name]
        value, source = figure(name, self.game.content)
        if source == STAND_IN:
            raise StandInError
        self.sources.add(source)
        return value

    def filled(self, text: str) -> str:
        return _PLACEHOLDER.sub(self._placeholder, without_made_up(text))

    def _placeholder(self, found: re.Match[str]) -> str:
        if found[2] is None:
            raise ScriptError(f"A “{found[0]}” has no partner.", "Write a value as {round}.")
        sign, expression, style = found.groups("")
        return known_or(SEE_RULEBOOK, lambda: sign + in_words(evaluate(expression, self), style))

    def applies(self, condition: str) -> bool:
        return known_or(False, lambda: holds(condition, self))


def shown(written: list[WrittenPage], game: AnyGame, moment: Moment) -> list[GuidePage]:
    """The pages that have something to say at `moment`. Raises `Problems`."""
    pages = (_page(each, game, moment) for each in written)
    return [page for page in pages if page is not None]


def _page(written: WrittenPage, game: AnyGame, moment: Moment) -> GuidePage | None:
    told: dict[str, list[str]] = {"text": [], "check": [], "conductor": []}
    sections: list[Section] = []
    reported = []
    for section in written.sections:
        figures = _Figures(game, moment)
        if section.setting("source") in (STAND_IN, HOUSE_RULE):
            continue
        if when := section.settings.get("when"):
            with _blaming(written, when):
                if not figures.applies(section.setting("when")):
                    continue
        figures.sources.clear()
        for passage in section.passages:
            with _blaming(written, passage):
                told[passage.label].append(figures.filled(passage.text))
        sections.append(section)
        if REPORTED in (section.setting("source"), *figures.sources):
            reported.append(section.title)
    if not sections:
        return None
    if reported:
        some = listed(title[:1].lower() + title[1:] for title in reported)
        what = "all of this" if len(reported) == len(sections) else some
        told["conductor"].append(f"Only by report, so your rulebook decides: {what}.")
    ask, rule = (
        next(filter(None, (each.setting(label) for each in sections)), "")
        for label in ("ask", "rule")
    )
    text, note = "\n\n".join(told["text"]), "\n\n".join(told["conductor"])
    return GuidePage(written.title, text, told["check"], note, ask, rule)


@contextmanager
def _blaming(page: WrittenPage, passage: Passage) -> Iterator[None]:
    try:
        yield
    except (ScriptError, Unreadable) as error:
        raise refusal(page.file, passage.line, error.cause, error.suggestion) from error


def checked_guide(game: AnyGame, pack: Path | None) -> Guidebook:
    """Fills in every section, so that none fails in the middle of an evening. Raises `Problems`."""
    moment = Moment(round=1, first=1, last=1, people=2, order=("A", "B"), lesson=0)
    book, findings = read_guide(game.name, pack), Findings()
    for page in (page for pages in book.values() for page in pages):
        for section in page.sections:
            always = {label: each for label, each in section.settings.items() if label != "when"}
            for form in (section._replace(passages=()), section._replace(settings=always)):
                with findings.collecting():
                    shown([page._replace(sections=[form])], game, moment)
    if not any(s.setting("ask") == SCORES for page in book[ENDING] for s in page.sections):
        advice = f"Add the line “Ask: {SCORES}” to one of its pages."
        findings.add(book[ENDING][0].file, 1, "The ending never opens the score pad.", advice)
    findings.raise_any()
    return book
