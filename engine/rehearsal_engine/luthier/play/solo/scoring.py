"""The AI's score: what it gains during play, and its final scoring."""

from collections.abc import Iterable, Sequence

from rehearsal_engine.luthier.model.ai_state import Rival
from rehearsal_engine.luthier.model.cards import half
from rehearsal_engine.luthier.model.state import AI, Luthier
from rehearsal_engine.luthier.play import measures, pit
from rehearsal_engine.luthier.play.solo.access import TableAccess

SOURCES = ("instruments", "performances", "repairs", "patrons", "awards")
CHAIRS = "First Chairs"
GOALS = "Goals Track"
UNFINISHED = "Unfinished instruments"
MISSED = "Your missed goals"
BY_HAND = "corrections"
"""A source only beside the real board."""


def breakdown(game: Luthier) -> dict[str, int]:
    """Its open score by source and, once the game is over, its end-game points."""
    parts = earned(game.state.rival or Rival())
    return parts | end_bonuses(game) if game.state.phase == "over" else parts


def end_bonuses(game: Luthier) -> dict[str, int]:
    """What final scoring would add if the game ended now."""
    state, content = game.state, game.content
    rival = state.rival or Rival()
    parts = {CHAIRS: pit.first_chair_prestige(game, AI)}
    if rival.uses_goals:
        parts[GOALS] = reached(content.solo.goals_track, rival.goals)
    worth = (content.instruments[card].prestige for card in rival.assigned())
    parts[UNFINISHED] = half_points(worth)
    if state.difficulty == "hard" or state.extra_goals:
        player = state.players[state.people[0]]
        goals = (content.goals[goal] for goal in player.goals)
        parts[MISSED] = sum(
            missed_points(goal.prestige, measures.level_met(game, player, goal)) for goal in goals
        )
    return parts


def earned(rival: Rival) -> dict[str, int]:
    points = dict.fromkeys(SOURCES, 0) | rival.points
    return {source.capitalize(): each for source, each in points.items()}


def reached(track: Sequence[int], steps: int) -> int:
    return track[min(steps, len(track) - 1)]


def half_points(worth: Iterable[int]) -> int:
    return sum(map(half, worth))


def missed_points(prestige: Sequence[int], scored: int) -> int:
    """The best level of a goal other than `scored`, which is -1 if none was met."""
    return max((points for level, points in enumerate(prestige) if level != scored), default=0)


def score(table: TableAccess, source: str, card: str, points: int) -> None:
    if not points:
        return
    rival = table.rival
    rival.points = {**rival.points, source: rival.points.get(source, 0) + points}
    rival.prestige += points
    table.note(("ai_score", AI, source, card, points, rival.prestige))


def climb_goals(table: TableAccess, card: str, worker: int = 0) -> None:
    """`worker` is given when it, and not the card's own icon, earned the step."""
    rival = table.rival
    if rival.uses_goals:
        rival.goals += 1
        table.note(("ai_goal", AI, card, worker, rival.goals))
