"""Carries out a card's effect: its condition, its cost, then its deed."""

from collections.abc import Sequence

from rehearsal_engine.bruges.model.cards import Lodger
from rehearsal_engine.bruges.model.effect import Effect, Verb
from rehearsal_engine.bruges.model.state import AGENDA, Bruges, Player, decide
from rehearsal_engine.bruges.model.tasks import Decision, Task
from rehearsal_engine.bruges.model.vocabulary import AI, GROUPS, HIGH, LOW
from rehearsal_engine.bruges.play import reputation, supply, threats
from rehearsal_engine.bruges.play.houses import persons_of, pets_of
from rehearsal_engine.bruges.play.supply import worker_count
from rehearsal_engine.core.words import counted

_DECISIONS: dict[Verb, tuple[Decision, str]] = {
    "workers": ("take", ""),
    "play": ("extra", ""),
    "calm": ("calm", "calm"),
    "understudy": ("understudy", ""),
}
"""The deeds that are one decision, repeated: its kind and its `what`."""


def unmet(game: Bruges, player: Player, effect: Effect, workers_owed: int = 0) -> str:
    """Why the effect's condition fails or its cost cannot be paid; empty if all is well."""
    if effect.die:
        pips, faces = game.state.dice[effect.die], HIGH if effect.high else LOW
        if pips not in faces:
            return f"The {effect.die} die shows {pips}, not {faces[0]} or {faces[1]}."
    if effect.cost:
        held = {
            "guilder": player.guilders,
            "worker": supply.worker_count(player) - workers_owed,
            "card": len(player.hand),
            "point": player.points,
        }[effect.cost]
        if held < effect.cost_amount:
            return f"That costs {counted(effect.cost_amount, effect.cost)} and you have {held}."
    return ""


def takes_worker(game: Bruges, player: Player, card: Lodger) -> bool:
    """A person pays only a worker that the card names. The Automa goes by the icon."""
    if player.seat == AI and game.content.automa.worker_on_every_icon:
        return card.icon == "worker"
    return bool(card.worker)


def understudies(game: Bruges, player: Player) -> list[str]:
    """The worker-icon persons, still unused this round, whom the Actor could play."""
    helpers = (game.content.cards[card] for card in player.helpers if card not in player.used)
    paid = (card for card in helpers if takes_worker(game, player, card))
    return [card.id for card in paid if card.effect.verb != "understudy"]


def use(game: Bruges, player: Player, card: str, worker: str = "") -> None:
    """Use a once-a-round card. `worker` is the colour that was paid for it, if any."""
    player.used += (card,)
    game.log.append(("use", player.seat, card, worker))
    game.then(Task("effect", player.seat, card=card))


@AGENDA.step("effect")
def _begin(game: Bruges, task: Task) -> None:
    player, card = game.state.players[task.seat], task.card
    effect = game.content.cards[card].effect
    if unmet(game, player, effect):
        game.log.append(("no-effect", task.seat, card))
        return
    if effect.cost in ("worker", "card"):
        for _ in range(effect.cost_amount):
            decide(game, "spend" if effect.cost == "worker" else "discard", task.seat, card=card)
    elif effect.cost:
        pay = supply.add_guilders if effect.cost == "guilder" else supply.add_points
        pay(game, player, -effect.cost_amount, card)
    game.then(Task("deed", task.seat, card=card))


@AGENDA.step("deed")
def _deed(game: Bruges, task: Task) -> None:
    player, effect = game.state.players[task.seat], game.content.cards[task.card].effect
    do_deed(game, task, yield_of(game, player, effect))


def do_deed(game: Bruges, task: Task, amount: int) -> None:
    seat, card = task.seat, task.card
    player, effect = game.state.players[seat], game.content.cards[card].effect
    match effect.verb:
        case "guilders":
            supply.add_guilders(game, player, amount, card)
        case "points":
            supply.add_points(game, player, amount, card)
        case "coloured-workers":
            supply.add_workers(game, player, effect.colour, amount, card)
        case verb if verb in _DECISIONS:
            kind, what = _DECISIONS[verb]
            for _ in range(amount):
                decide(game, kind, seat, what, card=card)
        case "reputation":
            reputation.climb(game, player, amount, card)
        case "sift":
            decide(game, "draw", seat, n=amount, card=card)
            for _ in range(amount):
                decide(game, "discard", seat, card=card)
        case "houses":
            decide(game, "draw", seat, "house", amount, card)
        case "calm-colour":
            if returned := min(amount, player.threats[effect.colour]):
                threats.calm(game, player, effect.colour, returned, card, "calm")
        case "draw" | "dig" | "donate":
            decide(game, effect.verb, seat, n=amount, card=card)
        case "swap":
            decide(game, "swap", seat, n=supply.worker_count(player), card=card)
        case _ if effect.harms:
            game.then(Task("rivals", seat, card=card))


@AGENDA.step("rivals")
def _rivals(game: Bruges, task: Task) -> None:
    state = game.state
    effect = game.content.cards[task.card].effect
    at = state.order.index(task.seat)
    for seat in state.order[at + 1 :] + state.order[:at]:
        taken = harm(game, state.players[seat], effect, task.card, task.seat)
        if taken:
            supply.add_guilders(game, state.players[task.seat], taken, task.card)


def harm(game: Bruges, victim: Player, effect: Effect, card: str, thief: str) -> int:
    """What a rival's card does to `victim`. Returns the guilders that `thief` is to get."""
    match effect.verb:
        case "steal-guilders":
            return -supply.add_guilders(game, victim, -effect.amount, card)
        case "rivals-guilders":
            supply.add_guilders(game, victim, -effect.amount, card)
        case "rivals-points":
            supply.add_points(game, victim, -effect.amount, card)
        case "rivals-threat":
            threats.threaten(game, victim, (effect.colour,))
        case "steal-workers" | "rivals-workers":
            kind: Decision = "give" if effect.verb == "steal-workers" else "forfeit"
            for _ in range(effect.amount):
                decide(game, kind, victim.seat, thief, card=card)
        case verb:
            game.then(Task("loss", victim.seat, verb.removeprefix("rivals-"), card=card))
    return 0


def yield_of(game: Bruges, player: Player, effect: Effect, joined: Sequence[str] = ()) -> int:
    """How much `effect` gives now. `joined` are groups that count one more member."""
    if not effect.measure:
        return effect.amount
    return count(game, player, effect.measure, joined) // effect.per * effect.amount


def count(game: Bruges, player: Player, measure: str, joined: Sequence[str] = ()) -> int:
    cards = game.content.cards
    if measure == "group" or measure in GROUPS:
        groups = [*(cards[card].group for card in persons_of(player)), *joined]
        return len(set(groups)) if measure == "group" else groups.count(measure)
    match measure.split():
        case ["person"]:
            return len(persons_of(player))
        case ["laurel"]:
            return sum(cards[card].icon == "laurel" for card in persons_of(player))
        case ["pet"]:
            return len(pets_of(player))
        case ["empty", "house"]:
            return sum(not house.person for house in player.houses)
        case ["house", "colour"]:
            return len({cards[house.card].colour for house in player.houses})
        case [colour, "house"]:
            return sum(cards[house.card].colour == colour for house in player.houses)
        case [colour, "person"]:
            return sum(cards[card].colour == colour for card in persons_of(player))
        case [colour, "pip"]:
            return game.state.dice.get(colour, 0)
    return _tallies(player)[measure]


def _tallies(player: Player) -> dict[str, int]:
    return {
        "house": len(player.houses),
        "canal": sum(player.canals),
        "statue": len(player.statues),
        "reputation": player.reputation,
        "majority": len(player.majorities),
        "worker": worker_count(player) + len(player.resting),
        "guilder": player.guilders,
        "threat": sum(player.threats.values()),
    }
