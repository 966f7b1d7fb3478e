"""Looking back over a game: the score as it went, and the decisions that cost most."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Event
from typing import NamedTuple

from rehearsal_engine.coach.hints import FORESEEN
from rehearsal_engine.coach.rollouts import Futures, Gap
from rehearsal_engine.coach.search import best_move, race
from rehearsal_engine.coach.verdicts import SAMPLES, SLIGHT, SURE, Verdict, verdict
from rehearsal_engine.core.errors import RehearsalError, SetupError
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.replay_check import positions_of
from rehearsal_engine.core.words import listed

SHOWN = 3
RECHECKED = 10
"""Every decision gets a quick look. This many of the worst then get a long one."""
QUICK_SAMPLES, LONG_SAMPLES = 4, SAMPLES


class Point(NamedTuple):
    move: int
    """The moves played so far, by everyone."""
    round: int
    scores: dict[str, int]


@dataclass(frozen=True)
class Mistake:
    number: int
    """The moves played before it."""
    round: int
    prompt: str
    played: str
    played_label: str
    better: str
    better_label: str
    cost: float
    """In points of the final lead, as expected from what the seat could see then."""
    why: str
    place: str
    game: AnyGame
    """The position before the move, marked as practice."""
    sure: bool = True
    """Whether the evidence is enough to give `cost` as a figure."""


@dataclass(frozen=True)
class Review:
    seat: str
    chart: tuple[Point, ...]
    """The start, each change of score or round, and the present."""
    sources: dict[str, dict[str, int]]
    decisions: int
    """How many of the seat's decisions had more than one move."""
    mistakes: tuple[Mistake, ...]
    """Dearest first. Fewer than three if no more clearly cost anything."""

    @property
    def by_round(self) -> tuple[Point, ...]:
        """The last point of each round."""
        return tuple({point.round: point for point in self.chart}.values())


class _Doubt(NamedTuple):
    cost: float
    futures: Futures
    played: Move
    better: Move


def review(
    game: AnyGame,
    seat: str,
    cancelled: Event | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Review:
    """Raises `Cancelled` soon after `cancelled` is set. `progress` hears (done, total)."""
    if seat not in game.people:
        raise SetupError(f"There is no player {seat!r} to review. Try {listed(game.people, 'or')}.")
    chart, decisions = _retrace(game, seat)
    total = len(decisions) + RECHECKED
    report = progress or (lambda done, total: None)
    doubts = []
    for done, (position, played) in enumerate(decisions):
        report(done, total)
        if doubt := _quick_look(Futures(position, cancelled), played):
            doubts.append(doubt)
    doubts.sort(key=lambda doubt: -doubt.cost)
    sure = []
    for done, doubt in enumerate(doubts[:RECHECKED], len(decisions)):
        report(done, total)
        if found := _long_look(doubt, _rest_of_round(doubt.futures.game, decisions)):
            sure.append(found)
    sure.sort(key=lambda each: -each[1].points)
    mistakes = tuple(_mistake(*each) for each in sure[:SHOWN])
    report(total, total)
    return Review(seat, chart, game.rules.breakdown(game), len(decisions), mistakes)


def _retrace(game: AnyGame, seat: str) -> tuple[tuple[Point, ...], list[tuple[AnyGame, Move]]]:
    positions = positions_of(game)
    if positions is None:
        raise RehearsalError(
            "This game's moves no longer lead to its position, so it has no review."
        )
    chart: list[Point] = []
    decisions = []
    standing = game.rules.coaching().standing
    for number, position in enumerate(positions):
        point = Point(number, position.state.round, standing(position))
        last = number == len(game.moves)
        if not chart or last or point[1:] != chart[-1][1:]:
            if chart and point.round != chart[-1].round:
                # The move that ends a round also sets off its last scoring.
                chart.append(point._replace(round=chart[-1].round))
            chart.append(point)
        if not last and position.to_move == seat and len(position.legal_moves()) > 1:
            played = position.parse(game.moves[number])
            if played in position.legal_moves():
                decisions.append((position, played))
    return tuple(chart), decisions


def _quick_look(futures: Futures, played: Move) -> _Doubt | None:
    coaching = futures.coaching
    moves = list(dict.fromkeys((*coaching.shortlist(futures.game), played)))
    results = race(futures, moves, QUICK_SAMPLES, coaching.work // 4)
    better = next(iter(results))
    if better == played:
        return None
    gap = Gap.between(results[better], results[played])
    return _Doubt(gap.mean - gap.error / 2, futures, played, better)


def _rest_of_round(position: AnyGame, decisions: list[tuple[AnyGame, Move]]) -> list[Move]:
    return [
        played
        for later, played in decisions
        if len(later.moves) > len(position.moves) and later.state.round == position.state.round
    ]


def _long_look(doubt: _Doubt, plan: list[Move]) -> tuple[_Doubt, Verdict] | None:
    """The move that a hint would have given, and its verdict, if that is clear.

    A second look spares a move whose point only shows in how the player followed it up.
    """
    futures, played = doubt.futures, doubt.played
    better = best_move(futures.game, futures.cancelled)
    if better == played:
        return None
    found = verdict(futures.game, better, played, futures.cancelled)
    if not found.clear:
        return None
    gap = futures.compare(better, played, LONG_SAMPLES, futures.coaching.work // 2, plan).gap
    if gap.mean < max(SLIGHT, SURE * gap.error):
        return None
    return doubt._replace(better=better), found


def _mistake(doubt: _Doubt, found: Verdict) -> Mistake:
    futures, game = doubt.futures, doubt.futures.game
    better = game.rules.choice(game, doubt.better)
    foreseen = futures.after(doubt.better, FORESEEN)
    why = futures.coaching.reasons(futures.deal(), doubt.better, foreseen).why or better.detail
    game.amend(practice=True)
    return Mistake(
        number=len(game.moves),
        round=game.state.round,
        prompt=game.rules.prompt(game).text,
        played=str(doubt.played),
        played_label=game.rules.choice(game, doubt.played).label,
        better=str(doubt.better),
        better_label=better.label,
        cost=found.points,
        why=f"{why} {found.against('the move played')}".strip(),
        place=better.place,
        game=game,
        sure=found.sure,
    )
