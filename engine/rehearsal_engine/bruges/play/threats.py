"""Threat markers: getting them, returning them, and what the third one costs."""

from collections.abc import Iterable, Sequence
from typing import Literal, cast

from rehearsal_engine.bruges.model.effect import Power
from rehearsal_engine.bruges.model.state import AGENDA, Bruges, House, Player, decide
from rehearsal_engine.bruges.model.tasks import Task
from rehearsal_engine.bruges.model.vocabulary import COLOURS, SIDES, STRIKE_AT, THREATS
from rehearsal_engine.bruges.play import canals, houses, supply
from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, move, spelled

Calm = Literal["threat", "calm"]
SHIELDS = {colour: cast(Power, f"shield {colour}") for colour in COLOURS}
PLAGUE_FIRST = move("face", "plague")
ORDERS = (PLAGUE_FIRST, move("face", "fire"))
LOSE_CANALS = tuple(spelled(f"lose canal {side}", "canal", at) for at, side in enumerate(SIDES))


def threaten(game: Bruges, player: Player, colours: Iterable[str]) -> None:
    threats, seat = player.threats, player.seat
    struck = []
    for colour in colours:
        if player.powers and SHIELDS[colour] in player.powers:
            shield = houses.holders(game, player, SHIELDS[colour])[0]
            game.log.append(("shielded", seat, colour, shield))
            continue
        threats[colour] += 1
        game.log.append(("threatened", seat, colour, threats[colour]))
        if threats[colour] == STRIKE_AT:
            threats[colour] = 0
            struck.append(colour)
    if struck:
        _strike(game, player, struck)


def _strike(game: Bruges, player: Player, colours: list[str]) -> None:
    if "blue" in colours:
        game.log.append(("flood", player.seat, supply.worker_count(player)))
        player.workers = dict.fromkeys(COLOURS, 0)
    if "yellow" in colours:
        supply.add_guilders(game, player, -player.guilders, "raid")
    if "purple" in colours:
        supply.add_points(game, player, -game.content.numbers.intrigue_points, "intrigue")
    losses = [THREATS[colour] for colour in ("brown", "red") if colour in colours]
    if len(losses) > 1 and _lodger_losses(game, player, "plague"):
        decide(game, "order", player.seat)
    else:
        for threat in losses:
            game.then(Task("loss", player.seat, threat))


@AGENDA.decision("order", lambda game, task, refused: ORDERS)
def _order(game: Bruges, task: Task, chosen: Move) -> None:
    """Only plague and fire can change each other: a person whose house burns escapes to hand."""
    for threat in ("plague", "fire") if chosen == PLAGUE_FIRST else ("fire", "plague"):
        game.then(Task("loss", task.seat, threat))


def lose_house(at: int) -> Move:
    return spelled(f"lose house {at + 1}", "house", at)


def lose_person(player: Player, at: int) -> Move:
    return spelled(f"lose {player.houses[at].person}", "person", at)


def lose_pet(player: Player, at: int) -> Move:
    return spelled(f"lose {player.houses[at].pet}", "pet", at)


def _lodger_losses(game: Bruges, player: Player, cause: str) -> list[Move]:
    moves = [lose_person(player, at) for at, house in enumerate(player.houses) if house.person]
    if cause == "plague" and game.content.numbers.pets_leave_alone:
        moves += [lose_pet(player, at) for at, house in enumerate(player.houses) if house.pet]
    return moves


def taken_by(game: Bruges, house: House, thing: str) -> tuple[str, str]:
    """The person and the pet who leave when a `thing` is lost: the person, pet or house."""
    if thing == "pet":
        return "", house.pet
    stays = thing == "person" and game.content.numbers.pets_leave_alone
    return house.person, "" if stays else house.pet


def offer_losses(game: Bruges, task: Task, refused: Refusals) -> Sequence[Move]:
    """`task.what` is plague or fire, or the thing a rival's card takes: person, house, canal."""
    player = game.state.players[task.seat]
    if task.what in ("plague", "person"):
        return _lodger_losses(game, player, task.what)
    moves = []
    if task.what != "canal":
        moves += [lose_house(at) for at in range(len(player.houses))]
    if task.what != "house":
        for side, each in enumerate(LOSE_CANALS):
            if player.canals[side]:
                moves.append(each)
            elif refused is not None:
                refused.append((each, f"Your {SIDES[side]} canal has no token to lose."))
    return moves


@AGENDA.step("loss")
def _demand_loss(game: Bruges, task: Task) -> None:
    if offer_losses(game, task, None):
        decide(game, "lose", task.seat, task.what, card=task.card)
    else:
        game.log.append(("spared", task.seat, task.card or task.what, task.what))


@AGENDA.decision("lose", offer_losses)
def _lose(game: Bruges, task: Task, chosen: Move) -> None:
    state, cause = game.state, task.card or task.what
    player = state.players[task.seat]
    thing, at = chosen.args
    if thing == "canal":
        canals.extend(player, at, -1)
        game.log.append(("lost-canal", task.seat, cause, at, sum(player.canals)))
        return
    house = player.houses[at]
    person, pet = taken_by(game, house, thing)
    leaving = houses.move_out(game, player, at, "" if person and pet else person or pet)
    if thing != "house":
        state.discards += leaving
        game.log.append(("lost-person", task.seat, cause, person, pet))
    else:
        player.houses = player.houses[:at] + player.houses[at + 1 :]
        player.hand += leaving
        player.known += leaving
        state.ruins += (house.card,)
        colour = game.content.cards[house.card].colour
        game.log.append(("lost-house", task.seat, cause, at, colour, person, pet))
    _free_worker(game, player, person)


def _free_worker(game: Bruges, player: Player, person: str) -> None:
    """A worker of the Automa's cannot rest on a person who has gone."""
    resting = dict(player.resting)
    if person in resting:
        player.workers[resting.pop(person)] += 1
        player.resting = tuple(resting.items())
        game.log.append(("worker-freed", player.seat, person))


def calm(game: Bruges, player: Player, colour: str, count: int, card: str, kind: Calm) -> None:
    """Return threats for points. `kind` is `threat` for the action and `calm` for an effect."""
    before = player.points
    player.threats[colour] -= count
    player.points += count * game.content.numbers.threat_points
    game.log.append((kind, player.seat, card, colour, count, before, player.points))


def _offer_calms(game: Bruges, task: Task, refused: Refusals) -> Sequence[Move]:
    threats = game.state.players[task.seat].threats
    if refused is not None:
        lacking = [colour for colour in COLOURS if not threats[colour]]
        refused += [(move("return", c), f"You have no {c} threat.") for c in lacking]
    return [move("return", colour) for colour in COLOURS if threats[colour]]


@AGENDA.decision("calm", _offer_calms)
def _calm(game: Bruges, task: Task, chosen: Move) -> None:
    calm(game, game.state.players[task.seat], chosen.args[0], 1, task.card, cast(Calm, task.what))
