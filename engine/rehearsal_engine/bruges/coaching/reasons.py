"""Why a move is good, in Bruges's terms."""

from collections import Counter
from collections.abc import Iterator

from rehearsal_engine.bruges.model.state import Bruges
from rehearsal_engine.bruges.model.vocabulary import ACTIONS, MAJORITIES, SIDES, STRIKE_AT, THREATS
from rehearsal_engine.coach.coaching import Future, Reasons
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.words import counted, listed

_RACES = dict(zip(("advance", "recruit", "canal"), MAJORITIES, strict=True))
_SPENT_ON = {
    "guilders": ("recruit", "canal"),
    "workers": ("house", "use"),
    "house": ("recruit",),
    "stay": ("recruit", "canal"),
    "recruit": ("use",),
}
"""The later moves that a move prepares for."""
_THEMES = {
    "guilders": "What would you like to afford, and which die pays most?",
    "workers": "Houses and many persons need a worker of their colour. Which do you lack?",
    "house": "A person can be recruited only into an empty house.",
    "recruit": "Which person in your hand would earn their price?",
    "canal": "A canal scores only once it is long enough. Which colours come next on yours?",
    "use": "Your persons can help once a round, without costing a card.",
    "advance": "Compare the price of a step with what else those guilders could buy.",
    "stay": "Compare the price of a step with what else those guilders could buy.",
    "draw": "Which colours do your canals, threats and workers call for?",
}


def reasons(game: Bruges, move: Move, futures: Iterator[Future]) -> Reasons:
    theme, where = _THEMES.get(move.verb, ""), ""
    if move.verb == "draw":
        colour = game.content.cards[game.state.piles[move.args[0]][0]].colour
        return Reasons(theme, "Look at the back of each pile's top card.", _uses(game, colour))
    if move.verb in ACTIONS:
        colour = game.content.cards[move.args[0]].colour
        where = f"Look at what a {colour} card of yours could do."
        if move.verb == "threat":
            theme = "Returning a threat scores, and keeps trouble away."
            if game.state.players[game.pending.seat].threats[colour] == STRIKE_AT - 1:
                theme = f"One more {colour} threat, and {THREATS[colour]} strikes."
    detail = game.rules.choice(game, move).detail
    return Reasons(theme, where, " ".join((detail, *_sequels(game, move, futures))))


def _uses(game: Bruges, colour: str) -> str:
    player = game.state.players[game.pending.seat]
    canals = zip(SIDES, game.content.canals, player.canals, strict=True)
    uses = [f"extend your {side} canal" for side, run, at in canals if colour in run[at : at + 1]]
    if player.threats[colour]:
        uses.append(f"return your {colour} threat")
    if player.workers[colour]:
        uses.append(f"build a house with your {colour} worker")
    return f"A {colour} card could {listed(uses, 'or')}." if uses else ""


def _sequels(game: Bruges, move: Move, futures: Iterator[Future]) -> list[str]:
    """What follows from `move` this round, in most futures."""
    seat, tried = game.pending.seat, 0
    seen: Counter[str] = Counter()
    for future in futures:
        tried += 1
        later = ""
        next(future)
        for position, played in future:
            if not later and played and position.to_move == seat and _prepares(game, move, played):
                later = position.rules.choice(position, played).label
                seen[f"Later this round you can then {later[0].lower()}{later[1:]}."] += 1
        for kind, who, *details in position.log:
            if (kind, who) == ("majority", seat) and _RACES.get(move.verb) == details[0]:
                points = counted(game.content.numbers.majority_points, "point")
                seen[f"It should win you the {details[0]} majority, worth {points}."] += 1
    return [sentence for sentence, times in seen.items() if 2 * times > tried]


def _prepares(game: Bruges, move: Move, later: Move) -> bool:
    if later.verb not in _SPENT_ON.get(move.verb, ()):
        return False
    card = game.content.cards[later.args[0]]
    if move.verb == "workers":
        colour = game.content.cards[move.args[0]].colour
        return colour == (card.colour if later.verb == "house" else card.worker)
    return move.verb != "recruit" or later.args == move.args
