"""The AI's upkeep: its tracker moves and pays bonuses, then its action cards improve."""

from collections.abc import Iterable

from rehearsal_engine.luthier.model import ai_cards
from rehearsal_engine.luthier.model.ai_state import TRACKER_INDEX, Played, Rival
from rehearsal_engine.luthier.model.events import TrackerEvent
from rehearsal_engine.luthier.model.state import AI
from rehearsal_engine.luthier.play.solo import actions, patrons
from rehearsal_engine.luthier.play.solo.access import TableAccess
from rehearsal_engine.luthier.play.solo.scoring import climb_goals


def run(table: TableAccess) -> None:
    rival = table.rival
    used = rival.in_order()
    icons = [table.icons(played.card) for played in used]
    for lowers, _ in icons:
        for name in lowers:
            move_tracker(rival, name, max(0, rival.skill_bonus(name) - ai_cards.TRACKER_DROP))
    for _, raises in icons:
        raise_trackers(table, raises)
    event: TrackerEvent = ("ai_tracker", AI, "upkeep", *rival.tracker)
    table.note(event)
    for played in used:
        _improve(table, played)
    rival.played = rival.set_aside = rival.deck = rival.bench_done = ()


def raise_trackers(table: TableAccess, names: Iterable[str]) -> None:
    rival = table.rival
    for name in names:
        height = rival.skill_bonus(name) + 1
        move_tracker(rival, name, height if height <= ai_cards.TRACKER_TOP else 0)
        if height > ai_cards.TRACKER_TOP:
            _bonus(table, name)


def move_tracker(rival: Rival, name: str, height: int) -> None:
    heights = list(rival.tracker)
    heights[TRACKER_INDEX[name]] = height
    rival.tracker = tuple(heights)


def _bonus(table: TableAccess, name: str) -> None:
    rival = table.rival
    ignored = (name == "salon" and len(rival.patrons) >= ai_cards.MAX_PATRONS) or (
        name == "balcony" and rival.awards >= ai_cards.MAX_AWARDS
    )
    table.note(("ai_bonus", AI, name, ignored))
    if ignored:
        return
    if name == "balcony":
        actions.claim_award(table)
        return
    card = table.draw(name)
    if not card:
        return
    if name == "salon":
        patrons.host(table, card)
    elif name == "guild":
        patrons.keep_instrument(table, card)
    elif name == "perform":
        actions.perform(table, card, ai_cards.BONUS_PERFORMANCE)
    else:
        actions.repair(table, card)


def _improve(table: TableAccess, played: Played) -> None:
    """A worker whose number beats the card's level moves it up one level, or up the goals."""
    worker = max(played.workers)
    if worker <= played.level:
        return
    if played.level == ai_cards.TOP_LEVEL:
        climb_goals(table, played.card, worker)
        return
    better = next(
        key
        for key, card in table.actions.items()
        if card.action == played.action and card.level == played.level + 1
    )
    rival = table.rival
    rival.cards = tuple([better if card == played.card else card for card in rival.cards])
    table.note(("ai_upgrade", AI, played.card, better, played.action, played.level + 1, worker))
