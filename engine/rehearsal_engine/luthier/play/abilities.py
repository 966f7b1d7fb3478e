"""Abilities in play: what they change about an action, and what they pay at each moment.

Play calls `trigger` at each of `abilities.MOMENTS`. Previews, warnings and ratings ask `figure`
and `due`, so a new ability needs no code in any of them.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import get_args

from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, spelled
from rehearsal_engine.luthier.model.abilities import (
    THIS_WORKER,
    TURN,
    Ability,
    Powers,
    ability_of,
)
from rehearsal_engine.luthier.model.goods import NOTHING, Goods, ways_to_pay
from rehearsal_engine.luthier.model.state import Luthier, Player
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.model.vocabulary import LOCATIONS, POWER_AT, Figure

_POWER_AT = {
    location: {which: POWER_AT.get((location, which)) for which in get_args(Figure)}
    for location in map(str, LOCATIONS)
}


def figure(player: Player, location: str, which: Figure) -> int:
    """What the player's powers add to one figure of the action at `location`."""
    power = _POWER_AT[location][which]
    return player.powers.get(power, 0) if power and player.powers else 0


def gain_powers(player: Player, powers: Powers, worker: int = 0) -> None:
    """`worker` is a specialist's, which alone meets its card's “when placed at”."""
    if powers.items:
        player.powers = totals = player.powers.copy()
        for name, count in powers.items:
            totals[name] = totals.get(name, 0) + count
    for ability in powers.abilities:
        if worker and ability.only == THIS_WORKER:
            own = ability._replace(only=str(worker), limit=ability.limit or "round")
            if own.limit == "round":  # The specialist starts next round.
                player.used += (len(player.abilities),)
            player.abilities += (str(own),)
        else:
            player.abilities += (str(ability),)


def grant(game: Luthier, player: Player, powers: Powers, worker: int = 0) -> None:
    """Gain `powers` in play, which also pays what they give at once."""
    had = len(player.abilities)
    gain_powers(player, powers, worker)
    for index, _ in due(player, "gained"):
        if index >= had:
            game.then(Task("ability", player.seat, n=index))


def due(player: Player, moment: str, tags: Sequence[str] = ()) -> Iterator[tuple[int, Ability]]:
    """The player's abilities that `moment` would set off, each with its place in their list."""
    for index, text in enumerate(player.abilities):
        ability = ability_of(text)
        fits = ability.moment == moment and ability.only in ("", THIS_WORKER, *tags)
        if fits and index not in player.used:
            yield index, ability


def trigger(game: Luthier, player: Player, moment: str, about: str = "") -> None:
    """`about` is the card, track or worker's number that an ability may be narrowed to."""
    if player.abilities:
        for index, _ in due(player, moment, game.content.tags_of(about)):
            game.then(Task("ability", player.seat, n=index))


def renew(player: Player) -> None:
    """At the start of a round, only what works once per game stays used."""
    player.used = tuple(n for n in player.used if ability_of(player.abilities[n]).limit == "game")


def can_afford(player: Player, way: Goods) -> bool:
    return all(player.has[kind] >= count for kind, count in way.items)


@lru_cache(maxsize=1024)
def _use(index: int, way: Goods, gain: Goods) -> Move:
    paid = "" if way == NOTHING else f" {way}"
    return spelled(f"use{paid} to get {gain}".replace(",", ""), index, way.text)


def uses(player: Player, index: int, no: Refusals = None) -> list[Move]:
    """A move for each way that the player can pay for an ability now."""
    ability = ability_of(player.abilities[index])
    ways = ways_to_pay(ability.price)
    used = index in player.used
    moves = [_use(index, way, ability.gain) for way in ways if not used and can_afford(player, way)]
    if not moves and no is not None:
        why = f"You have used that this {ability.limit}." if used else f"It costs {ability.price}."
        no.append((_use(index, ways[0], ability.gain), why))
    return moves


def uses_at_will(player: Player, no: Refusals = None) -> list[Move]:
    """The abilities that the player may use on a turn, without spending it."""
    own = (n for n, text in enumerate(player.abilities) if ability_of(text).moment == TURN)
    moves = list(dict.fromkeys(use for index in own for use in uses(player, index, no)))
    if no is not None:
        no[:] = [each for each in no if each[0] not in moves]
    return moves
