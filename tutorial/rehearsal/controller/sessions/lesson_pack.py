"""Which cards a lesson is taught with: the owner's, unless they break a built-in lesson."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from rehearsal.controller.sessions.starting import note_pack
from rehearsal.lesson import Lesson, LessonRun, Page
from rehearsal_engine import rules_of
from rehearsal_engine.core.content import Problems, load_content
from rehearsal_engine.core.game import AnyGame

_KEY = "pack_set_aside"
_NOTICE = (
    "This lesson does not fit your pack, so it uses the built-in cards, as does playing on from "
    "it. A new game uses yours."
)


def start_run(
    lesson: Lesson, pack: Path | None, start: Callable[[Path | None], LessonRun]
) -> LessonRun:
    """A pack that cannot be read, or that breaks a lesson of its own, is still refused."""
    try:
        run = start(pack)
    except Problems:
        if pack is None or not lesson.built_in:
            raise
        load_content(rules_of(lesson.game), pack)
        run = start(None)
        run.game.note(_KEY, True)
    note_pack(run.game, pack)
    return run


def with_notice(page: Page, game: AnyGame) -> Page:
    """The first page says when the pack was set aside."""
    if page.number != 1 or _KEY not in game.record.notes:
        return page
    return replace(page, callout=f"{_NOTICE} {page.callout}".strip())
