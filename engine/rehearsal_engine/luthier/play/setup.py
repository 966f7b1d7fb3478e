"""Laying out the table, and each player's opening choices."""

from collections.abc import Mapping, Sequence

from rehearsal_engine.core.agenda import Offer, Refusals
from rehearsal_engine.core.chance import Chance
from rehearsal_engine.core.errors import SetupError
from rehearsal_engine.core.move import Move, move
from rehearsal_engine.core.options import OptionValue
from rehearsal_engine.luthier.model.content import Content, Scenario
from rehearsal_engine.luthier.model.goods import HOLDINGS
from rehearsal_engine.luthier.model.state import (
    AGENDA,
    AI,
    SEATS,
    Cards,
    Luthier,
    Player,
    State,
    show_secret,
)
from rehearsal_engine.luthier.model.tasks import Kind, Task
from rehearsal_engine.luthier.model.vocabulary import LOCATIONS, ROWS
from rehearsal_engine.luthier.play.abilities import grant
from rehearsal_engine.luthier.play.gains import gain_goods, without
from rehearsal_engine.luthier.play.pit import reserve_chairs


def lay_out(
    content: Content, players: int, chance: Chance, options: Mapping[str, OptionValue]
) -> State:
    people = SEATS[:players]
    scenario = _scenario(content, str(options["scenario"]), players)
    size = max(players, 2)
    box = int(options["table_size"]) or size
    decks = {deck: tuple(chance.shuffled(deck, cards)) for deck, cards in content.decks.items()}
    if scenario is not None:
        _stack(decks, scenario)
    numbers = content.numbers
    state = State(
        seats=people if players > 1 else (*people, AI),
        people=people,
        chance=chance,
        todo=[],
        size=size,
        players={seat: Player(seat=seat, has=[0] * len(HOLDINGS), powers={}) for seat in people},
        order=people,
        decks=decks,
        rows={row: _fill(decks, row, len(content.tiers(row, size))) for row in ROWS},
        royals=_deal(decks, "royals", box + numbers.spare_on_display),
        specialists=_deal(decks, "specialists", box + numbers.spare_on_display),
        awards={
            award: ("",) * len(content.awards[award].needs)
            for award in decks.pop("awards")[: awards_in_play(content, box)]
        },
        market=next(card.id for card in content.markets.values() if card.opening),
        pit=dict.fromkeys(content.pit, ()),
        first_chairs={},
        scenario="" if scenario is None else scenario.id,
        difficulty=str(options["difficulty"]),
        extra_goals=int(options["extra_goals"]),
    )
    reserve_chairs(content, state)
    for index, player in enumerate(state.players.values()):
        if scenario is None:
            player.dealt = (
                _deal(decks, "families", numbers.families_dealt)
                + _deal(decks, "salon", numbers.patrons_dealt)
                + _deal(decks, "guild", numbers.instruments_dealt)
            )
            deal_goals(content, state, player)
        else:
            fixed = (scenario.families, scenario.patrons, scenario.instruments)
            player.dealt = tuple(cards[index] for cards in fixed)
    state.todo += [Task("begin"), *(Task("family", seat) for seat in reversed(people))]
    if AI in state.seats:
        state.todo.append(Task("ai_deal", AI))
    return state


def awards_in_play(content: Content, size: int) -> int:
    return content.numbers.awards_four if size > 3 else content.numbers.awards_fewer


def deal_goals(content: Content, state: State, player: Player) -> None:
    """Each extra goal to keep means two more to choose from."""
    if state.extra_goals and AI not in state.seats:
        raise SetupError("Extra goals are for the solo game.")
    count = content.numbers.goals_dealt + 2 * state.extra_goals
    if state.extra_goals < 0 or count > len(state.decks["goals"]):
        most = (len(state.decks["goals"]) - content.numbers.goals_dealt) // 2
        raise SetupError(f"The goal deck allows 0 to {most} extra goals, not {state.extra_goals}.")
    player.dealt += _deal(state.decks, "goals", count)


def _scenario(content: Content, name: str, players: int) -> Scenario | None:
    if not name:
        return None
    if name not in content.scenarios:
        raise SetupError(f"There is no scenario {name!r}. Try {', '.join(content.scenarios)}.")
    seats = len(content.scenarios[name].families)
    if players != seats:
        raise SetupError(f"The scenario {name!r} has {seats} seats, not {players}.")
    return content.scenarios[name]


def _stack(decks: dict[str, Cards], scenario: Scenario) -> None:
    """Put the scenario's rows and awards on top, and take out what its seats start with."""
    dealt = (*scenario.families, *scenario.patrons, *scenario.instruments)
    for deck, cards in decks.items():
        top = getattr(scenario, deck) if deck in (*ROWS, "awards") else ()
        decks[deck] = (*top, *(card for card in cards if card not in top and card not in dealt))


def _deal(decks: dict[str, Cards], deck: str, count: int) -> Cards:
    dealt, decks[deck] = decks[deck][:count], decks[deck][count:]
    return dealt


def _fill(decks: dict[str, Cards], row: str, slots: int) -> Cards:
    cards = _deal(decks, row, slots)
    return cards + ("",) * (slots - len(cards))


def _dealt(deck: str) -> Offer[Luthier, Kind]:
    def offer(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
        cards = getattr(game.content, deck)
        return [move(task.kind, c) for c in game.state.players[task.seat].dealt if c in cards]

    return offer


def _keep(player: Player, card: str, deck: Mapping[str, object]) -> None:
    """Take `card` from those dealt, and decline the others of its deck."""
    player.declined += tuple(each for each in player.dealt if each in deck and each != card)
    player.dealt = tuple(each for each in player.dealt if each not in deck)


@AGENDA.decision("family", _dealt("families"), always_ask=True)
def _choose_family(game: Luthier, task: Task, chosen: Move) -> None:
    player = game.state.players[task.seat]
    family = game.content.families[chosen.args[0]]
    _keep(player, family.id, game.content.families)
    player.family = family.id
    show_secret(game.state)
    game.log.append(("family", task.seat, family.id))
    grant(game, player, family.powers)
    gain_goods(game, player, family.goods, "family")
    game.then(Task("patron", task.seat, n=2 if family.perk == "double_space" else 1))
    if family.perk == "market_visit":
        game.then(Task("market", task.seat))
    game.then(Task("instrument", task.seat, str(family.perk or "")))
    game.then(Task("goal", task.seat))
    if family.perk and (family.perk in LOCATIONS or family.perk.powers()):
        game.then(Task("opening", task.seat))


@AGENDA.step("opening")
def _take_opening_action(game: Luthier, task: Task) -> None:
    """An action in setup has no worker, and so no skill."""
    player = game.state.players[task.seat]
    perk = game.content.families[player.family].perk
    assert perk is not None
    grant(game, player, perk.powers())
    if perk == "roughing":
        game.then(Task("bench", task.seat))
    for location in LOCATIONS:
        if perk == location:
            game.then(Task(location, task.seat))


@AGENDA.decision("patron", _dealt("patrons"), always_ask=True)
def _choose_patron(game: Luthier, task: Task, chosen: Move) -> None:
    game.state.held = chosen.args[0]
    _keep(game.state.players[task.seat], game.state.held, game.content.patrons)
    show_secret(game.state)
    game.then(Task("space", task.seat, n=task.n))


@AGENDA.decision("instrument", _dealt("instruments"), always_ask=True)
def _choose_instrument(game: Luthier, task: Task, chosen: Move) -> None:
    player, card = game.state.players[task.seat], chosen.args[0]
    _keep(player, card, game.content.instruments)
    roughed = task.what == "start_finishing"
    if roughed:
        player.finishing = (card,)
        show_secret(game.state)
    else:
        player.hand += (card,)
        player.unseen += (card,)
    game.log.append(("first_instrument", task.seat, card, roughed))


@AGENDA.decision("goal", _dealt("goals"))
def _choose_goal(game: Luthier, task: Task, chosen: Move) -> None:
    player, card = game.state.players[task.seat], chosen.args[0]
    player.goals += (card,)
    game.log.append(("goal", task.seat, card))
    if len(player.goals) < game.content.numbers.goals_kept + game.state.extra_goals:
        player.dealt = without(player.dealt, card)
        game.then(task)
    else:
        _keep(player, card, game.content.goals)


@AGENDA.step("begin")
def _begin(game: Luthier, task: Task) -> None:
    state, families = game.state, game.content.families
    state.order = tuple(
        sorted(state.people, key=lambda s: families[state.players[s].family].number)
    )
    if AI in state.seats:
        game.then(Task("ai_setup", AI))
    game.then(Task("round"))
