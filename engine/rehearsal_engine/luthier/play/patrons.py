"""Patrons on a player's board: seating them, their patience, and meeting their needs."""

from collections.abc import Sequence
from functools import lru_cache

from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, spelled
from rehearsal_engine.luthier.model.cards import Patron
from rehearsal_engine.luthier.model.content import Content
from rehearsal_engine.luthier.model.goods import PRESTIGE, REPUTATION
from rehearsal_engine.luthier.model.state import AGENDA, Hosted, Luthier, Player
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.model.vocabulary import SPACES, primary_needs
from rehearsal_engine.luthier.play.abilities import grant, trigger
from rehearsal_engine.luthier.play.gains import SKIP, change, gain, gain_goods

_SPACES = tuple(spelled(f"space {name}", index) for index, name in enumerate(SPACES))


def host(player: Player, space: int, hosted: Hosted | None) -> None:
    player.patrons = (*player.patrons[:space], hosted, *player.patrons[space + 1 :])


def _spaces(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    free = []
    for space, hosted in zip(_SPACES, game.state.players[task.seat].patrons, strict=True):
        if hosted is None:
            free.append(space)
        elif no is not None:
            no.append((space, f"{game.content.name(hosted.patron)} already sits there."))
    return free


@AGENDA.decision("space", _spaces)
def _seat_patron(game: Luthier, task: Task, chosen: Move) -> None:
    """Seat the held patron. The task's number is how many times the space pays."""
    state, space = game.state, chosen.args[0]
    player = state.players[task.seat]
    patron = game.content.patrons[state.held]
    state.held = ""
    host(player, space, Hosted(patron.id, ("",) * len(patron.requirements)))
    game.log.append(("seated", task.seat, patron.id, space))
    gain_goods(game, player, game.content.numbers.space_bonuses[space], "patron-space", task.n)
    trigger(game, player, "patron", patron.id)


def lose_patience(game: Luthier, player: Player) -> None:
    """Move each cube one space: the patron gives that space's gift, or has run out and leaves."""
    for space, hosted in enumerate(player.patrons):
        if hosted is None:
            continue
        gifts = game.content.patrons[hosted.patron].gifts
        if hosted.cube < len(gifts):
            host(player, space, Hosted(hosted.patron, hosted.met, hosted.cube + 1))
            game.log.append(("gift", player.seat, hosted.patron, hosted.cube, "gift"))
            gain_goods(game, player, gifts[hosted.cube], "gift")
        else:
            host(player, space, None)
            game.state.discards += (hosted.patron, *filter(None, hosted.met))
            game.log.append(("left", player.seat, hosted.patron, hosted.met.count("")))
            lost = min(leaving_penalty(game, hosted), player.has[PRESTIGE])
            change(game, player, PRESTIGE, -lost, "patience")


def leaving_penalty(game: Luthier, hosted: Hosted) -> int:
    return game.content.numbers.leaving_penalty * hosted.met.count("")


def about_to_leave(game: Luthier, hosted: Hosted) -> bool:
    """Whether the patron leaves at the start of next round, if nothing is done."""
    last_round = game.state.round >= game.content.numbers.rounds
    return not last_round and hosted.cube >= len(game.content.patrons[hosted.patron].gifts)


def open_needs(patron: Patron, hosted: Hosted, back: str, *, instrument: bool) -> list[int]:
    """The unmet requirements that a card would meet, by their place in `patron.requirements`."""
    met, primaries = hosted.met, primary_needs(patron.primary)
    needs, first = (
        (primaries + patron.secondary, 0) if instrument else (patron.secondary, len(primaries))
    )
    found = []
    for index, need in enumerate(needs, first):
        if back in need.tags and not met[index]:
            found.append(index)
    return found


def needs_met_by(content: Content, hosted: Hosted, card: str) -> list[int]:
    """The `open_needs` of a hosted patron for an instrument, performance or repair card."""
    patron = content.patrons[hosted.patron]
    return open_needs(patron, hosted, content.backs[card], instrument=card in content.instruments)


@lru_cache(maxsize=4096)
def _give(patron: str, need: str, space: int, index: int) -> Move:
    return spelled(f"give {patron} {need}", space, index)


def _recipients(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    content = game.content
    back, instrument = content.backs[task.card], task.card in content.instruments
    moves = []
    for space, hosted in enumerate(game.state.players[task.seat].patrons):
        if hosted is None:
            continue
        patron = content.patrons[hosted.patron]
        fitting = open_needs(patron, hosted, back, instrument=instrument)
        if not fitting:
            if no is not None:
                why = f"{patron.name} has no open requirement that this card meets."
                no.append((spelled(f"give {patron.id}"), why))
            continue
        needs = patron.requirements
        if primaries := [index for index in fitting if patron.is_primary(index)]:
            narrowest = min(primaries, key=lambda index: len(needs[index].tags))
            moves.append(_give(patron.id, "primary", space, narrowest))
        distinct = {str(needs[index]): index for index in reversed(fitting[len(primaries) :])}
        for need, index in distinct.items():
            moves.append(_give(patron.id, need if len(distinct) > 1 else back, space, index))
    moves.append(SKIP)
    return moves


@AGENDA.decision("give", _recipients)
def _give_or_discard(game: Luthier, task: Task, chosen: Move) -> None:
    state = game.state
    state.held = ""
    if not chosen.args:
        state.discards += (task.card,)
        return
    space, index = chosen.args
    player = state.players[task.seat]
    hosted = player.patrons[space]
    assert hosted is not None
    met = (*hosted.met[:index], task.card, *hosted.met[index + 1 :])
    game.log.append(("gave", task.seat, task.card, hosted.patron, index))
    if all(met):
        host(player, space, None)
        state.discards += met
        _complete(game, player, game.content.patrons[hosted.patron])
    else:
        host(player, space, Hosted(hosted.patron, met))


def _complete(game: Luthier, player: Player, patron: Patron) -> None:
    player.completed += (patron.id,)
    game.log.append(("completed", player.seat, patron.id))
    change(game, player, PRESTIGE, patron.prestige, "complete-patron")
    trigger(game, player, "completed", patron.id)
    grant(game, player, patron.powers)
    gain(game, player, REPUTATION, 1, "complete-patron")


def deliver(game: Luthier, player: Player, kind: str, card: str, times: int = 1) -> None:
    """What follows a finished instrument, a repair or a good performance: a token, a patron."""
    player.done += (card,)
    game.then(Task("chair", player.seat, kind, times, card))
    game.then(Task("give", player.seat, kind, 0, card))
