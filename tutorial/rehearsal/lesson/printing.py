"""A whole lesson as data for paper: the conductor's script and a cheat sheet for each seat."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from rehearsal.lesson.auto import every_branch
from rehearsal.lesson.model import Lesson
from rehearsal.lesson.pages import Page, build_page
from rehearsal.lesson.walk import Walk
from rehearsal_engine import CONDUCTOR


class Script(NamedTuple):
    title: str
    pages: list[Page]
    """The conductor's pages, with every branch of the dice and no secrets."""
    sheets: dict[str, list[Page]]
    """For each seat, piloted or not, its own pages that hold a secret."""


def script(
    lesson: Lesson,
    seats: Sequence[str] | None = None,
    names: Mapping[str, str] | None = None,
    pack: Path | None = None,
) -> Script:
    start = Walk.begin(lesson, seats or lesson.seats, table=True, names=names, seed=0, pack=pack)
    met: dict[int, Walk] = {}
    for walk in every_branch(start):
        met.setdefault(walk.index, walk)
    walks = [met[index] for index in sorted(met)]
    secrets = {seat: [w for w in walks if seat in w.step.secret_for] for seat in lesson.seats}
    sheets = {seat: [build_page(w, seat, printed=True) for w in secrets[seat]] for seat in secrets}
    return Script(lesson.title, [build_page(w, CONDUCTOR, printed=True) for w in walks], sheets)
