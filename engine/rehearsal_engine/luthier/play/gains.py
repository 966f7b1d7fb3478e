"""Gaining and spending, and what follows: track steps, full storage, a choice of reward."""

from collections.abc import Sequence
from functools import lru_cache

from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, move, spelled
from rehearsal_engine.luthier.model.abilities import ability_of
from rehearsal_engine.luthier.model.goods import (
    ANIMAL,
    APPRENTICES,
    DRAWN_CARD,
    INCOME_KINDS,
    KINDS,
    MATERIAL,
    MATERIALS,
    METAL,
    PERFORMANCE,
    SPECIALIST,
    WOOD,
    Goods,
)
from rehearsal_engine.luthier.model.state import AGENDA, Cards, Luthier, Player
from rehearsal_engine.luthier.model.tasks import Kind, Task
from rehearsal_engine.luthier.play.abilities import grant, trigger, uses

SKIP = move("skip")
DONE = move("done")
_TAKE = tuple(spelled(f"material {KINDS[kind]}", kind) for kind in MATERIALS)
_DISCARD = tuple(spelled(f"discard {KINDS[kind]}", kind) for kind in MATERIALS)
INSTEAD = move("instead")
_TASKS: dict[int, Kind] = {MATERIAL: "material", SPECIALIST: "specialist", DRAWN_CARD: "draw"}


def without(cards: Cards, card: str) -> Cards:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def change(game: Luthier, player: Player, kind: int, by: int, rule: str) -> None:
    """Move one holding up or down, with no limit checked and nothing triggered."""
    if by:
        has = player.has
        before = has[kind]
        has[kind] = after = before + by
        game.log.append(("holding", player.seat, kind, before, after, rule))


def gain(game: Luthier, player: Player, kind: int, count: int, rule: str) -> None:
    if kind >= MATERIAL:
        if kind == SPECIALIST and count > len(game.state.specialists):
            game.log.append(("no_specialist", player.seat))
        for _ in range(count):
            game.then(Task(_TASKS[kind], player.seat, rule))
    elif kind >= PERFORMANCE:
        for _ in range(count):
            _advance(game, player, kind, rule)
    elif kind == APPRENTICES:
        room = game.content.numbers.max_apprentices - player.has[kind]
        change(game, player, kind, min(count, room), rule)
        if count > room:
            game.log.append(("no_room", player.seat, count - room))
    else:
        change(game, player, kind, count, rule)
        if ANIMAL <= kind <= METAL and free_storage(game, player) < 0:
            game.then(Task("overflow", player.seat))


def gain_goods(game: Luthier, player: Player, goods: Goods, rule: str, times: int = 1) -> None:
    for kind, count in goods.items:
        gain(game, player, kind, count * times, rule)
    if goods.options:
        for _ in range(times):
            game.then(Task("choose", player.seat, rule, card=goods.text))


@lru_cache(maxsize=1024)
def options_of(text: str) -> dict[Move, Goods]:
    options = Goods.from_text(text).options
    return {spelled(f"choose {each}".replace(",", ""), each.text): each for each in options}


def _options(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    """In place of a card, the task has the text of the goods that hold the choice."""
    return list(options_of(task.card))


@AGENDA.decision("choose", _options)
def _choose(game: Luthier, task: Task, chosen: Move) -> None:
    gain_goods(game, game.state.players[task.seat], options_of(task.card)[chosen], task.what)


def _uses(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    """The task's number is the ability's place. One that costs something may be declined."""
    player = game.state.players[task.seat]
    moves = uses(player, task.n)
    return [*moves, SKIP] if moves and ability_of(player.abilities[task.n]).price else moves


@AGENDA.decision("ability", _uses)
def use_ability(game: Luthier, task: Task, chosen: Move) -> None:
    if not chosen.args:
        return
    player, (index, paid) = game.state.players[task.seat], chosen.args
    ability = ability_of(player.abilities[index])
    if ability.limit:
        player.used += (index,)
    game.log.append(("ability", task.seat, player.abilities[index]))
    for kind, count in Goods.from_text(paid).items:
        change(game, player, kind, -count, "abilities")
    gain_goods(game, player, ability.gain, "abilities")


def take_income(game: Luthier, player: Player) -> None:
    for power, count in player.powers.items():
        if power in INCOME_KINDS:
            gain(game, player, INCOME_KINDS[power], count, "income")
    trigger(game, player, "round")


def storage_size(game: Luthier, player: Player) -> int:
    return game.content.numbers.storage + player.powers.get("storage", 0)


def free_storage(game: Luthier, player: Player) -> int:
    has = player.has
    return storage_size(game, player) - has[ANIMAL] - has[WOOD] - has[METAL]


def _advance(game: Luthier, player: Player, track: int, rule: str) -> None:
    step = game.content.track_steps.get((KINDS[track], player.has[track] + 1))
    if step is None:
        # A step as the reward for a step would never end, so only countable goods are paid.
        for kind, count in game.content.numbers.past_track_end.items:
            if not PERFORMANCE <= kind < MATERIAL:
                gain(game, player, kind, count, "tracks")
        return
    change(game, player, track, 1, rule)
    trigger(game, player, "step", KINDS[track])
    if step.powers:
        grant(game, player, step.powers)
        game.log.append(("power", player.seat, step.id, "tracks"))
    gain_goods(game, player, step.goods, "tracks")


def _materials(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    return _TAKE


@AGENDA.decision("material", _materials)
def _take_material(game: Luthier, task: Task, chosen: Move) -> None:
    gain(game, game.state.players[task.seat], chosen.args[0], 1, task.what)


def _discards(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    player = game.state.players[task.seat]
    if free_storage(game, player) >= 0:
        return ()
    if no is not None:
        missing = (each for each in _DISCARD if not player.has[each.args[0]])
        no += [(each, f"You have no {KINDS[each.args[0]]}.") for each in missing]
    return [each for each in _DISCARD if player.has[each.args[0]]]


@AGENDA.decision("overflow", _discards)
def _discard(game: Luthier, task: Task, chosen: Move) -> None:
    change(game, game.state.players[task.seat], chosen.args[0], -1, "storage")
    game.then(task)


def _specialists(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    return [move("specialist", card) for card in game.state.specialists]


@AGENDA.decision("specialist", _specialists)
def _take_specialist(game: Luthier, task: Task, chosen: Move) -> None:
    state, card = game.state, chosen.args[0]
    player = state.players[task.seat]
    state.specialists = without(state.specialists, card)
    player.specialists += (card,)
    specialist = game.content.specialists[card]
    grant(game, player, specialist.powers, specialist.worker)
    game.log.append(("specialist", task.seat, card))


def alternatives(game: Luthier, location: str) -> tuple[Goods, ...]:
    goods: Goods | tuple[Goods, ...] = getattr(game.content.numbers, f"{location}_instead")
    return goods if isinstance(goods, tuple) else (goods,)


def take_instead(game: Luthier, player: Player, location: str, index: int = 0) -> None:
    game.log.append(("instead", player.seat, location, index))
    gain_goods(game, player, alternatives(game, location)[index], location)
