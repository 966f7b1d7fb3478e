"""The plan that a hint states: what the seat goes on to do in most futures."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean, mode
from typing import NamedTuple

from rehearsal_engine.coach.rollouts import Futures
from rehearsal_engine.core.coaching import Deed
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.words import listed

STEPS = 3
FORESEEN = 8
LIKELY, STILL_LIKELY = 0.75, 0.2
"""The share of futures that a deed needs to come into a plan, and to stay in it."""
FIRST_DEAL = 7000

Prospects = dict[Deed, float]
"""Deeds in their usual order, each with the share of futures that it comes up in."""


class Plan(NamedTuple):
    steps: tuple[Deed, ...]
    moves: tuple[str, ...]
    """Those played when it was made."""
    logged: int
    round: int

    @classmethod
    def made(cls, game: AnyGame, steps: Sequence[Deed]) -> "Plan":
        return cls(tuple(steps), tuple(game.moves), len(game.log), game.state.round)

    def still_to_do(self, game: AnyGame, seat: str) -> list[Deed]:
        """Nothing, if the plan is from long ago or from a position since undone."""
        if tuple(game.moves[: len(self.moves)]) != self.moves or game.state.round > self.round + 1:
            return []
        deeds = game.rules.coaching().deeds(game, seat, self.logged, self.round)
        done = {deed.what for deed in deeds}
        return [step for step in self.steps if step.what not in done]


def prospects(futures: Futures, move: Move) -> Prospects:
    coaching, now = futures.coaching, futures.game.state.round
    futures.dealt, limit = FIRST_DEAL, futures.played + coaching.work // 3
    seen: dict[str, list[tuple[int, Deed]]] = defaultdict(list)
    tried = 0
    while tried < FORESEEN and (tried < FORESEEN // 2 or futures.played < limit):
        tried += 1
        end = futures.end(futures.deal(), move)
        for _ in range(coaching.plan_rounds - 1 if len(end.people) == 1 else 0):
            end = end if end.over else futures.end(end, coaching.quick_move(end))
        first: dict[str, Deed] = {}
        for deed in coaching.deeds(end, futures.seat, 0, now):
            first.setdefault(deed.what, deed)
        for place, deed in enumerate(first.values()):
            seen[deed.what].append((place, deed))
    found = [
        (_usual([deed for _, deed in each]), fmean(place for place, _ in each), len(each) / tried)
        for each in seen.values()
    ]
    found.sort(key=lambda each: (each[0].round, each[1]))
    return {deed: share for deed, _, share in found}


def _usual(deeds: list[Deed]) -> Deed:
    """A purpose is given only if it nearly always holds."""
    round_ = mode(deed.round for deed in deeds)
    usual, times = Counter(deed._replace(round=round_) for deed in deeds).most_common(1)[0]
    return usual if times >= LIKELY * len(deeds) else usual._replace(purpose="", serves="")


def dropped(earlier: Sequence[Deed], found: Prospects) -> list[Deed]:
    likely = {deed.what for deed, share in found.items() if share >= STILL_LIKELY}
    return [step for step in earlier if step.what not in likely]


def steps_of(earlier: Sequence[Deed], found: Prospects, said: str) -> list[Deed]:
    """What was promised before, what the hint has `said`, and the weightiest if there is room."""
    promised = {step.what for step in earlier}
    likely = [
        deed
        for deed, share in found.items()
        if share >= (STILL_LIKELY if deed.what in promised else LIKELY)
    ]
    kept = [deed for deed in likely if deed.what in promised or deed.what.lower() in said.lower()]
    others = sorted((deed for deed in likely if deed not in kept), key=lambda deed: -deed.weight)
    kept += others[: max(STEPS - len(kept), 0)]
    return [deed for deed in likely if deed in kept]


def in_words(game: AnyGame, earlier: Sequence[Deed], steps: Sequence[Deed]) -> str:
    """The plan, after any change to the one before. A single step is no plan."""
    now, named = max(game.state.round, 1), {step.what: step for step in steps}
    changes = {step.what: _change(game, step, named.get(step.what)) for step in earlier}
    soon, later = (
        listed(f"{step.what} {step.purpose}".strip() for step in steps if (step.round > now) == far)
        for far in (False, True)
    )
    plan = "; ".join(filter(None, (soon, later and f"next round, {later}")))
    if changed := "; ".join(filter(None, changes.values())):
        more = any(not changes.get(step.what) for step in steps)
        return f"Change of plan: {changed}." + f" Now: {plan}." * more
    if len(steps) < 2:
        return ""
    return f"{'The plan holds' if earlier else 'The plan'}: {plan}."


def _change(game: AnyGame, old: Deed, new: Deed | None) -> str:
    if new is None:
        return game.rules.coaching().obstacle(game, old) or f"no longer aim to {old.what}"
    if new.round > old.round:
        return f"{old.what} a round later"
    if old.serves and new.serves and new.serves != old.serves:
        return f"{old.what} for {new.serves} instead"
    return ""
