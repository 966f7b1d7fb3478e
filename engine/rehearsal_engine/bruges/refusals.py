"""How a move that is ruled out reads in the list of them."""

from rehearsal_engine.bruges.state import Bruges
from rehearsal_engine.core.move import Move


def label(game: Bruges, tried: Move) -> str:
    """Empty if the move's own words will do."""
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
