"""The course of a game in quick mode, where the AI's own cards and chips lie on the table."""

from msgspec.structs import replace

from rehearsal_engine.core.companion import BadAnswer
from rehearsal_engine.core.words import listed
from rehearsal_engine.luthier.companion import phases, reading
from rehearsal_engine.luthier.companion.access import CompanionState
from rehearsal_engine.luthier.companion.quick_table import OpenedFirst, QuickTable
from rehearsal_engine.luthier.model.ai_cards import TRACKERS
from rehearsal_engine.luthier.model.ai_state import WORKBENCH
from rehearsal_engine.luthier.play.solo import actions, planning, upkeep

_ACTIONS = (*TRACKERS, WORKBENCH)
_UNREAD = 0
"""Stands for a worker's number until upkeep, the first time that the AI's decisions need it."""


def set_up(evening: CompanionState, table: QuickTable) -> None:
    phases.lay_out(evening, table)
    table.talk.say(
        "Give it its six level 1 action cards. You turn those up and move its pieces. "
        "I tell you what it wants, and keep its tracker, patrons and score.",
        rule="ai-setup",
    )
    planning.deal(table)
    guild = table.name(phases.draw_guild(evening, table))
    for field in ("era", "family"):
        table.ranking(field)
    planning.set_tracker(table)
    text = f"The AI goes first, unless your family's number is lower than the one on {guild}."
    table.talk.say(text, rule="ai-setup")
    _start_round(evening, table)


def plan(evening: CompanionState, table: QuickTable) -> None:
    talk, rival = table.talk, table.rival
    full = [each.capitalize() for each in TRACKERS if planning.at_limit(rival, each)]
    talk.say(
        f"Round {evening.round}. Shuffle the AI's action cards, and its workers "
        f"{listed(map(str, rival.workers))} face down. On each of its turns, turn up a card "
        "and put a worker there, unseen."
        + f" For {listed(full, 'or')}, the worker goes to its workbench instead."
        * bool(full),
        rule="ai-planning",
    )

    def read(text: str) -> list[str]:
        drawn = reading.initials(text, _ACTIONS)
        if not len(drawn) == len(set(drawn)) == len(rival.workers):
            raise BadAnswer(f"Name {len(rival.workers)} different cards: one for each worker.")
        return drawn

    drawn = talk.ask(
        f"When all workers are placed: which {len(rival.workers)} cards did it turn up?",
        read,
        "First letters will do: “spw” is Salon, Perform and Workbench.",
        parts=_ACTIONS,
    )
    cards: dict[str, str] = {table.actions[card].action: card for card in rival.cards}
    rival.deck = tuple(cards[action] for action in drawn)
    while rival.can_place():
        planning.place(table)
    places = [*map(str.capitalize, rival.waiting()), *["its workbench"] * bool(rival.bench)]
    why = ""
    if len(rival.waiting()) > 1:
        why = f"If you open one of those first, tell me: type “open {rival.waiting()[1]}”."
    talk.say(f"On its turns it opens {', then '.join(places)}.", why, "ai-order")
    evening.phase = "resolution"


def resolve(evening: CompanionState, table: QuickTable) -> None:
    rival = table.rival
    location, evening.opened = evening.opened or planning.next_location(table), ""
    if location == WORKBENCH:
        text = "Wait for its last turn. Then each worker on its workbench acts:"
        table.talk.say(text, rule="ai-workbench")
        actions.use_workbench(table)
    else:
        if location == "balcony":
            text = "It takes the next place in the turn order."
            table.talk.say(f"{table.skill(location)} {text}", rule="ai-balcony")
        waiting, table.acting = rival.played, location
        try:
            actions.act(table, location, _UNREAD, rival.skill_bonus(location))
        except OpenedFirst as opened:
            rival.played, evening.opened = waiting, opened.location
    if not rival.can_act():
        evening.phase = "upkeep"


def keep_up(evening: CompanionState, table: QuickTable) -> None:
    rival = table.rival
    if used := rival.in_order():
        names = [each.action.capitalize() for each in used]
        highest = " For the workbench, its highest." * (WORKBENCH.capitalize() in names)
        numbers = table.talk.ask(
            f"Finish your turns. Which of its workers went to {listed(names)}?",
            lambda text: reading.workers(text, names, rival.workers),
            f"Their numbers in that order, as in “312”.{highest}",
        )
        workers = {each.action: (number,) for each, number in zip(used, numbers, strict=True)}
        rival.played = tuple(replace(each, workers=workers[each.action]) for each in rival.played)
    table.learn_icons([each.card for each in used])
    upkeep.run(table)
    if phases.end_round(evening, table):
        _start_round(evening, table)


def _start_round(evening: CompanionState, table: QuickTable) -> None:
    evening.round += 1
    evening.phase = "planning"
    planning.start_round(table, table.content.solo, evening.round)
