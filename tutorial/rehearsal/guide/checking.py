"""Checks a guide by filling in every section, whether or not any table would reach it."""

from pathlib import Path

from rehearsal.guide.pages import Moment, shown
from rehearsal.guide.reading import ENDING, SCORES, Guidebook, read_guide
from rehearsal_engine.core.content.problems import Findings
from rehearsal_engine.core.game import AnyGame

_ANY_MOMENT = Moment(round=1, first=1, last=1, people=2, order=("A", "B"), lesson=0)


def checked_guide(game: AnyGame, pack: Path | None) -> Guidebook:
    """The guide, once it is sure not to fail in the middle of an evening. Raises `Problems`."""
    book, findings = read_guide(game.name, pack), Findings()
    for page in (page for pages in book.values() for page in pages):
        for section in page.sections:
            always = {label: each for label, each in section.settings.items() if label != "when"}
            for form in (section._replace(passages=()), section._replace(settings=always)):
                with findings.collecting():
                    shown([page._replace(sections=[form])], game, _ANY_MOMENT)
    if not any(s.setting("ask") == SCORES for page in book[ENDING] for s in page.sections):
        advice = f"Add the line “Ask: {SCORES}” to one of its pages."
        findings.add(book[ENDING][0].file, 1, "The ending never opens the score pad.", advice)
    findings.raise_any()
    return book
