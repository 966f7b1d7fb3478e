"""How playing a card reads: each of the six actions, with its cost, result and warning."""

from rehearsal_engine.bruges import actions, canals, houses
from rehearsal_engine.bruges.cards import Lodger
from rehearsal_engine.bruges.state import Bruges, Player
from rehearsal_engine.bruges.vocabulary import SIDES, STRIKE_AT, THREATS
from rehearsal_engine.bruges.wording import deed, effect_text
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.rules import Choice
from rehearsal_engine.core.words import counted


def card_choice(game: Bruges, player: Player, chosen: Move) -> Choice:
    card = game.content.cards[chosen.args[0]]
    if chosen.verb == "canal":
        found = _canal(game, player, SIDES.index(chosen.args[1]))
    else:
        found = _ACTIONS[chosen.verb](game, player, card)
    label = found.label if chosen.verb == "recruit" else f"{found.label} with the {card.name}"
    path = (game.content.labels[card.id], found.label)
    detail = found.detail + set_off(game, player, chosen.verb)
    return found._replace(path=path, label=label, card=card.id, detail=detail)


def set_off(game: Bruges, player: Player, trigger: str) -> str:
    """A sentence for each person who waits for `trigger`, to follow a move's own detail."""
    waiting = (game.content.cards[c] for c in houses.holders(game, player, f"when {trigger}"))
    return "".join(f" Then the {card.name}: {deed(card.effect)}." for card in waiting)


def guilders_after(player: Player, change: int) -> str:
    return f"Guilders {player.guilders} → {player.guilders + change}."


def canal_result(game: Bruges, player: Player, side: int, times: int = 1) -> str:
    numbers, space = game.content.numbers, player.canals[side] + 1
    cost = canals.canal_cost(numbers, player, side, times) or 0
    text = f"Space {space} of {len(numbers.canal_costs)}. {guilders_after(player, -cost)}"
    if space == numbers.canal_scores_at:
        text += f" It is worth {counted(numbers.canal_points, 'point')} at the end."
    if space == len(numbers.canal_costs) and side not in player.finished and game.state.statues:
        text += f" You take the statue worth {game.state.statues[0]}."
    return text


def _workers(game: Bruges, player: Player, card: Lodger) -> Choice:
    taken, held = actions.workers_taken(game, player), player.workers[card.colour]
    return Choice(
        (),
        f"Take {counted(taken, f'{card.colour} worker')}",
        place="supply",
        detail=f"{card.colour.capitalize()} workers {held} → {held + taken}.",
        warning=_at_risk(game, player, "blue", "workers"),
        rule="take-workers",
    )


def _guilders(game: Bruges, player: Player, card: Lodger) -> Choice:
    taken = actions.guilders_taken(game, player, card.colour)
    die = f"The {card.colour} die shows {game.state.dice[card.colour]}."
    return Choice(
        (),
        f"Take {counted(taken, 'guilder')}",
        place="supply",
        detail=f"{die} {guilders_after(player, taken)}",
        warning=_at_risk(game, player, "yellow", "guilders"),
        rule="take-guilders",
    )


def _at_risk(game: Bruges, player: Player, colour: str, things: str) -> str:
    safe = f"shield {colour}" in player.powers or game.state.round == game.state.last_round
    if safe or player.threats[colour] < STRIKE_AT - 1:
        return ""
    return f"One more {colour} threat and a {THREATS[colour]} takes all your {things}."


def _threat(game: Bruges, player: Player, card: Lodger) -> Choice:
    points = counted(game.content.numbers.threat_points, "point")
    if "any-threat" in player.powers:
        label, detail = "Return any threat", f"Score {points}."
    else:
        held = player.threats[card.colour]
        label = f"Return a {card.colour} threat"
        detail = f"{THREATS[card.colour].capitalize()} {held} → {held - 1}. Score {points}."
    return Choice((), label, place="threats", detail=detail, rule="return-threat")


def _canal(game: Bruges, player: Player, side: int) -> Choice:
    detail = canal_result(game, player, side)
    return Choice((), f"Build the {SIDES[side]} canal", "", "canals", detail, rule="canals")


def _house(game: Bruges, player: Player, card: Lodger) -> Choice:
    worker = "any worker" if "any-house" in player.powers else f"a {card.colour} worker"
    points = counted(game.content.numbers.house_points, "point")
    detail = f"Costs {worker}. Room for one person, and {points} at the end."
    return Choice((), f"Build a {card.colour} house", "", "houses", detail, rule="houses")


def _recruit(game: Bruges, player: Player, card: Lodger) -> Choice:
    paid = guilders_after(player, -houses.recruit_cost(player, card.price))
    warning = ""
    if card.worker and not player.workers[card.worker]:
        warning = f"You have no {card.worker} worker to use the {card.name} with."
    return Choice(
        (),
        f"Recruit the {card.name}",
        place="houses",
        detail=f"{paid} Worth {counted(card.points, 'point')}. {effect_text(card)}",
        warning=warning,
        rule="pets" if card.pet else "recruit",
    )


_ACTIONS = {
    "workers": _workers,
    "guilders": _guilders,
    "threat": _threat,
    "house": _house,
    "recruit": _recruit,
}
