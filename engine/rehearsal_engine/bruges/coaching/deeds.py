"""What a seat has done and what it holds, in the words of a plan."""

from collections.abc import Iterator

from rehearsal_engine.bruges.model.state import Bruges
from rehearsal_engine.bruges.model.vocabulary import AI, SIDES
from rehearsal_engine.bruges.play.houses import persons_of
from rehearsal_engine.bruges.play.scoring import final_parts
from rehearsal_engine.core.coaching import Deed, Tallies


def deeds(game: Bruges, seat: str, since: int, round_: int) -> Iterator[Deed]:
    """A plan reaches only to the end of the round: most of the next hand is still to be drawn."""
    cards = game.content.cards
    for event in game.log[since:]:
        if event[0] == "round":
            return
        if event[1] != seat:
            continue
        if event[0] == "recruit":
            yield Deed(f"recruit the {cards[event[2]].name}", "", round_, 3, event[2])
        elif event[0] == "majority":
            yield Deed(f"win the {event[2]} majority", "", round_, 3)
        elif event[0] == "house":
            yield Deed("build a house", "", round_, 2)
        elif event[0] == "canal":
            yield Deed(f"extend your {SIDES[event[3]]} canal", "", round_, 2)
        elif event[0] == "threat":
            yield Deed(f"return a {cards[event[2]].colour} threat", "", round_, 1)
        elif event[0] in ("guilders", "workers"):
            yield Deed(f"take {event[0]}", "", round_, 1)


def tallies(game: Bruges, seat: str) -> Tallies:
    players = game.state.players
    player, rival = players[seat], final_parts(game, players[AI]) if AI in players else {}
    found: Tallies = {
        ("{} more point{s} of your own", 0.8): sum(final_parts(game, player).values()),
        ("{} fewer point{s} for the Automa", 1): -sum(rival.values()),
        ("{} more majority marker{s}", 4): len(player.majorities),
        ("{} more person{s}", 3): len(persons_of(player)),
    }
    if game.over:
        return found
    return found | {
        ("{} more house{s}", 1.5): len(player.houses),
        ("{} more canal section{s}", 1.5): sum(player.canals),
        ("{} more reputation step{s}", 1.5): player.reputation,
        ("{} fewer threat{s}", 1): -sum(player.threats.values()),
        ("{} more guilder{s}", 0.35): player.guilders,
        ("{} more worker{s}", 0.5): sum(player.workers.values()),
    }
