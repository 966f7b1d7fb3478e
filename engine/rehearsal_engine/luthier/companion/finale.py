"""Final scoring at the real table."""

from rehearsal_engine.core.companion import answers
from rehearsal_engine.core.words import counted
from rehearsal_engine.luthier.companion.access import CompanionAccess
from rehearsal_engine.luthier.companion.reading import MOST
from rehearsal_engine.luthier.companion.state import CompanionState
from rehearsal_engine.luthier.play.solo import scoring


def score(evening: CompanionState, table: CompanionAccess) -> None:
    talk, rival = table.talk, evening.rival
    talk.say("That was the last round. Now for final scoring.", rule="ai-scoring")
    chairs = talk.number("How many First Chairs does the AI hold?", 0, MOST)
    parts = scoring.earned(rival)
    parts[scoring.CHAIRS] = scoring.reached(table.content.numbers.chair_prestige_fewer, chairs)
    if rival.uses_goals:
        parts[scoring.GOALS] = _goals_track(table, rival.goals)
    worth = table.values("instruments", rival.assigned(), "prestige")
    parts[scoring.UNFINISHED] = scoring.half_points(worth)
    if evening.scores_missed_goals:
        parts[scoring.MISSED] = talk.number(
            "On each of your goals, find the best level other than the one you scored. "
            "What do those add up to?"
        )
    total = sum(parts.values())
    yours = talk.number(f"The AI ends on {total}. What is your final score?")
    why = ", ".join(f"{source} {points}" for source, points in parts.items() if points)
    talk.say(_verdict(yours, total), f"The AI's points: {why or 'none'}.", "ai-scoring")
    evening.result, evening.phase = parts, "over"


def _goals_track(table: CompanionAccess, steps: int) -> int:
    track = table.memory.known("solo", "", "goals_track")
    if track is not None:
        return scoring.reached([int(points) for points in answers.entries(track)], steps)
    question = (
        f"Count {counted(steps, 'space')} up from the bottom of the AI Goals Track, "
        "stopping at the top. How much prestige is that space worth?"
    )
    field = f"goals_track_step_{steps}"
    return int(table.talk.recall("solo", "", field, lambda: table.talk.number(question, 0, MOST)))


def _verdict(yours: int, theirs: int) -> str:
    if yours > theirs:
        return f"You win, {yours} to {theirs}. Bravo!"
    if yours == theirs:
        return f"You tie on {yours}, but it takes more points than the AI to win."
    return f"The AI wins, {theirs} to {yours}."
