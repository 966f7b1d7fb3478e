"""What must hold of every position, and of any content that is to be played with."""

from collections import Counter
from collections.abc import Iterator

from rehearsal_engine.bruges.model.cards import Lodger
from rehearsal_engine.bruges.model.content import Content
from rehearsal_engine.bruges.model.effect import misfit
from rehearsal_engine.bruges.model.state import Bruges, Player
from rehearsal_engine.bruges.model.trees import tree_faults
from rehearsal_engine.bruges.model.vocabulary import COLOURS, STRIKE_AT, THREATS
from rehearsal_engine.bruges.play.houses import is_helper, powers_of
from rehearsal_engine.bruges.play.setup import PARTS

Fault = tuple[str, str, str]


def faults(game: Bruges) -> Iterator[str]:
    state, content = game.state, game.content
    cards = [*state.piles[0], *state.piles[1], *state.extra, *state.discards, *state.ruins]
    statues = list(state.statues)
    for player in state.players.values():
        cards += (*player.hand, *player.lodgers, *player.inn, *(h.card for h in player.houses))
        statues += player.statues
        yield from (f"{player.seat} {fault}" for fault in _player_faults(game, player))
    deck = content.cards if state.pets else content.persons
    if len(cards) != len(deck) or set(cards) != deck.keys():
        found = Counter(cards)
        wrong = {card: found[card] for card in (*deck, *found) if found[card] != (card in deck)}
        yield f"cards are lost or doubled: {wrong}"
    if sorted(statues) != sorted(content.numbers.statues):
        yield "a statue is lost or doubled"


def _player_faults(game: Bruges, player: Player) -> Iterator[str]:
    numbers, cards = game.content.numbers, game.content.cards
    housed = [card for house in player.houses for card in house.lodgers]
    checks = {
        "holds less than nothing": min(player.points, player.guilders, *player.workers.values())
        < 0,
        "has an impossible threat count": not all(
            0 <= count < STRIKE_AT for count in player.threats.values()
        ),
        "has an impossible canal": not all(
            0 <= built <= len(numbers.canal_costs) for built in player.canals
        ),
        "is off the reputation track": player.reputation > len(numbers.reputation),
        "has a statue too many": len(player.statues) > len(set(player.finished)),
        "has a majority twice": len(set(player.majorities)) < len(player.majorities),
        "has a person with no house": sorted(housed) != sorted(player.lodgers),
        "has the wrong powers": player.powers != powers_of(game, player),
        "has the wrong helpers": player.helpers
        != tuple(card for card in player.lodgers if is_helper(cards[card])),
        "is known to hold a card they do not": not set(player.known) <= set(player.hand),
    }
    return (fault for fault, broken in checks.items() if broken)


def content_faults(content: Content) -> Iterator[Fault]:
    numbers = content.numbers
    for side in ("left_canal", "right_canal"):
        if len(getattr(numbers, side)) != len(numbers.canal_costs):
            yield "numbers", "", f"{side} needs one colour for each of canal_costs"
    if sorted(content.automa.threat_order) != sorted(COLOURS):
        yield "automa", "", "threat_order must name each colour once"
    if len(content.persons) < PARTS * 2 * numbers.hand:
        yield "persons", "", f"a game needs at least {PARTS * 2 * numbers.hand} persons"
    for key, card in content.cards.items():
        if cause := card_fault(card):
            yield "pets" if card.pet else "persons", key, cause
    for key in content.persons.keys() & content.pets.keys():
        yield "pets", key, "a person has the same id"
    for tree, cause in tree_faults(content.trees):
        yield "trees", tree, cause
    yield from _misquoted_limits(content)
    for key, scenario in content.scenarios.items():
        for name, count in Counter(scenario.left + scenario.right).items():
            if name not in content.persons or count > 1:
                yield "scenarios", key, f"“{name}” is not a person, or is dealt twice"


def card_fault(card: Lodger) -> str:
    if card.id in THREATS.values() or card.id.startswith("why-"):
        return "that id has another meaning in the game: choose another"
    if card.worker and card.icon != "worker":
        return "only a person with the worker icon has a worker colour"
    return "" if card.stale("effect") else misfit(card.icon, card.effect)


def _misquoted_limits(content: Content) -> Iterator[tuple[str, str, str]]:
    for key, tree in content.trees.items():
        for number, step in enumerate(tree.boxes, 1):
            field = step.name.replace("few-", "enough_")
            if step.limit is not None and step.limit != (limit := getattr(content.automa, field)):
                cause = f"step {number} says {step.limit}, but {field} in automa.yaml is {limit}"
                yield "trees", key, cause
