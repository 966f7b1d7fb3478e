"""Sets up a drill's position on a real game, with every card accounted for."""

from typing import Any

from rehearsal_engine.bruges.model.content import Content
from rehearsal_engine.bruges.model.state import AGENDA, Bruges, Cards, House, Player
from rehearsal_engine.bruges.model.tasks import Task
from rehearsal_engine.bruges.model.trees import place
from rehearsal_engine.bruges.model.vocabulary import AI, AUTOMA_DIE, COLOURS
from rehearsal_engine.bruges.play import houses
from rehearsal_engine.bruges.play.faults import faults
from rehearsal_engine.bruges.play.setup import PARTS
from rehearsal_engine.bruges.rules import RULES
from rehearsal_engine.bruges.staging.position import Position, Side
from rehearsal_engine.core.chance import Chance
from rehearsal_engine.core.content import build, suggest
from rehearsal_engine.core.errors import SetupError
from rehearsal_engine.core.game import Game

QUIET_DIE = 3
"""It brings no threat, and adds nothing to the price of reputation."""


def stage(content: Content, seed: int, position: Any) -> Bruges:
    wanted = build(position, Position, "position")
    game = Game.begin(RULES, content, 1, seed, dict.fromkeys(wanted.variants, True))
    _PositionBuilder(game, wanted).set()
    if found := list(faults(game)):
        raise SetupError(f"This position breaks the rules: {'; '.join(found)}.")
    game.restart_here()
    if game.over:
        raise SetupError("This position leaves nothing to decide. Put a card in the hand.")
    return game


class _PositionBuilder:
    """Shuffles the whole deck, takes out the cards that the position names, and deals the rest."""

    def __init__(self, game: Bruges, wanted: Position) -> None:
        self.game, self.state, self.content = game, game.state, game.content
        self.wanted = wanted
        self.you = game.people[0]
        self.cards = game.content.cards if game.state.pets else game.content.persons
        self.deck = Chance(game.state.chance.seed).shuffled("deck", tuple(self.cards))

    def set(self) -> None:
        state, wanted = self.state, self.wanted
        self.game.log.clear()
        state.round, state.phase = wanted.round, wanted.phase
        state.last_round = wanted.round if wanted.last_round else 0
        state.order = (self.you, AI) if wanted.first == "you" else (AI, self.you)
        sides = {self.you: wanted.you, AI: wanted.ai}
        named = {seat: (self._take(s.hand), self._take(s.persons)) for seat, s in sides.items()}
        for seat, side in sides.items():
            self._furnish(state.players[seat], side, *named[seat])
        self._agenda()
        self._automa()
        self._piles()

    def _take(self, names: Cards) -> Cards:
        persons = self.cards
        cards = tuple("-".join(name.lower().split()) for name in names)
        for card in cards:
            if card not in persons:
                raise SetupError(f"“{card}” is not a person. {suggest(card, persons)}".strip())
            if card not in self.deck:
                raise SetupError(f"The {persons[card].name} is in two places.")
            self.deck.remove(card)
        return cards

    def _deal(self, count: int) -> Cards:
        if count > len(self.deck):
            raise SetupError("This position needs more cards than the deck has.")
        return tuple(self.deck.pop() for _ in range(count))

    def _furnish(self, player: Player, side: Side, hand: Cards, persons: Cards) -> None:
        player.points, player.guilders = side.points, side.guilders
        player.workers = dict.fromkeys(COLOURS, 0) | side.workers
        player.threats = dict.fromkeys(COLOURS, 0) | side.threats
        player.reputation, player.majorities = side.reputation, side.majorities
        player.hand = hand
        player.houses = tuple(map(House, self._deal(len(persons) + side.empty_houses)))
        for person in persons:
            houses.move_in(self.game, player, person)
        player.canals = (side.left_canal, side.right_canal)
        full = len(self.content.numbers.canal_costs)
        player.finished = tuple(at for at, built in enumerate(player.canals) if built == full)
        statues, won = self.state.statues, len(player.finished)
        player.statues, self.state.statues = statues[:won], statues[won:]

    def _agenda(self) -> None:
        state, wanted, numbers = self.state, self.wanted, self.content.numbers
        dice = dict.fromkeys(COLOURS, QUIET_DIE) | wanted.dice
        state.todo.clear()
        if wanted.phase != "play":
            state.chance.supplied = tuple(dice.items())
            state.todo.append(Task("dice"))
            if wanted.phase == "draw" and len(wanted.you.hand) < numbers.hand:
                state.todo.append(Task("refill", self.you, n=numbers.hand))
            return
        if wanted.turn > numbers.turns:
            raise SetupError(f"A round has {numbers.turns} turns.")
        state.dice = dice
        AGENDA.steps["play"](self.game, Task("play"))
        del state.todo[: state.todo.index(Task("turn", self.you, n=wanted.turn))]
        state.todo.reverse()

    def _automa(self) -> None:
        state, wanted = self.state, self.wanted
        automa = state.players[AI]
        automa.known = automa.hand
        turns_left = sum(task.kind == "ai-turn" for task in state.todo)
        automa.hand += self._deal(max(turns_left - len(automa.hand), 0))
        if wanted.phase != "play" or turns_left == self.content.numbers.turns:
            state.chance.supplied += ((AUTOMA_DIE, wanted.scenario),)
            return
        state.automa_roll, state.marker = wanted.scenario, place(wanted.scenario, wanted.step)
        if state.marker not in self.content.nodes:
            raise SetupError(f"Scenario {wanted.scenario} has no step {wanted.step}.")

    def _piles(self) -> None:
        state = self.state
        size = len(self.content.persons) // PARTS
        state.piles = [self._deal(self.wanted.left_pile or size), self._deal(size)]
        rest = tuple(self.deck)
        state.extra, state.discards = ((), rest) if state.last_round else (rest, ())
