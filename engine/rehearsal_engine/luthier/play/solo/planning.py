"""The AI's setup and its planning phase."""

from rehearsal_engine.luthier.model import ai_cards
from rehearsal_engine.luthier.model.ai_state import WORKBENCH, Played, Rival
from rehearsal_engine.luthier.model.events import TrackerEvent
from rehearsal_engine.luthier.model.state import AI
from rehearsal_engine.luthier.model.vocabulary import families_of
from rehearsal_engine.luthier.play.solo import patrons, upkeep
from rehearsal_engine.luthier.play.solo.access import TableAccess


def set_up(table: TableAccess) -> None:
    """The whole setup at once, for an AI that has its guild."""
    deal(table)
    set_tracker(table)


def deal(table: TableAccess) -> None:
    """Give the AI its first action cards, patron and instrument."""
    rival = table.rival
    rival.cards = tuple(key for key, card in table.actions.items() if card.level == 1)
    patron = table.draw("salon")
    if patron:
        patrons.host(table, patron)
        instrument = table.search("guild", families_of(rival.patrons[0].primary), None)
        if instrument:
            patrons.keep_instrument(table, instrument)


def set_tracker(table: TableAccess) -> None:
    rival = table.rival
    upkeep.raise_trackers(table, table.value("ai_guilds", rival.guild, "raises"))
    event: TrackerEvent = ("ai_tracker", AI, "setup", *rival.tracker)
    table.note(event)


def start_round(table: TableAccess, numbers: ai_cards.SoloNumbers, round_number: int) -> None:
    rival = table.rival
    workers = numbers.workers_in(round_number)
    if rival.workers:
        for worker in workers:
            if worker not in rival.workers:
                table.note(("ai_worker", AI, worker))
    rival.workers = workers
    rival.stack = tuple(table.chance.shuffled("ai-workers", workers))
    rival.deck = tuple(table.chance.shuffled("ai-actions", rival.cards))


def place(table: TableAccess) -> tuple[str, int]:
    """Turn up an action card and send the top worker: where it goes, and its hidden number."""
    rival = table.rival
    worker, card = rival.stack[0], table.actions[rival.deck[0]]
    rival.stack, rival.deck = rival.stack[1:], rival.deck[1:]
    table.chance.reveals += 1
    if at_limit(rival, card.action):
        rival.set_aside += (card.id,)
        location = WORKBENCH
    else:
        rival.played += (Played(card.id, card.action, card.level),)
        location = card.action
    if location == WORKBENCH:
        rival.bench += (worker,)
    table.note(("ai_place", AI, card.id, card.action, location))
    return location, worker


def next_location(table: TableAccess) -> str:
    """Where the AI resolves on its turn."""
    rival = table.rival
    waiting = rival.waiting()
    if not waiting:
        return WORKBENCH
    height = rival.skill_bonus(waiting[0])
    tied = len(waiting) > 1 and rival.skill_bonus(waiting[1]) == height
    table.note(("ai_open", AI, waiting[0], height, len(waiting), tied))
    return waiting[0]


def at_limit(rival: Rival, action: str) -> bool:
    if action == "salon":
        return len(rival.patrons) >= ai_cards.MAX_PATRONS
    if action == "guild":
        return rival.unfinished() >= ai_cards.MAX_UNFINISHED
    return action == "balcony" and rival.awards >= ai_cards.MAX_AWARDS
