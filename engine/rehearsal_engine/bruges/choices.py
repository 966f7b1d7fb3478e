"""How each legal move reads to the seat that may make it."""

from rehearsal_engine.bruges import reputation
from rehearsal_engine.bruges.card_choices import (
    canal_result,
    card_choice,
    guilders_after,
    set_off,
)
from rehearsal_engine.bruges.measures import yield_of
from rehearsal_engine.bruges.prompts import prompt
from rehearsal_engine.bruges.state import Bruges, Player
from rehearsal_engine.bruges.vocabulary import ACTIONS, SIDES, THREATS
from rehearsal_engine.bruges.wording import deed, effect_text, price_text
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
    found = _lose(game, player, *chosen.args) if chosen.verb == "lose" else None
    found = found or _small(game, player, chosen)
    _, place, rule = prompt(game)
    return found._replace(path=found.path or (found.label,), place=found.place or place, rule=rule)


def _small(game: Bruges, player: Player, chosen: Move) -> Choice:
    task = game.pending
    match chosen.verb, chosen.args:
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
            held = player.threats[colour]
            detail = f"{THREATS[colour].capitalize()} {held} → {held - 1}."
            return Choice((), f"Return a {colour} threat", detail=detail)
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
    return Choice(
        path, label, detail=f"That pile has {counted(len(pile), 'card')}.", warning=warning
    )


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
    lodgers = [cards[card] for card in house.lodgers]
    names = listed(f"the {lodger.name}" for lodger in lodgers)
    if thing == "person":
        worth = counted(sum(lodger.points for lodger in lodgers), "point")
        detail = f"Worth {worth}. {effect_text(lodgers[0])}"
        return Choice((), f"Lose {names} (house {at + 1})", house.person, detail=detail)
    label = f"Lose house {at + 1} ({cards[house.card].colour})"
    detail = f"You take {names} back to hand." if lodgers else "It is empty."
    return Choice((), label, house.person, detail=detail)
