"""Each step's changes in holdings, and the slips that would explain other amounts."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from rehearsal.lesson import game_hooks
from rehearsal.lesson.pages import title_of
from rehearsal.lesson.walk import Walk
from rehearsal_engine import ONLOOKER, SetupError
from rehearsal_engine.core.words import listed

if TYPE_CHECKING:
    from rehearsal.lesson.run import LessonRun

MAX_CLUES = 5


class Change(NamedTuple):
    step: str
    title: str
    seat: str
    holding: str
    before: int
    after: int
    doubled: bool = False


class Clue(NamedTuple):
    step: str
    title: str
    text: str


class _Slip(NamedTuple):
    clue: Clue
    effect: Mapping[str, int]
    """How the holdings would differ if this had happened."""


def changes(walk: Walk) -> list[Change]:
    starts = [mark.log for mark in walk.trail]
    found, doubled = [], game_hooks.doubled(walk.game)
    for entry in walk.game.view(ONLOOKER)["log"]:
        for change in entry["changes"]:
            step = walk.trail[max(bisect_right(starts, entry["index"]) - 1, 0)].step
            made = Change(step, title_of(walk, step), entry["seat"], *change)
            found.append(made._replace(doubled=entry["index"] in doubled))
    return found


def explain(run: LessonRun, seat: str, counted: Mapping[str, int]) -> list[Clue]:
    """The slips that would leave `seat` with the `counted` amounts, likeliest first."""
    walk = run.walk
    if seat not in walk.game.seats:
        raise SetupError(f"There is no seat {seat!r}. The seats: {', '.join(walk.game.seats)}.")
    expected = walk.game.holdings(seat)
    if unknown := [name for name in counted if name not in expected]:
        raise SetupError(f"Nobody holds “{unknown[0]}”. Count: {', '.join(expected)}.")
    off = {name: count - expected[name] for name, count in counted.items()}
    if not any(off.values()):
        return []
    past = [change for change in changes(walk) if change.seat == seat]
    possible = (*_early(walk, seat, len(past)), *_slips(walk.game.name, past))
    slips = [slip for slip in possible if _fits(slip, off, expected)]
    whole = [slip for slip in slips if _closes(slip, off) == sum(map(abs, off.values()))]
    helpful = whole or [slip for slip in slips if _closes(slip, off) > 0]
    helpful.sort(key=lambda slip: (-_closes(slip, off), len(slip.effect.keys() - off.keys())))
    lead = "" if whole else "This would explain only part of it. "
    clues = [slip.clue._replace(text=lead + slip.clue.text) for slip in helpful]
    best: dict[str, Clue] = {}
    for clue in clues or _touching(walk.game.name, past, off):
        best.setdefault(clue.step, clue)
    return list(best.values())[:MAX_CLUES]


def _fits(slip: _Slip, off: Mapping[str, int], expected: Mapping[str, int]) -> bool:
    """It takes no amount past or away from what was counted, and none below nothing."""
    return all(
        min(0, off[name]) <= by <= max(0, off[name]) if name in off else expected[name] + by >= 0
        for name, by in slip.effect.items()
    )


def _closes(slip: _Slip, off: Mapping[str, int]) -> int:
    """How much of the difference the slip would account for."""
    return sum(abs(by) - abs(by - slip.effect.get(name, 0)) for name, by in off.items())


def _slips(game: str, past: Sequence[Change]) -> Iterator[_Slip]:
    """Each change, or whole step, forgotten, done twice or not doubled: latest first."""
    for (step, title), group in groupby(reversed(past), lambda each: (each.step, each.title)):
        made = list(group)[::-1]
        if twice := [change for change in made if change.doubled]:
            text = f"Perhaps the bonus was not doubled: {_doing(game, twice)} in all."
            yield _Slip(Clue(step, title, text), {n: -by // 2 for n, by in _net(twice).items()})
        for part in (*([change] for change in made), made):
            net, done = _net(part), _doing(game, part)
            undone = {name: -by for name, by in net.items()}
            yield _Slip(Clue(step, title, f"Perhaps this was missed: {done}."), undone)
            yield _Slip(Clue(step, title, f"Perhaps this was done twice: {done}."), net)


def _early(walk: Walk, seat: str, known: int) -> Iterator[_Slip]:
    """People often move their pieces before the conductor has moved on."""
    ahead = walk.copy()
    while ahead.step is walk.step and ahead.plan:
        ahead.advance()
    if due := [change for change in changes(ahead) if change.seat == seat][known:]:
        text = f"Perhaps this step is already done: {_doing(walk.game.name, due)}."
        yield _Slip(Clue(due[0].step, due[0].title, text), _net(due))


def _touching(game: str, past: Sequence[Change], off: Mapping[str, int]) -> list[Clue]:
    return [
        Clue(change.step, change.title, f"Count this again: {_doing(game, [change])}.")
        for change in reversed(past)
        if off.get(change.holding)
    ]


def _net(made: Sequence[Change]) -> dict[str, int]:
    net: Counter[str] = Counter()
    for change in made:
        net[change.holding] += change.after - change.before
    return {name: by for name, by in net.items() if by}


def _doing(game: str, made: Sequence[Change]) -> str:
    return listed(
        f"{'gain' if each.after > each.before else 'give up'} "
        + game_hooks.amount(game, each.holding, abs(each.after - each.before))
        for each in made
    )
