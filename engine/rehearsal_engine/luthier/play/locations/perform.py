"""Perform: roll the dice against a performance card."""

from collections.abc import Sequence

from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, move
from rehearsal_engine.luthier.model.cards import Performance
from rehearsal_engine.luthier.model.events import NumbersEvent
from rehearsal_engine.luthier.model.goods import INSPIRATION, PERFORMANCE, PRESTIGE
from rehearsal_engine.luthier.model.state import AGENDA, Luthier, Player
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.play import rows
from rehearsal_engine.luthier.play.abilities import figure, trigger
from rehearsal_engine.luthier.play.gains import INSTEAD, change, gain, gain_goods, take_instead
from rehearsal_engine.luthier.play.patrons import deliver

KEEP = move("keep")
LEVELS = ("low", "middle", "top")


def dice_of(game: Luthier, player: Player) -> tuple[str, ...]:
    """The colour of each die that `player` rolls for notes."""
    count = game.content.dice.count
    black = min(player.powers.get("black_dice", 0), count)
    return ("black",) * black + ("white",) * (count - black)


def faces_of(game: Luthier, colour: str) -> tuple[int, ...]:
    return game.content.dice.black if colour == "black" else game.content.dice.white


def faces_rolled(game: Luthier, player: Player) -> tuple[tuple[int, ...], ...]:
    return tuple([faces_of(game, colour) for colour in dice_of(game, player)])


def level_of(card: Performance, total: int) -> str:
    return LEVELS[(total >= card.middle_at) + (total >= card.top_at)]


def total_of(game: Luthier, task: Task) -> int:
    """The performance under way, before inspiration. The task's number is the worker's skill."""
    return task.n + figure(game.state.players[task.seat], "perform", "total") + sum(game.state.dice)


def _performances(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    player = game.state.players[task.seat]
    cards = rows.within_reach(game, player, "perform", "perform", no)
    return [*[move("perform", c) for c in cards], *rows.searches(game, player, task, no), INSTEAD]


@AGENDA.decision("perform", _performances, always_ask=True)
def _visit(game: Luthier, task: Task, chosen: Move) -> None:
    state = game.state
    player = state.players[task.seat]
    if chosen.verb == "instead":
        take_instead(game, player, "perform")
    elif chosen.verb == "search":
        state.held = rows.search(game, player, task, chosen.args[0])
    else:
        state.held = chosen.args[0]
        game.log.append(("took", task.seat, "perform", state.held))
        rows.buy(game, player, "perform", state.held)
    if state.held:
        _roll(game, player)
        if rerolls := figure(player, "perform", "repeats"):
            game.then(Task("reroll", task.seat, str(rerolls), task.n, state.held))
        game.then(Task("inspire", task.seat, "", task.n, state.held))


def _roll(game: Luthier, player: Player) -> None:
    state = game.state
    roll = state.chance.roll
    state.dice = tuple([roll(colour, faces_of(game, colour)) for colour in dice_of(game, player)])
    rolled: NumbersEvent = ("rolled", player.seat, *state.dice)
    game.log.append(rolled)
    if "purple_die" in player.powers:
        purple = game.content.dice.purple
        face = roll("purple", range(1, len(purple) + 1))
        game.log.append(("purple", player.seat, face))
        gain_goods(game, player, purple[face - 1], "purple-die")


def _rerolls(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    """Not asked once the top level is reached."""
    if total_of(game, task) >= game.content.performances[task.card].top_at:
        return ()
    return [KEEP, *[move("reroll", die) for die in range(1, len(game.state.dice) + 1)]]


@AGENDA.decision("reroll", _rerolls)
def _reroll(game: Luthier, task: Task, chosen: Move) -> None:
    """The task says how many re-rolls are left."""
    if not chosen.args:
        return
    if task.what != "1":
        game.then(Task("reroll", task.seat, str(int(task.what) - 1), task.n, task.card))
    state, index = game.state, chosen.args[0] - 1
    colour = dice_of(game, state.players[task.seat])[index]
    notes = state.chance.roll(colour, faces_of(game, colour))
    game.log.append(("rerolled", task.seat, state.dice[index], notes))
    state.dice = (*state.dice[:index], notes, *state.dice[index + 1 :])


def _boosts(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    """Only amounts that exactly reach a higher level are offered."""
    card, total = game.content.performances[task.card], total_of(game, task)
    has = game.state.players[task.seat].has[INSPIRATION]
    moves = [move("inspire", 0)]
    for needed in dict.fromkeys((card.middle_at - total, card.top_at - total)):
        if 0 < needed <= has:
            moves.append(move("inspire", needed))
        elif needed > 0 and no is not None:
            no.append(
                (move("inspire", needed), f"That takes {needed} inspiration; you have {has}.")
            )
    return moves


@AGENDA.decision("inspire", _boosts)
def _take_bow(game: Luthier, task: Task, chosen: Move) -> None:
    state, card = game.state, game.content.performances[task.card]
    player = state.players[task.seat]
    total = total_of(game, task) + chosen.args[0]
    level = level_of(card, total)
    state.dice = ()
    change(game, player, INSPIRATION, -chosen.args[0], "inspiration")
    game.log.append(("performed", task.seat, card.id, total, level))
    gain_goods(game, player, getattr(card, level), "perform")
    trigger(game, player, "performed", card.id)
    if level == "top":
        trigger(game, player, "top", card.id)
    if level == "low":
        state.held = ""
        state.discards += (card.id,)
        return
    player.top_performances += level == "top"
    change(game, player, PRESTIGE, figure(player, "perform", "prestige"), "perform")
    deliver(game, player, "performance", card.id)


@AGENDA.step("perform_bonus")
def _bonus(game: Luthier, task: Task) -> None:
    gain(game, game.state.players[task.seat], PERFORMANCE, 1, "perform-bonus")
