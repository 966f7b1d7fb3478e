"""Builds small positions of Bruges for tests."""

from itertools import count

from msgspec.structs import replace

from rehearsal_engine import new_game
from rehearsal_engine.bruges.model.cards import Person, Pet
from rehearsal_engine.bruges.model.effect import Effect
from rehearsal_engine.bruges.model.state import House
from rehearsal_engine.bruges.model.trees import Step, place
from rehearsal_engine.bruges.model.vocabulary import AI, COLOURS
from rehearsal_engine.bruges.play import houses, setup
from rehearsal_engine.core.state import Task

PIPS = {"blue": 1, "brown": 2, "purple": 3, "red": 4, "yellow": 6}


class Position:
    """Round 1, phase 3, with empty hands and nothing waiting. It has its own copy of the deck."""

    def __init__(self, players=1, dice=PIPS, **options):
        self.game = game = new_game("bruges", players, 1, **options)
        content = game.content
        game.content = replace(content, persons=dict(content.persons), trees=dict(content.trees))
        self.state = game.state
        self.state.players = {seat: setup.new_player(seat, content.numbers) for seat in game.seats}
        self.state.dice, self.state.phase = dict(dice), "play"
        self.bear = self.state.players["bear"]
        self.rival = self.ai = self.state.players[game.seats[-1]]
        self._ids = count(1)

    def card(self, colour="blue", price=0, icon="arrow", effect="nothing", group="noble", **more):
        """Make up a card. The icon `paw` makes a pet."""
        key = f"c{next(self._ids)}"
        shared = {
            "id": key,
            "name": key,
            "colour": colour,
            "price": price,
            "effect": Effect(effect),
        }
        if icon == "paw":
            return self.add(Pet(**shared))
        more.setdefault("worker", "red" if icon == "worker" else None)
        return self.add(Person(**shared, icon=icon, group=group, **more))

    def add(self, card):
        content = self.game.content
        part = "pets" if card.pet else "persons"
        self.game.content = replace(content, **{part: {**getattr(content, part), card.id: card}})
        return card.id

    def pets_follow_persons(self):
        """The rule of content that lacks `pets_leave_alone`."""
        numbers = replace(self.game.content.numbers, pets_leave_alone=False)
        self.game.content = replace(self.game.content, numbers=numbers)

    def cards(self, *colours):
        return tuple(self.card(colour) for colour in colours)

    def build(self, player, *colours):
        player.houses += tuple(House(card) for card in self.cards(*colours))

    def lodge(self, player, *cards):
        """Put each card in a house, building one if need be. Nothing is paid or set off."""
        for card in cards:
            if houses.vacancy(player, self.game.content.cards[card].pet) < 0:
                self.build(player, "blue")
            houses.move_in(self.game, player, card)
        return cards

    def tree(self, *steps, roll=1):
        """Replace a tree. The marker is put at the start of scenario 1."""
        content = self.game.content
        tree = replace(content.tree(roll), steps=tuple(map(Step, steps)))
        self.game.content = replace(content, trees={**content.trees, tree.id: tree})
        self.state.marker = place(1)

    def stack(self, left=(), right=()):
        """Put new cards of these colours on top of the piles."""
        tops = self.cards(*left), self.cards(*right)
        self.state.piles = [top + pile for top, pile in zip(tops, self.state.piles, strict=True)]
        return tops

    def run(self, *tasks):
        self.game.log.clear()
        self.state.todo[:] = reversed(tasks)
        self.game.restart_here()
        return self.game

    def turn(self, *moves):
        self.run(Task("turn", "bear", n=1))
        for move in moves:
            self.game.play(move)
        return self.game

    def automa_does(self, *steps):
        """One later turn of the Automa's, on a tree of these steps."""
        self.tree(*steps)
        return self.run(Task("ai-turn", AI, n=2))

    def automa_opens(self, *steps):
        """The Automa's first turn of a round, on a tree of these steps."""
        self.tree(*steps)
        self.state.marker = 0
        self.game.supply("automa", 1)
        return self.run(Task("ai-turn", AI, n=1))

    def effect(self, player, card):
        return self.run(Task("effect", player.seat, card=card))

    def roll(self, **pips):
        """Phase 2, with 3 on every die not named, up to the first decision."""
        for colour in COLOURS:
            self.game.supply(colour, pips.get(colour, 3))
        self.state.order = ("bear", *(seat for seat in self.game.seats if seat != "bear"))
        self.bear.hand = self.bear.hand or self.cards("blue")
        return self.run(Task("dice"))

    def events(self, kind, seat=AI):
        return [event[2:] for event in self.game.log if event[:2] == (kind, seat)]

    def why_not(self, text):
        return next(why for move, why in self.game.refusals() if move == text)


def workers(blue=0):
    return dict.fromkeys(COLOURS, 0) | {"blue": blue}


def spare(player):
    return sum(player.workers.values())
