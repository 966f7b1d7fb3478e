"""The four phases of a round."""

from functools import cache

from rehearsal_engine.bruges.model.events import Series
from rehearsal_engine.bruges.model.state import AGENDA, Bruges, Player, decide
from rehearsal_engine.bruges.model.tasks import Task
from rehearsal_engine.bruges.model.vocabulary import AI, COLOURS, FACES, HIGH
from rehearsal_engine.bruges.play import piles, reputation, threats
from rehearsal_engine.bruges.play.houses import persons_of, pets_of


@AGENDA.step("round")
def _begin_round(game: Bruges, task: Task) -> None:
    state = game.state
    if state.round:
        state.order = state.order[1:] + state.order[:1]
    state.round += 1
    state.phase, state.dice, state.turn, state.turn_number = "draw", {}, "", 0
    game.log.append(("round", state.order[0], state.round, state.round == state.last_round))
    for seat in state.order:
        player = state.players[seat]
        size = piles.hand_size(game, player)
        if seat != AI and len(player.hand) < size:
            game.then(Task("refill", seat, "", size))
    game.then(Task("dice"))


@AGENDA.step("dice")
def _roll(game: Bruges, task: Task) -> None:
    roll = game.state.chance.roll
    read_dice(game, {colour: roll(colour, FACES) for colour in COLOURS})


def read_dice(game: Bruges, dice: dict[str, int]) -> None:
    state = game.state
    state.phase, state.dice = "dice", dice
    rolled: Series = ("dice", "", *dice.values())
    game.log.append(rolled)
    if high := [colour for colour in COLOURS if dice[colour] in HIGH]:
        for seat in state.order:
            threats.threaten(game, state.players[seat], high)
    if price := reputation.step_price(dice):
        for seat in state.order:
            decide(game, "reputation", seat, n=price)
    if AI in state.players:
        game.then(Task("ai-fill", AI))
    game.then(Task("play"))


@cache
def _turns(order: tuple[str, ...], turns: int) -> tuple[Task, ...]:
    return tuple(
        Task("ai-turn" if seat == AI else "turn", seat, n=number)
        for number in range(1, turns + 1)
        for seat in order
    )


@AGENDA.step("play")
def _begin_play(game: Bruges, task: Task) -> None:
    state = game.state
    state.phase = "play"
    state.todo += _turns(state.order, game.content.numbers.turns)
    game.then(Task("majorities"))
    game.then(Task("end-round"))


def standing(player: Player) -> tuple[int, int, int]:
    """What each of `MAJORITIES` compares."""
    return player.reputation, len(persons_of(player)), sum(player.canals)


def has_pet_majority(game: Bruges) -> bool:
    return game.state.pets and game.content.numbers.pet_majority_points > 0


def majority_counts(game: Bruges, player: Player) -> dict[str, int]:
    """What each majority of this game compares, in the order that they are checked."""
    step, persons, canals = standing(player)
    counts = {"reputation": step, "persons": persons, "canals": canals}
    if has_pet_majority(game):
        counts["pets"] = len(pets_of(player))
    return counts


def turn_majority(game: Bruges, player: Player, majority: str, own: int) -> None:
    player.majorities += (majority,)
    game.log.append(("majority", player.seat, majority, own))


@AGENDA.step("majorities")
def _check_majorities(game: Bruges, task: Task) -> None:
    standings = [(player, majority_counts(game, player)) for player in game.state.players.values()]
    for majority in standings[0][1]:
        best, leaders = 1, []
        for player, counts in standings:
            if counts[majority] > best:
                best, leaders = counts[majority], [player]
            elif counts[majority] == best:
                leaders.append(player)
        for player in leaders:
            if majority not in player.majorities and (len(leaders) == 1 or "ties" in player.powers):
                turn_majority(game, player, majority, best)


@AGENDA.step("end-round")
def _end_round(game: Bruges, task: Task) -> None:
    state = game.state
    state.phase, state.turn, state.marker = "majorities", "", 0
    if state.round == state.last_round:
        state.phase = "over"
        game.log.append(("over", ""))
        return
    for player in state.players.values():
        player.used = ()
        if player.resting:
            _fetch_workers(game, player)
    if not state.scenario:
        game.then(Task("round"))


def _fetch_workers(game: Bruges, player: Player) -> None:
    game.log.append(("workers-back", player.seat, len(player.resting)))
    for _, colour in player.resting:
        player.workers[colour] += 1
    player.resting = ()
