"""The Balcony: claim an award, and unlock what its token covered."""

from collections.abc import Sequence

from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, move
from rehearsal_engine.luthier.model.goods import PRESTIGE
from rehearsal_engine.luthier.model.state import AGENDA, Luthier, Player, mention
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.model.vocabulary import MOST_LEVELS
from rehearsal_engine.luthier.play import measures
from rehearsal_engine.luthier.play.abilities import grant, trigger
from rehearsal_engine.luthier.play.gains import change, gain_goods, take_instead


def claims(game: Luthier, player: Player, no: Refusals = None) -> list[Move]:
    moves = []
    for key, seats in game.state.awards.items():
        award = game.content.awards[key]
        if player.seat in seats:
            if no is not None:
                no.append((move("claim", key), f"You have already claimed {award.name}."))
            continue
        have = measures.count(game, player, award.measure)
        for level, need in enumerate(award.needs, 1):
            if have >= need and not seats[level - 1]:
                moves.append(move("claim", key, level))
            elif no is not None:
                why = f"It counts {award.measure.in_words()}: you need {need} and have {have}."
                if award.measure.most:
                    why = f"It needs {award.measure.in_words()}, {MOST_LEVELS[need]}."
                if seats[level - 1]:
                    why = f"That level is taken by {mention(game, seats[level - 1])}."
                no.append((move("claim", key, level), why))
    return moves


def _awards(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    moves = claims(game, game.state.players[task.seat], no)
    count = len(game.content.numbers.balcony_instead)
    return moves + [move("instead", number) for number in range(1, count + 1)]


@AGENDA.decision("balcony", _awards, always_ask=True)
def _visit(game: Luthier, task: Task, chosen: Move) -> None:
    state = game.state
    player = state.players[task.seat]
    if chosen.verb == "instead":
        take_instead(game, player, "balcony", chosen.args[0] - 1)
        return
    key, level = chosen.args
    seats = state.awards[key]
    state.awards[key] = (*seats[: level - 1], task.seat, *seats[level:])
    game.log.append(("claimed", task.seat, key, level))
    change(game, player, PRESTIGE, game.content.awards[key].prestige[level - 1], "awards")
    trigger(game, player, "award")
    game.then(Task("unlock", task.seat))


def _unlocks(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    taken = game.state.players[task.seat].unlocks
    if no is not None:
        no += [(move("unlock", card), "You have already unlocked that.") for card in taken]
    return [move("unlock", card) for card in game.content.unlocks if card not in taken]


@AGENDA.decision("unlock", _unlocks)
def _unlock(game: Luthier, task: Task, chosen: Move) -> None:
    player = game.state.players[task.seat]
    unlock = game.content.unlocks[chosen.args[0]]
    player.unlocks += (unlock.id,)
    game.log.append(("unlocked", task.seat, unlock.id))
    grant(game, player, unlock.powers)
    gain_goods(game, player, unlock.goods, "unlocks")
