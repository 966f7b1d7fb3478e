"""Why a move is good, in Bruges's terms."""

from collections.abc import Iterator

from rehearsal_engine.bruges.model.state import Bruges
from rehearsal_engine.bruges.model.vocabulary import ACTIONS, MAJORITIES, SIDES, STRIKE_AT, THREATS
from rehearsal_engine.core.coaching import Future, Reasons
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.words import counted, listed

_RACES = dict(zip(("advance", "recruit", "canal"), MAJORITIES, strict=True))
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
    return Reasons(theme, where, f"{detail} {_majority(game, move, futures)}".strip())


def _uses(game: Bruges, colour: str) -> str:
    player = game.state.players[game.pending.seat]
    canals = zip(SIDES, game.content.next_colours[player.canals], strict=True)
    uses = [f"extend your {side} canal" for side, space in canals if colour in space]
    if player.threats[colour]:
        uses.append(f"return your {colour} threat")
    if player.workers[colour]:
        uses.append(f"build a house with your {colour} worker")
    return f"A {colour} card could {listed(uses, 'or')}." if uses else ""


def _majority(game: Bruges, move: Move, futures: Iterator[Future]) -> str:
    """The majority that `move` goes towards, if it is won this round in most futures."""
    race = _RACES.get(move.verb)
    if race is None:
        return ""
    ends = [list(future)[-1][0] for future in futures]
    won = sum(any(e[:3] == ("majority", game.pending.seat, race) for e in end.log) for end in ends)
    points = counted(game.content.numbers.majority_points, "point")
    return f"It should win you the {race} majority, worth {points}." * (2 * won > len(ends))
