"""Which abilities a move would set off, worked out before it is made."""

from collections.abc import Iterator

from rehearsal_engine.core.move import Move
from rehearsal_engine.luthier.model.abilities import Ability
from rehearsal_engine.luthier.model.state import Luthier, Player
from rehearsal_engine.luthier.play.abilities import due
from rehearsal_engine.luthier.play.locations.perform import level_of, total_of
from rehearsal_engine.luthier.play.pit import would_take

_OF_A_CARD = {
    "patron": "patron",
    "perform": "performed",
    "repair": "repaired",
    "rough": "roughed",
    "finish": "finished",
    "claim": "award",
}


def set_off_by(game: Luthier, player: Player, move: Move) -> list[Ability]:
    moments = _moments(game, player, move) if player.abilities else ()
    tags = game.content.tags_of
    return [ability for moment, about in moments for _, ability in due(player, moment, tags(about))]


def _moments(game: Luthier, player: Player, move: Move) -> Iterator[tuple[str, str]]:
    """Each moment that the move is sure to reach, and what it is about."""
    task, content = game.pending, game.content
    match move.verb, move.args:
        case "place", [location, number, _]:
            yield location, str(number)
        case "open", [location]:
            own = (w for w in game.state.placed if (w.seat, w.location) == (player.seat, location))
            yield from ((location, str(worker.number)) for worker in own)
        case "take", [card]:
            yield "patron" if card in content.patrons else "instrument", card
        case "market" | "buy" | "sell" | "hire", _:
            yield move.verb, ""
        case "inspire", [spent]:
            if level_of(content.performances[task.card], total_of(game, task) + spent) == "top":
                yield "top", task.card
        case "chair", [chair] if would_take(game.state, player.seat, chair, task.what):
            yield "chair", chair
        case "give", [space, _] if (hosted := player.patrons[space]) and hosted.met.count("") == 1:
            yield "completed", hosted.patron
        case verb, [card, *_] if verb in _OF_A_CARD:
            yield _OF_A_CARD[verb], card
