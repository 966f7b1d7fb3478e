"""Values that Bruges's lessons and drills can name, holding only what one seat may know."""

from typing import Any

from rehearsal_engine.bruges.model.state import Bruges, Player
from rehearsal_engine.bruges.model.vocabulary import ACTIONS, AI, HIGH, SIDES, STRIKE_AT
from rehearsal_engine.bruges.play import houses, reputation, scoring
from rehearsal_engine.bruges.play.resample import seen_in_hand
from rehearsal_engine.core.words import counted

_ONE = {"reputation": "reputation step", "majorities": "majority marker"}
_AI_DEEDS = {
    "action": (ACTIONS, 0),
    "reputation_move": (("advance", "stay"), 0),
    "recruited": (("recruit",), 2),
    "returned": (("threat",), 3),
    "lost": (("lost-person",), 3),
    "dug": (("canal",), 3),
    "used": (("use",), 2),
    "lodged": (("inn",), 2),
    "drew": (("draw",), -4),  # it ends with the last pile, back, card and reason
}
"""By the fact's name: the events that tell it, and its place in them."""


def amount(holding: str, count: int) -> str:
    return counted(count, _ONE.get(holding, holding.removesuffix("s")))


def facts(game: Bruges, seat: str) -> dict[str, Any]:
    state = game.state
    found: dict[str, Any] = {
        "round": state.round,
        "last_round": state.last_round,
        "phase": state.phase,
        "asking": "" if game.over else game.pending.kind,
        "winners": game.winners(),
        "dice": state.dice,
        "step_price": reputation.step_price(state.dice),
        "high_die": min(HIGH),
        "statues": state.statues,
        "pile": {side: len(pile) for side, pile in zip(SIDES, state.piles, strict=True)},
    }
    for player in state.players.values():
        found[player.seat] = _seat_facts(game, player, seat)
    if AI in state.players:
        found[AI] |= _ai_facts(game)
    return found


def _final(game: Bruges, player: Player) -> int:
    return sum(scoring.final_parts(game, player).values())


def _seat_facts(game: Bruges, player: Player, viewer: str) -> dict[str, Any]:
    start = (game.record.start or game.state).players[player.seat]
    hand, dice = seen_in_hand(player, viewer), game.state.dice
    return {
        "hand": hand,
        "best_take": max((dice.get(game.content.cards[c].colour, 0) for c in hand), default=0),
        "dangers": [colour for colour, n in player.threats.items() if n == STRIKE_AT - 1],
        "empty_houses": sum(not house.person for house in player.houses),
        "step_cost": reputation.step_cost(player, reputation.step_price(dice)),
        "lodgers": houses.persons_of(player),
        "turned": player.majorities,
        "left_canal": player.canals[0],
        "right_canal": player.canals[1],
        "parts": scoring.final_parts(game, player),
        "final": _final(game, player),
        "gained": _final(game, player) - _final(game, start),
    }


def _ai_facts(game: Bruges) -> dict[str, Any]:
    """The last thing of each kind that the Automa did."""
    deeds: dict[str, Any] = dict.fromkeys(_AI_DEEDS, "nothing")
    own = [event for event in game.log if event[1] == AI]
    for deed, (kinds, at) in _AI_DEEDS.items():
        if details := [event[at] for event in own if event[0] in kinds]:
            deeds[deed] = SIDES[int(details[-1])] if deed in ("dug", "drew") else details[-1]
    roll = game.state.automa_roll
    return deeds | {"die": roll, "scenario": game.content.tree(roll).name if roll else "nothing"}
