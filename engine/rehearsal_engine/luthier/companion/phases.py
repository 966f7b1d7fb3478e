"""The course of a game at the real table. Each function is one short step."""

from rehearsal_engine.core.companion import answers
from rehearsal_engine.core.words import counted
from rehearsal_engine.luthier.companion.access import CompanionAccess, CompanionState
from rehearsal_engine.luthier.companion.names import Names
from rehearsal_engine.luthier.companion.reading import MOST
from rehearsal_engine.luthier.model.ai_state import WORKBENCH
from rehearsal_engine.luthier.play.solo import actions, planning, scoring, upkeep

ELSEWHERE = "Something else, which I have now done"
PASS = "Pass: no more turns this round"


def lay_out(evening: CompanionState, table: CompanionAccess) -> None:
    talk = table.talk
    talk.say(
        "Set up the board for two players, and your own workshop as usual. "
        "Give the AI the back of a player board, and the tokens and workers of one colour.",
        rule="ai-setup",
    )
    if evening.extra_goals:
        extra = counted(evening.extra_goals, "time")
        talk.say(f"Deal yourself 2 more goals and keep 1. Do that {extra}.", rule="difficulty")


def draw_guild(evening: CompanionState, table: CompanionAccess) -> str:
    guilds = Names(table.content, table.memory, "ai_guilds")
    question = "Draw a solo guild card at random. Which city is it?"
    evening.rival.guild = table.talk.ask(question, guilds.one, "Its name.", guilds.suggestions())
    return evening.rival.guild


def set_up(evening: CompanionState, table: CompanionAccess) -> None:
    talk = table.talk
    lay_out(evening, table)
    talk.say(
        "I keep the AI's deck, worker numbers, tracker and score, so any of its chips will do "
        "as a worker. Keep its action cards to hand: I ask about each card once, then remember.",
        rule="ai-setup",
    )
    guild = draw_guild(evening, table)
    evening.ai_first = talk.yes(
        f"Is the number on {table.name(guild)} the same as your family's, or lower?"
    )
    planning.set_up(table)
    _start_round(evening, table)


def plan(evening: CompanionState, table: CompanionAccess) -> None:
    rival = evening.rival
    if rival.stack and len(rival.stack) < len(rival.workers):
        table.talk.wait("Your turn: place a worker, if you have one left.")
    elif evening.ai_first:
        table.talk.wait("Do your Start of Round. The AI places first.")
    else:
        table.talk.wait("Do your Start of Round, then place your first worker.")
    location, number = planning.place(table)
    if location != WORKBENCH:
        evening.placed[location] = number
    if not rival.can_place():
        if evening.ai_first:
            table.talk.wait("Place any workers you have left. The AI resolves first.")
        else:
            table.talk.say("Place any workers you have left. Then you resolve first.", rule="turn")
        evening.phase, evening.ai_to_act = "resolution", evening.ai_first


def resolve(evening: CompanionState, table: CompanionAccess) -> None:
    if evening.ai_to_act:
        location = planning.next_location(table)
        if location == WORKBENCH:
            actions.use_workbench(table)
        else:
            _open(evening, table, location)
    else:
        _players_turn(evening, table)
    evening.ai_to_act = evening.passed or not evening.ai_to_act
    if not evening.rival.can_act():
        evening.phase = "upkeep"


def keep_up(evening: CompanionState, table: CompanionAccess) -> None:
    talk = table.talk
    last = evening.round >= table.content.numbers.rounds
    finish = "The AI has no more turns. Finish yours."
    if evening.ai_first_next is not None:
        evening.ai_first = evening.ai_first_next
    if evening.ai_first and evening.ai_first_next is None and not last:
        evening.ai_first = not talk.yes(f"{finish} Did you visit the Balcony this round?")
    elif not evening.passed:
        talk.wait(f"{finish} Its upkeep comes next.")
    upkeep.run(table)
    if end_round(evening, table):
        _start_round(evening, table)


def end_round(evening: CompanionState, table: CompanionAccess) -> bool:
    """Returns whether another round follows."""
    if evening.round >= table.content.numbers.rounds:
        evening.phase = "scoring"
        return False
    table.talk.say(
        "End of Round: take back all workers, turn up new market prices and refresh the rows.",
        rule="end-of-round",
    )
    if evening.seen is not None:
        evening.seen.refresh_rows()
    return True


def _start_round(evening: CompanionState, table: CompanionAccess) -> None:
    evening.round += 1
    evening.phase, evening.passed, evening.ai_first_next = "planning", False, None
    first = "The AI goes" if evening.ai_first else "You go"
    table.talk.say(f"Round {evening.round}. {first} first.", rule="turn-order")
    planning.start_round(table, table.content.solo, evening.round)


def _players_turn(evening: CompanionState, table: CompanionAccess) -> None:
    waiting = evening.rival.waiting()
    if not waiting:
        table.talk.wait("Take your turn, if you have one. The AI's workbench comes next.")
        return
    choices = [*(f"Open {location.capitalize()}" for location in waiting), ELSEWHERE, PASS]
    question = "Your turn. What do you do? Tell me before you open the AI's locations."
    chosen = table.talk.choose(question, choices)
    if chosen < len(waiting):
        _open(evening, table, waiting[chosen])
    elif choices[chosen] == PASS:
        evening.passed = True


def _open(evening: CompanionState, table: CompanionAccess, location: str) -> None:
    talk, place = table.talk, location.capitalize()
    number = evening.placed.pop(location)
    tracker = evening.rival.skill_bonus(location)
    skill = number + tracker
    why = f"Its worker is the {number}, and its {place} tracker adds {tracker}."
    talk.say(f"The AI has skill {skill} at {place}.", why, "ai-skill")
    present = not evening.passed
    if location == "balcony":
        present = _settle_order(evening, table, skill)
    elif present:
        talk.say(
            f"First resolve any worker of yours there whose skill is over {skill}, "
            f"or is {skill} and was placed earlier.",
            rule="priority",
        )
    actions.act(table, location, number, skill)
    if present:
        talk.say(f"Now resolve any workers you still have at {place}.", rule="priority")


def _settle_order(evening: CompanionState, table: CompanionAccess, skill: int) -> bool:
    """Find who goes first next round. Returns whether the player is at the Balcony too."""
    talk = table.talk
    question = "What is your highest skill at the Balcony? Type 0 if you have no worker there."
    yours = 0 if evening.passed else talk.number(question, 0, MOST)
    ahead = yours > skill or (
        yours == skill and talk.yes("A tie. Did you place that worker before the AI's?")
    )
    evening.ai_first_next = not ahead
    if ahead:
        talk.say("First resolve those of your workers that go before it.", rule="priority")
    if evening.round < table.content.numbers.rounds:
        space = "second" if ahead else "first"
        talk.say(f"Put the AI's marker {space} in next round's turn order.", rule="ai-balcony")
    return yours > 0


def score(evening: CompanionState, table: CompanionAccess) -> None:
    talk, rival = table.talk, evening.rival
    talk.say("That was the last round. Now for final scoring.", rule="ai-scoring")
    chairs = talk.number("How many First Chairs does the AI hold?", 0, MOST)
    parts = {scoring.CHAIRS: scoring.reached(table.content.numbers.chair_prestige_fewer, chairs)}
    if rival.uses_goals:
        parts[scoring.GOALS] = _goals_track(table, rival.goals)
    worth = table.values("instruments", rival.assigned(), "prestige")
    parts[scoring.UNFINISHED] = scoring.half_points(worth)
    if evening.scores_missed_goals:
        parts[scoring.MISSED] = talk.number(
            "On each of your goals, find the best level other than the one you scored. "
            "What do those add up to?"
        )
    total = rival.prestige + sum(parts.values())
    yours = talk.number(f"The AI ends on {total}. What is your final score?")
    parts = scoring.earned(rival) | parts  # only now, as it may just have been corrected
    total = sum(parts.values())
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
