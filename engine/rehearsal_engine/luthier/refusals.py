"""How a move that is ruled out reads in the list of them."""

from rehearsal_engine.core.move import Move
from rehearsal_engine.core.words import counted
from rehearsal_engine.luthier.state import Luthier
from rehearsal_engine.luthier.vocabulary import place_name

_ALONE = {
    "search": "Search the deck",
    "take": "Take a patron",
    "market": "Go to the market",
    "hire": "Hire an apprentice",
}


def label(game: Luthier, tried: Move) -> str:
    """Empty if the move's own words will do."""
    name = game.content.name
    match tried.split():
        case [verb] if verb in _ALONE:
            return _ALONE[verb]
        case ["place", helpers] if helpers.startswith("+"):
            return f"Send {counted(int(helpers), 'apprentice')}"
        case ["place", worker]:
            return f"Place worker {worker}"
        case ["open", location]:
            return f"Open {place_name(location)}"
        case ["claim", award, level]:
            return f"Claim {name(award)}, level {level}"
        case ["chair", _]:
            return name(tried.args[0])
        case ["give", patron]:
            return f"Give it to {name(patron)}"
        case ["space", side]:
            return f"{side.capitalize()} space"
        case ["inspire", count]:
            return f"Spend {count} inspiration"
    return ""
