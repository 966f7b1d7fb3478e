"""A hint in three steps: what to think about, where and with what plan, then the move and why."""

from collections.abc import Sequence
from threading import Event
from typing import NamedTuple

from rehearsal_engine.coach import plans
from rehearsal_engine.coach.plans import Plan, Prospects
from rehearsal_engine.coach.rollouts import Comparison, Futures, Gap
from rehearsal_engine.coach.search import Results, search
from rehearsal_engine.coach.verdicts import SLIGHT, Verdict, is_level, verdict
from rehearsal_engine.core.coaching import Deed
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.words import counted, listed

FORESEEN = 8
"""The futures that a game may look at to explain a move, shared among the seats."""
HARDLY_MATTERS = "This choice hardly matters."
"""The first step, if so."""


class Hint(NamedTuple):
    move: Move
    steps: tuple[str, ...]
    place: str


class Claim(NamedTuple):
    """What a hint says of its move, against the next best."""

    rival: Move
    verdict: Verdict


def hint(
    game: AnyGame, cancelled: Event | None = None, told: dict[str, Plan] | None = None
) -> Hint:
    """The move of `best_move`, explained. Raises `Cancelled` soon after `cancelled` is set.

    `told` keeps each seat's plan from one hint to the next. A move that keeps to the plan is then
    preferred, unless it is clearly worse, and a hint says when the plan changes.
    """
    futures, told = Futures(game, cancelled), {} if told is None else told
    seat, rules, results = futures.seat, game.rules, search(futures)
    move, claim = next(iter(results)), claim_of(futures, results)
    if claim and hardly_matters(futures, results, claim):
        choice = rules.choice(game, move)
        last = f"{choice.label}. Any other move is about as good."
        return Hint(move, (HARDLY_MATTERS, "Play whichever you like.", last), choice.place)

    earlier = told[seat].still_to_do(game, seat) if seat in told else []
    found: Prospects | None = None
    if futures.coaching.plans_at(game):
        move, found = _keeping_to(earlier, futures, results, claim)
    choice = rules.choice(game, move)
    reasons = futures.coaching.reasons(
        futures.deal(), move, futures.after(move, max(FORESEEN // len(game.people), 1))
    )
    theme, where, gain, plan = rules.prompt(game).text, "There is only one move.", "", ""
    if claim:
        labels = [rules.choice(game, each).label for each in (next(iter(results)), claim.rival)]
        where = "Weigh “{}” against “{}”.".format(*sorted(labels))
        if claim.verdict.clear:
            gain = claim.verdict.against(f"“{labels[1]}”")
            theme = f"Think about {listed(causes(claim.verdict.comparison))}."
    said = f"{choice.label}. {reasons.why.strip() or choice.detail}".strip()
    if found is not None:
        steps = plans.steps_of(earlier, found, said)
        plan = plans.in_words(game, earlier, steps)
        told[seat] = Plan.made(game, steps if plan or earlier else ())
    where, last = f"{reasons.where or where} {plan}".strip(), f"{said} {gain}".strip()
    return Hint(move, (reasons.theme or theme, where, last), choice.place)


def claim_of(futures: Futures, results: Results) -> Claim | None:
    game, (move, *others) = futures.game, results
    others += [each for each in game.legal_moves() if each not in results]
    if not others:
        return None
    searched = others[: max(len(results) - 1, 1)]
    rival = next((each for each in searched if not futures.coaching.alike(move, each)), others[0])
    return Claim(rival, verdict(game, move, rival, futures.cancelled))


def hardly_matters(futures: Futures, results: Results, claim: Claim) -> bool:
    """Every legal move must have been shown to be close to the best."""
    move, *others = results
    if not claim.verdict.level or {*futures.game.legal_moves()} - {*results, claim.rival}:
        return False
    gaps = (Gap.between(results[move], results[each]) for each in others if each != claim.rival)
    return all(map(is_level, gaps))


def _keeping_to(
    earlier: Sequence[Deed], futures: Futures, results: Results, claim: Claim | None
) -> tuple[Move, Prospects]:
    """The best move, unless it gives up part of the plan that a rival as good would keep."""
    move = next(iter(results))
    found = plans.prospects(futures, move)
    lost = plans.dropped(earlier, found)
    if lost and claim and claim.rival in results and claim.verdict.points < 2 * SLIGHT:
        other = plans.prospects(futures, claim.rival)
        if not (claim.verdict.clear or claim.verdict.doubted) and len(
            plans.dropped(earlier, other)
        ) < len(lost):
            return claim.rival, other
    return move, found


def causes(found: Comparison) -> list[str]:
    """The one or two things that most of a gap comes from."""
    most = max(found.parts.values())
    return [part for part, points in found.parts.items() if points >= most / 2][:2]


def gain_in_words(found: Comparison) -> str:
    """For programs with a comparison of their own. Hints and reviews use `Verdict.against`."""
    points = counted(max(round(found.gap.mean), 1), "point")
    return f"about {points}, mostly through {listed(causes(found))}"
