"""Warnings for a learner: a worker about to be wasted, a patron about to leave."""

from rehearsal_engine.core.content.stand_ins import mark
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.words import counted, listed
from rehearsal_engine.luthier.model.abilities import Ability
from rehearsal_engine.luthier.model.goods import APPRENTICES, INSPIRATION, MATERIAL, Goods
from rehearsal_engine.luthier.model.state import Hosted, Luthier, Player, Worker
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.model.vocabulary import BENCHES, Location, place_name
from rehearsal_engine.luthier.play.gains import free_storage
from rehearsal_engine.luthier.play.locations.benches import workable
from rehearsal_engine.luthier.play.locations.perform import (
    faces_rolled,
    level_of,
    total_of,
)
from rehearsal_engine.luthier.play.patrons import about_to_leave, leaving_penalty, needs_met_by
from rehearsal_engine.luthier.play.resolution import skill_of


def placing(game: Luthier, player: Player, chosen: Move) -> str:
    sent = Worker(player.seat, *chosen.args)
    location, skill = sent.location, skill_of(game.state, sent)
    warning = _idle_bench(game, player, location, skill) if location in BENCHES else ""
    if location == "salon" and None not in player.patrons:
        warning = "Your patron spaces are full: complete a patron first, or take the goods."
    return " ".join(filter(None, (warning, _unattended(game, player, sent))))


def opening(game: Luthier, player: Player, location: Location) -> str:
    if location not in BENCHES:
        return ""
    own = [worker for worker in _placed(game, player) if worker.location == location]
    task = Task(location, player.seat, n=max(skill_of(game.state, worker) for worker in own))
    refused: list[tuple[Move, str]] = []
    if workable(game, task, refused):
        return ""
    why = refused[0][1] if refused else f"There is nothing on {place_name(location)}."
    return f"This worker would make nothing. {why}"


def leaving(game: Luthier, player: Player) -> str:
    """Names the patrons who leave at the start of next round."""
    return _departures(game, _impatient(game, player))


def overflowing(game: Luthier, player: Player, goods: Goods, times: int = 1) -> str:
    """Warns of what would be lost on gaining `goods`, `times` over."""
    materials = (sum(goods.materials) + goods.count(MATERIAL)) * times
    extra = materials - free_storage(game, player)
    if materials and extra > 0:
        return f"Your storage would overflow: you would discard {counted(extra, 'material')}."
    most = game.content.numbers.max_apprentices
    if player.has[APPRENTICES] + goods.count(APPRENTICES) * times > most:
        made_up = mark(game.content.numbers, "max_apprentices")
        return f"You may keep only {most} apprentices{made_up}."
    return ""


def performing(game: Luthier, player: Player, key: str) -> str:
    """Warns of what would be lost of the reward, at each level that the dice can reach."""
    card, start = game.content.performances[key], total_of(game, game.pending)
    dice = faces_rolled(game, player)
    most = start + sum(map(max, dice)) + player.has[INSPIRATION]
    totals = range(start + sum(map(min, dice)), most + 1)
    levels: dict[str, list[str]] = {}
    for level in dict.fromkeys(level_of(card, total) for total in totals):
        if warning := overflowing(game, player, getattr(card, level)):
            levels.setdefault(warning[0].lower() + warning[1:], []).append(level)
    return " ".join(f"At the {listed(at, 'or')} level, {text}" for text, at in levels.items())


def abilities(game: Luthier, player: Player, chosen: Move, set_off: list[Ability]) -> str:
    """Warns if what abilities pay would be lost, where the move itself frees no room first."""
    if chosen.verb in ("place", "repair", "rough", "finish", "sell"):
        return ""
    gains = (item for each in set_off if not each.price for item in each.gain.items)
    return overflowing(game, player, Goods(gains))


def _placed(game: Luthier, player: Player) -> list[Worker]:
    return [worker for worker in game.state.placed if worker.seat == player.seat]


def _earns_bonus(game: Luthier, workers: list[Worker], location: str) -> bool:
    needed = game.content.numbers.bonus_skill
    return any(w.location == location and skill_of(game.state, w) >= needed for w in workers)


def _idle_bench(game: Luthier, player: Player, bench: Location, skill: int) -> str:
    placed = _placed(game, player)
    own = [worker.location for worker in placed]
    cards = player.roughing if bench == "roughing" else player.finishing
    if len(cards) <= own.count(bench):
        fed = _earns_bonus(game, placed, "guild") if bench == "roughing" else "roughing" in own
        if fed:
            return ""
        state = "has no card left for this worker" if cards else "is empty"
        return f"Your {bench.capitalize()} Bench {state}: the worker may be wasted."
    if not workable(game, Task(bench, player.seat, n=skill)):
        return "You cannot pay for this yet: gather materials or visit the market first."
    return ""


def _impatient(game: Luthier, player: Player) -> list[Hosted]:
    return [hosted for hosted in player.patrons if hosted and about_to_leave(game, hosted)]


def _unattended(game: Luthier, player: Player, last: Worker) -> str:
    """Warns, on the last worker, of patrons whom no placed worker could keep."""
    if len(player.free) > 1:
        return ""
    workers = [*_placed(game, player), last]
    own = {worker.location for worker in workers}
    at_risk = [h for h in _impatient(game, player) if not _could_keep(game, player, h, own)]
    if len(at_risk) == 1 and _earns_bonus(game, workers, "salon"):
        return ""
    return _departures(game, at_risk)


def _could_keep(game: Luthier, player: Player, hosted: Hosted, locations: set[Location]) -> bool:
    content, rows = game.content, game.state.rows
    cards = [card for row in ("perform", "repair") if row in locations for card in rows[row]]
    if "finishing" in locations:
        cards += player.finishing + (player.roughing if "roughing" in locations else ())
    return any(needs_met_by(content, hosted, card) for card in cards if card)


def _departures(game: Luthier, patrons: list[Hosted]) -> str:
    if not patrons:
        return ""
    names = listed(game.content.name(hosted.patron) for hosted in patrons)
    penalty = sum(leaving_penalty(game, hosted) for hosted in patrons)
    return f"{names} will leave next round unless served, costing up to {penalty} prestige."
