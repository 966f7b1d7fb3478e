"""What the AI does at each location, and at its workbench."""

from msgspec.structs import replace

from rehearsal_engine.luthier.model.ai_cards import MAX_AWARDS, TOP_LEVEL
from rehearsal_engine.luthier.model.ai_state import WORKBENCH, Played, Rival
from rehearsal_engine.luthier.model.events import PerformEvent, WorkbenchEvent
from rehearsal_engine.luthier.model.state import AI
from rehearsal_engine.luthier.play.solo import patrons
from rehearsal_engine.luthier.play.solo.access import TableAccess
from rehearsal_engine.luthier.play.solo.choosing import seat_token, take_card
from rehearsal_engine.luthier.play.solo.scoring import climb_goals, score


def act(table: TableAccess, location: str, worker: int, skill: int) -> None:
    """Resolve the AI's worker at a shared location. `skill` includes its tracker."""
    played = _cover(table.rival, location, (worker,))
    assert played is not None
    if location == "balcony":
        if played.level == 1:
            table.note(("ai_no_award", AI))
        else:
            claim_award(table, played.level)
        return
    card = take_card(table, played)
    if not card:
        return
    if location == "perform":
        adds = table.value("ai_actions", played.card, "adds")
        perform(table, card, skill + adds, (worker, skill - worker, adds))
    elif location == "repair":
        repair(table, card)
    else:
        (patrons.host if location == "salon" else patrons.keep_instrument)(table, card)
        if played.level == TOP_LEVEL:
            climb_goals(table, played.card)


def use_workbench(table: TableAccess) -> None:
    rival = table.rival
    workers, rival.bench = rival.bench, ()
    rival.bench_done = workers
    table.chance.reveals += 1
    played = _cover(rival, WORKBENCH, workers)
    event: WorkbenchEvent = ("ai_workbench", AI, *workers)
    table.note(event)
    for _ in workers:
        _work(table)
    if played is not None and played.level == TOP_LEVEL:
        climb_goals(table, played.card)


def perform(table: TableAccess, card: str, total: int, parts: tuple[int, ...] = ()) -> None:
    """`parts` are the worker, tracker and card that make up `total`, where they do."""
    levels = table.levels(card)
    low, top = total < levels.middle_at, total >= levels.top_at
    level = "low" if low else "top" if top else "middle"
    event: PerformEvent = ("ai_perform", AI, card, level, total, *parts)
    table.note(event)
    if low:
        table.discard((card,))
        return
    score(table, "performances", card, levels.top_prestige if top else levels.middle_prestige)
    seat_token(table, "perform", card)
    patrons.give(table, "perform", card)


def repair(table: TableAccess, card: str) -> None:
    score(table, "repairs", card, table.value("repairs", card, "prestige"))
    seat_token(table, "repair", card)
    patrons.give(table, "repair", card)


def claim_award(table: TableAccess, level: int = 0) -> None:
    """Score the guild's next award. `level` is the Balcony card's, or 0 for the tracker bonus."""
    rival = table.rival
    if rival.awards >= MAX_AWARDS:
        return
    position = table.value("ai_guilds", rival.guild, "awards")[rival.awards]
    claimed = table.claim(position, level == TOP_LEVEL)
    rival.awards += 1
    if claimed is None:
        table.note(("ai_award_full", AI, position))
        return
    award, points = claimed
    table.note(("ai_award", AI, award, position, rival.awards, level))
    score(table, "awards", award, points)


def _work(table: TableAccess) -> None:
    """One worker makes an instrument or, with none to make, draws one."""
    rival = table.rival
    for index, client in enumerate(rival.patrons):
        if client.instrument and not client.made:
            _make(table, client.instrument, client.patron)
            patrons.update(table, index, replace(client, made=True))
            return
    if rival.spares:
        card, rival.spares = rival.spares[0].card, rival.spares[1:]
        _make(table, card, "")
        patrons.give(table, "guild", card)
        return
    table.note(("ai_idle", AI))
    card = table.draw("guild")
    if card:
        patrons.keep_instrument(table, card)


def _make(table: TableAccess, card: str, patron: str) -> None:
    table.note(("ai_make", AI, card, patron))
    score(table, "instruments", card, table.value("instruments", card, "prestige"))
    seat_token(table, "guild", card)


def _cover(rival: Rival, action: str, workers: tuple[int, ...]) -> Played | None:
    """Lay `workers` on the card for `action`, if it is in use."""
    for index, played in enumerate(rival.played):
        if played.action == action:
            covered = Played(played.card, action, played.level, workers)
            rival.played = (*rival.played[:index], covered, *rival.played[index + 1 :])
            return covered
    return None
