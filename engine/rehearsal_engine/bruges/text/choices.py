"""How each move reads to the seat that may make it: its label, cost, result and warning."""

from typing import cast

from rehearsal_engine.bruges.model.cards import Lodger
from rehearsal_engine.bruges.model.effect import Power
from rehearsal_engine.bruges.model.effect_text import deed, effect_text, price_text
from rehearsal_engine.bruges.model.state import Bruges, Player
from rehearsal_engine.bruges.model.vocabulary import ACTIONS, SIDES, STRIKE_AT, THREATS
from rehearsal_engine.bruges.play import actions, canals, houses, reputation, threats
from rehearsal_engine.bruges.play.effects import yield_of
from rehearsal_engine.bruges.text.prompts import prompt
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.rules import Choice
from rehearsal_engine.core.words import counted, listed

VERBS = frozenset(
    (
        *ACTIONS,
        *("draw", "advance", "stay", "use", "end", "discard", "take", "spend", "give"),
        *("swap", "done", "pay", "dig", "return", "face", "lose"),
    )
)
_PLACE_AND_RULE = {
    "workers": ("supply", "take-workers"),
    "guilders": ("supply", "take-guilders"),
    "threat": ("threats", "return-threat"),
    "canal": ("canals", "canals"),
    "house": ("houses", "houses"),
    "recruit": ("houses", "recruit"),
}
_FIRST = {
    "plague": "You lose a person; then their empty house can be the one that burns.",
    "fire": "A person whose house burns goes back to your hand, safe from the plague.",
}


def choice(game: Bruges, chosen: Move) -> Choice:
    player = game.state.players[game.pending.seat]
    if chosen.verb in ACTIONS:
        return card_choice(game, player, chosen)
    if chosen.verb == "use":
        return _use(game, player, chosen.args[0])
    found = _small(game, player, chosen)
    _, place, rule = prompt(game)
    return found._replace(path=found.path or (found.label,), place=found.place or place, rule=rule)


def _small(game: Bruges, player: Player, chosen: Move) -> Choice:
    task = game.pending
    match chosen.verb, chosen.args:
        case "lose", [thing, at]:
            return _lose(game, player, thing, at)
        case "draw", [side]:
            return _draw(game, side)
        case "advance", _:
            return _advance(game, player, reputation.step_cost(player, task.n))
        case "stay", _:
            return Choice((), "Stay where you are", detail="Keep your guilders.")
        case "end", _:
            return _end_turn(game)
        case "discard", [card]:
            text = effect_text(game.content.cards[card])
            return Choice((), f"Discard the {game.content.labels[card]}", card, detail=text)
        case "take" | "spend" | "give" as verb, [colour]:
            held = player.workers[colour]
            after = held + 1 if verb == "take" else held - 1
            detail = f"{colour.capitalize()} workers {held} → {after}."
            return Choice((), f"{verb.capitalize()} a {colour} worker", detail=detail)
        case "swap", [old, new]:
            path = (f"Swap a {old} worker", f"for a {new} one")
            return Choice(path, " ".join(path))
        case "pay", [amount]:
            detail = f"{guilders_after(player, -amount)} Score {counted(amount, 'point')}."
            return Choice((), f"Pay {counted(amount, 'guilder')}", detail=detail)
        case "dig", [side]:
            detail = canal_result(game, player, side, task.n)
            return Choice((), f"Build the {SIDES[side]} canal", detail=detail)
        case "return", [colour]:
            return Choice((), f"Return a {colour} threat", detail=_threats_after(player, colour))
        case "face", [threat]:
            return Choice((), f"Face the {threat} first", detail=_FIRST[threat])
    return Choice((), "Stop swapping")


def _draw(game: Bruges, side: int) -> Choice:
    state = game.state
    pile = state.piles[side]
    warning = ""
    if len(pile) == 1 and not state.last_round:
        last = "the next round" if state.phase == "play" else "this round"
        warning = f"This empties the pile, which makes {last} the last."
    back = game.content.backs[pile[0]]
    path = (f"{SIDES[side].capitalize()} pile: {back}",)
    label = f"Draw the {back} card from the {SIDES[side]} pile"
    detail = f"That pile has {counted(len(pile), 'card')}."
    return Choice(path, label, detail=detail, warning=warning)


def _advance(game: Bruges, player: Player, cost: int) -> Choice:
    step = player.reputation + 1
    before, after = (reputation.step_points(game, each) for each in (step - 1, step))
    detail = f"{guilders_after(player, -cost)} Reputation points {before} → {after}."
    detail += set_off(game, player, "reputation")
    return Choice((), f"Advance to step {step} for {price_text(cost)}", detail=detail)


def _end_turn(game: Bruges) -> Choice:
    if game.pending.n < game.content.numbers.turns:
        return Choice((), "End your turn", detail="Unused persons can wait for a later turn.")
    unused = [each.args[0] for each in game.legal_moves() if each.verb == "use"]
    names = listed(f"the {game.content.cards[card].name}" for card in unused)
    return Choice((), "End your turn", warning=f"It is your last chance this round to use {names}.")


def _use(game: Bruges, player: Player, card: str) -> Choice:
    helper = game.content.cards[card]
    detail, warning = effect_text(helper), ""
    if game.pending.kind == "understudy":
        detail = f"{deed(helper.effect).capitalize()}."
    if helper.effect.measure:
        amount = yield_of(game, player, helper.effect)
        detail += f" That is {amount} now."
        warning = "" if amount else "It would bring you nothing now."
    turns_left = sum(task.kind == "turn" and task.seat == player.seat for task in game.state.todo)
    spends_card = helper.effect.cost == "card" or helper.effect.verb == "play"
    if spends_card and len(player.hand) <= turns_left:
        warning = "You would run out of cards before your last turn."
    path = ("Use a person", game.content.labels[card])
    return Choice(path, f"Use the {helper.name}", card, "houses", detail, warning, "persons")


def _lose(game: Bruges, player: Player, thing: str, at: int) -> Choice:
    cards = game.content.cards
    if thing == "canal":
        built, numbers = player.canals[at], game.content.numbers
        warning = ""
        if built == numbers.canal_scores_at:
            warning = f"That canal would no longer score its {numbers.canal_points} points."
        detail = f"Tokens {built} → {built - 1}. A statue is never lost."
        return Choice((), f"Lose a {SIDES[at]} canal token", "", "canals", detail, warning)
    house = player.houses[at]
    lodgers = [cards[card] for card in threats.taken_by(game, house, thing) if card]
    names = listed(f"the {lodger.name}" for lodger in lodgers)
    if thing != "house":
        worth = counted(sum(lodger.points for lodger in lodgers), "point")
        detail = f"Worth {worth}. {effect_text(lodgers[0])}"
        return Choice((), f"Lose {names} (house {at + 1})", lodgers[0].id, detail=detail)
    label = f"Lose house {at + 1} ({cards[house.card].colour})"
    detail = f"You take {names} back to hand." if lodgers else "It is empty."
    return Choice((), label, house.person, detail=detail)


def refusal_label(game: Bruges, tried: Move) -> str:
    """How a move that is ruled out reads. Empty if the move's own words will do."""
    cards = game.content.cards
    match tried.split():
        case ["threat", card]:
            return f"{cards[card].name}: return a threat"
        case ["house", card]:
            return f"{cards[card].name}: build a house"
        case ["canal", card, side]:
            return f"{cards[card].name}: build the {side} canal"
        case ["dig", side]:
            return f"Build the {side} canal"
        case ["draw", side]:
            return f"Draw from the {side} pile"
        case ["lose", "canal", side]:
            return f"Lose a token of the {side} canal"
        case ["return", colour]:
            return f"Return a {colour} threat"
        case ["spend" | "give" as verb, colour]:
            return f"{verb.capitalize()} a {colour} worker"
        case ["swap", old, new]:
            return f"Swap a {old} worker for a {new} one"
    return ""


def card_choice(game: Bruges, player: Player, chosen: Move) -> Choice:
    card = game.content.cards[chosen.args[0]]
    place, rule = _PLACE_AND_RULE[chosen.verb]
    rule = "pets" if chosen.verb == "recruit" and card.pet else rule
    action, detail, warning = _card_action(game, player, card, chosen)
    label = action if chosen.verb == "recruit" else f"{action} with the {card.name}"
    detail += set_off(game, player, chosen.verb)
    path = (game.content.labels[card.id], action)
    return Choice(path, label, card.id, place, detail, warning, rule)


def _card_action(game: Bruges, player: Player, card: Lodger, chosen: Move) -> tuple[str, str, str]:
    """What playing the card does: in brief, in detail, and any warning."""
    colour, numbers = card.colour, game.content.numbers
    match chosen.verb:
        case "workers":
            taken, held = actions.workers_taken(game, player), player.workers[colour]
            detail = f"{colour.capitalize()} workers {held} → {held + taken}."
            warning = _at_risk(game, player, "blue", "workers")
            return f"Take {counted(taken, f'{colour} worker')}", detail, warning
        case "guilders":
            taken = actions.guilders_taken(game, player, colour)
            die = f"The {colour} die shows {game.state.dice[colour]}."
            detail = f"{die} {guilders_after(player, taken)}"
            warning = _at_risk(game, player, "yellow", "guilders")
            return f"Take {counted(taken, 'guilder')}", detail, warning
        case "threat":
            score = f"Score {counted(numbers.threat_points, 'point')}."
            if "any-threat" in player.powers:
                return "Return any threat", score, ""
            return f"Return a {colour} threat", f"{_threats_after(player, colour)} {score}", ""
        case "canal":
            side = chosen.args[1]
            return f"Build the {side} canal", canal_result(game, player, SIDES.index(side)), ""
        case "house":
            worker = "any worker" if "any-house" in player.powers else f"a {colour} worker"
            points = counted(numbers.house_points, "point")
            detail = f"Costs {worker}. Room for one person, and {points} at the end."
            return f"Build a {colour} house", detail, ""
    paid = guilders_after(player, -houses.recruit_cost(player, card.price))
    detail, warning = f"{paid} Worth {counted(card.points, 'point')}. {effect_text(card)}", ""
    if card.worker and not player.workers[card.worker]:
        warning = f"You have no {card.worker} worker to use the {card.name} with."
    return f"Recruit the {card.name}", detail, warning


def set_off(game: Bruges, player: Player, trigger: str) -> str:
    """A sentence for each person who waits for `trigger`, to follow a move's own detail."""
    power = cast(Power, f"when {trigger}")
    waiting = (game.content.cards[c] for c in houses.holders(game, player, power))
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


def _threats_after(player: Player, colour: str) -> str:
    held = player.threats[colour]
    return f"{THREATS[colour].capitalize()} {held} → {held - 1}."


def _at_risk(game: Bruges, player: Player, colour: str, things: str) -> str:
    safe = f"shield {colour}" in player.powers or game.state.round == game.state.last_round
    if safe or player.threats[colour] < STRIKE_AT - 1:
        return ""
    return f"One more {colour} threat and a {THREATS[colour]} takes all your {things}."
