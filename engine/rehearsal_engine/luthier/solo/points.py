"""The two ways in which the AI advances during play."""

from rehearsal_engine.luthier.solo.table import Table
from rehearsal_engine.luthier.state import AI


def score(table: Table, source: str, card: str, points: int) -> None:
    if not points:
        return
    rival = table.rival
    rival.points = {**rival.points, source: rival.points.get(source, 0) + points}
    rival.prestige += points
    table.note(("ai_score", AI, source, card, points, rival.prestige))


def climb_goals(table: Table, card: str, worker: int = 0) -> None:
    """`worker` is given when it, and not the card's own icon, earned the step."""
    rival = table.rival
    if rival.uses_goals:
        rival.goals += 1
        table.note(("ai_goal", AI, card, worker, rival.goals))
