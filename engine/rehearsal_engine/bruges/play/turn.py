"""A person's turn: one card, and any number of helpers before or after it."""

from collections.abc import Sequence

from rehearsal_engine.bruges.model.effect import Effect
from rehearsal_engine.bruges.model.state import AGENDA, Bruges, Player
from rehearsal_engine.bruges.model.tasks import Task
from rehearsal_engine.bruges.model.vocabulary import COLOURS, SIDES
from rehearsal_engine.bruges.play import actions, canals, effects, houses, reputation
from rehearsal_engine.bruges.play.supply import worker_count
from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, move
from rehearsal_engine.core.words import counted

END_TURN = move("end", "turn")
_ANY = dict.fromkeys(COLOURS, 1)


def card_moves(game: Bruges, player: Player, refused: Refusals) -> list[Move]:
    content, powers = game.content, player.powers
    threats, workers, budget = player.threats, player.workers, houses.dearest_affordable(player)
    left, right = content.next_colours[player.canals]
    if powers:
        if "any-threat" in powers and any(threats.values()):
            threats = _ANY
        if "any-house" in powers and any(workers.values()):
            workers = _ANY
        if "any-canal" in powers:
            left = right = COLOURS
    room = bool(player.houses) and houses.vacancy(player) >= 0
    plays = content.plays
    moves: list[Move] = []
    for card in player.hand:
        play = plays[card]
        colour = play.colour
        moves += play.takes
        if threats[colour]:
            moves.append(play.threat)
        if colour in left and canals.can_dig(content.numbers, player, 0):
            moves.append(play.canals[0])
        if colour in right and canals.can_dig(content.numbers, player, 1):
            moves.append(play.canals[1])
        if workers[colour]:
            moves.append(play.house)
        if (houses.vacancy(player, pet=True) >= 0 if play.pet else room) and play.price <= budget:
            moves.append(play.recruit)
    if refused is not None:
        for card in player.hand:
            play = plays[card]
            tries = (play.threat, *play.canals, play.house, play.recruit)
            refused += [(each, _why_not(game, player, each)) for each in tries if each not in moves]
    return moves


def _why_not(game: Bruges, player: Player, tried: Move) -> str:
    card = game.content.cards[tried.args[0]]
    is_colour = f"The {card.name} is {card.colour}"
    if tried.verb == "threat":
        return f"{is_colour}, and you have no {card.colour} threat."
    if tried.verb == "house":
        return f"{is_colour}, and you have no {card.colour} worker to build with."
    if tried.verb == "canal":
        side = SIDES.index(tried.args[1])
        if not canals.can_dig(game.content.numbers, player, side):
            return canals.why_not_dig(game.content.numbers, player, side)
        wanted = game.content.canals[side][player.canals[side]]
        return f"{is_colour}, and the next {SIDES[side]} canal space is {wanted}."
    if houses.vacancy(player, card.pet) < 0:
        home = "a house with no pet" if card.pet else "an empty house"
        return f"The {card.name} needs {home}. Build a house first."
    cost = counted(houses.recruit_cost(player, card.price), "guilder")
    return f"The {card.name} costs {cost} and you have {player.guilders}."


def _offer_turn(game: Bruges, task: Task, refused: Refusals) -> Sequence[Move]:
    player = game.state.players[task.seat]
    if not player.hand:
        return [*helper_moves(game, player, refused), END_TURN]
    moves = card_moves(game, player, refused)
    if player.helpers:
        moves += helper_moves(game, player, refused)
    if refused is not None:
        refused.append((END_TURN, "You must play a card first."))
    return moves


def _offer_after(game: Bruges, task: Task, refused: Refusals) -> Sequence[Move]:
    moves = helper_moves(game, game.state.players[task.seat], refused)
    return [*moves, END_TURN] if moves else moves


def _offer_extra(game: Bruges, task: Task, refused: Refusals) -> Sequence[Move]:
    return card_moves(game, game.state.players[task.seat], refused)


@AGENDA.decision("turn", _offer_turn)
@AGENDA.decision("after", _offer_after)
def _take_turn(game: Bruges, task: Task, chosen: Move) -> None:
    state = game.state
    player = state.players[task.seat]
    state.turn, state.turn_number = task.seat, task.n
    if chosen.verb == "use":
        worker = game.content.cards[chosen.args[0]].worker
        if worker:
            player.workers[worker] -= 1
        effects.use(game, player, chosen.args[0], worker or "")
        game.then(task)
    elif chosen.verb != "end":
        waiting = len(state.todo)
        _play_card(game, task, chosen)
        if player.helpers or _extra_card_follows(game, waiting):
            game.then(Task("after", task.seat, "", task.n))
    elif task.kind == "turn":
        game.log.append(("no-card", task.seat))


def _extra_card_follows(game: Bruges, since: int) -> bool:
    """Whether a task added after `since` plays another card, which may recruit a first helper."""
    cards = game.content.cards
    for task in game.state.todo[since:]:
        if task.kind == "effect" and cards[task.card].effect.verb == "play":
            return True
    return False


@AGENDA.decision("extra", _offer_extra)
def _play_card(game: Bruges, task: Task, chosen: Move) -> None:
    player, card = game.state.players[task.seat], chosen.args[0]
    match chosen.verb:
        case "workers":
            actions.take_workers(game, player, card)
        case "guilders":
            actions.take_guilders(game, player, card)
        case "house":
            worker = "" if "any-house" in player.powers else game.content.cards[card].colour
            actions.build_house(game, player, card, worker)
        case "threat":
            colour = "" if "any-threat" in player.powers else game.content.cards[card].colour
            actions.return_threats(game, player, card, colour)
        case "canal":
            actions.build_canal(game, player, card, SIDES.index(chosen.args[1]))
        case "recruit":
            actions.recruit(game, player, card)


def helper_moves(game: Bruges, player: Player, refused: Refusals) -> list[Move]:
    moves = []
    for card in player.helpers:
        why = _why_not_use(game, player, card)
        if not why:
            moves.append(move("use", card))
        elif refused is not None:
            refused.append(_refusal(game, card, why))
    return moves


def _refusal(game: Bruges, card: str, why: str) -> tuple[Move, str]:
    return move("use", card), f"{game.content.cards[card].name}: {why}"


def _why_not_use(game: Bruges, player: Player, card: str) -> str:
    if card in player.used:
        return "Already used this round."
    helper = game.content.cards[card]
    if helper.worker and not player.workers[helper.worker]:
        return f"That takes a {helper.worker} worker and you have none."
    return _cannot_act(game, player, helper.effect, 1 if helper.worker else 0)


def _cannot_act(game: Bruges, player: Player, effect: Effect, workers_owed: int) -> str:
    if unmet := effects.unmet(game, player, effect, workers_owed):
        return unmet
    numbers = game.content.numbers
    match effect.verb:
        case "play" if not player.hand:
            return "You have no card to play."
        case "calm" if not any(player.threats.values()):
            return "You have no threat to return."
        case "calm-colour" if not player.threats[effect.colour]:
            return f"You have no {effect.colour} threat."
        case "dig" if not any(canals.can_dig(numbers, player, s, effect.amount) for s in (0, 1)):
            return " ".join(canals.why_not_dig(numbers, player, s, effect.amount) for s in (0, 1))
        case "swap" if worker_count(player) <= workers_owed:
            return "You would have no worker left to swap."
        case "understudy" if all(_understudies(game, player, workers_owed).values()):
            return "You have no unused person with a worker icon who could act."
        case "reputation" if not reputation.steps_left(game, player):
            return "You are at the top of the reputation track."
    return ""


def _understudies(game: Bruges, player: Player, workers_owed: int = 0) -> dict[str, str]:
    """Each person whom the Actor might play, and what stops them; empty if nothing does."""
    return {
        card: _cannot_act(game, player, game.content.cards[card].effect, workers_owed)
        for card in effects.understudies(game, player)
    }


def _offer_understudies(game: Bruges, task: Task, refused: Refusals) -> Sequence[Move]:
    found = _understudies(game, game.state.players[task.seat]).items()
    if refused is not None:
        refused += [_refusal(game, card, why) for card, why in found if why]
    return [move("use", card) for card, why in found if not why]


@AGENDA.decision("understudy", _offer_understudies)
def _understudy(game: Bruges, task: Task, chosen: Move) -> None:
    effects.use(game, game.state.players[task.seat], chosen.args[0])
