"""A quick player: it prices each move in points, from what its own seat can see."""

from rehearsal_engine.bruges.model.state import Bruges, Player
from rehearsal_engine.bruges.model.vocabulary import SIDES
from rehearsal_engine.bruges.play import actions, canals, houses, reputation
from rehearsal_engine.bruges.tactics import prices
from rehearsal_engine.core.move import Move


def greedy(game: Bruges) -> Move:
    player = game.state.players[game.pending.seat]
    rates = prices.Rates(game, player)
    return max(game.legal_moves(), key=lambda each: move_value(game, player, rates, each))


def move_value(game: Bruges, player: Player, rates: prices.Rates, chosen: Move) -> float:
    cards, task = game.content.cards, game.pending
    match chosen.verb, chosen.args:
        case "workers" | "guilders" | "threat" | "canal" | "house", [card, *_]:
            return _action(game, player, rates, chosen) - rates.keeping(card)
        case "recruit", [card]:
            return rates.recruit(card)
        case "draw", [side]:
            return rates.back(cards[game.state.piles[side][0]].colour)
        case "advance", _:
            return rates.step() - rates.guilder * reputation.step_cost(player, task.n)
        case "use", [card]:
            gain = rates.use(card)
            return gain + 100 if gain > 0 else gain - 100
        case "discard", [card]:
            return -rates.keeping(card)
        case "take", [colour]:
            return rates.worker(colour)
        case "spend" | "give", [colour]:
            return player.workers[colour] - rates.worker(colour)
        case "swap", [old, new]:
            return player.workers[old] - player.workers[new] - 1.5
        case "pay", [amount]:
            return float(amount * (1 - rates.guilder))
        case "dig", [side]:
            return _canal(game, player, rates, side, task.n)
        case "return", [colour]:
            return rates.threat(colour)
        case "lose", ["canal", side]:
            return -rates.canal(side, player.canals[side])
        case "lose", ["pet", at]:
            return -rates.lodger(player.houses[at].pet)
        case "lose", [thing, at]:
            person = player.houses[at].person
            return -(rates.lodger(person) if person else 0) - (1.5 if thing == "house" else 0)
    return 0


def _action(game: Bruges, player: Player, rates: prices.Rates, chosen: Move) -> float:
    colour = game.content.cards[chosen.args[0]].colour
    if chosen.verb == "workers":
        return rates.worker(colour) * actions.workers_taken(game, player)
    if chosen.verb == "guilders":
        return rates.income * actions.guilders_taken(game, player, colour)
    if chosen.verb == "threat":
        return rates.threat(colour)
    if chosen.verb == "canal":
        return _canal(game, player, rates, SIDES.index(chosen.args[1]))
    room = houses.vacancy(player) < 0 and rates.turns > 1
    return game.content.numbers.house_points + (prices.ROOM if room else 0) - rates.worker(colour)


def _canal(game: Bruges, player: Player, rates: prices.Rates, side: int, times: int = 1) -> float:
    cost = canals.canal_cost(game.content.numbers, player, side, times) or 0
    return rates.canal(side, player.canals[side] + 1) - cost * rates.guilder
