"""All of Bruges's content. Each field is a file in `content/bruges/components/`.

A save carries its content. So a field's default is the rule that saves without it were played by.
"""

from collections import Counter
from functools import cached_property
from itertools import product
from typing import Annotated

from msgspec import Meta, Struct

from rehearsal_engine.bruges.model.cards import Lodger, Person, Pet, Scenario
from rehearsal_engine.bruges.model.trees import Node, Tree, link
from rehearsal_engine.bruges.model.vocabulary import SIDES, Colour
from rehearsal_engine.core.content import Sourced
from rehearsal_engine.core.move import Move, move

Count = Annotated[int, Meta(ge=0, le=99)]
Some = Annotated[int, Meta(ge=1, le=20)]
Counts = Annotated[tuple[Count, ...], Meta(min_length=1, max_length=20)]


class Numbers(Sourced, frozen=True, kw_only=True):
    """The figures of the board and the rulebook."""

    start_points: Count
    start_guilders: Count
    start_workers: Count
    """Of each colour."""
    hand: Some
    """The cards that a player draws up to each round."""
    turns: Some
    """For each player in a round."""
    workers_taken: Some
    """For a card played to take workers."""
    threat_points: Count
    """For each threat marker returned."""
    intrigue_points: Count
    """Lost when intrigue strikes."""
    reputation: Counts
    """The points of each step."""
    left_canal: tuple[Colour, ...]
    """The colour of each space, from the guard house outwards."""
    right_canal: tuple[Colour, ...]
    """The colour of each space, from the guard house outwards."""
    canal_costs: Counts
    """The guilders for each space, from the guard house outwards."""
    canal_scores_at: Some
    """The number of tokens from which a canal scores."""
    canal_points: Count
    """For each canal that is so long."""
    statues: Counts
    """The top one first."""
    house_points: Count
    """For each house, at the end."""
    majority_points: Count
    """For each majority marker that is turned over."""
    pet_majority_points: Count = 0
    """With 0, pets have no majority."""
    pets_leave_alone: bool = False
    """A plague takes a person or a pet, and the other stays. With no, both go with the person."""

    def majority_worth(self, majority: str) -> int:
        return self.pet_majority_points if majority == "pets" else self.majority_points


class AutomaNumbers(Sourced, frozen=True, kw_only=True):
    reputation_limit: Count
    """The most guilders that it pays for a step of reputation."""
    enough_workers: Some
    """With this many, it takes no more."""
    enough_guilders: Some
    """With this many, it takes no more."""
    threat_order: Annotated[tuple[Colour, ...], Meta(min_length=5, max_length=5)]
    """All five colours, in the order that it gets rid of threats."""
    person_points: Count
    """Extra, for each of its persons at the end."""
    guilders_per_point: Some
    """At the end."""
    workers_per_point: Some
    """At the end."""
    worker_on_every_icon: bool = False
    """It places a worker on a worker icon even if the card names no colour of worker."""


class Plays(Struct, frozen=True):
    """All that listing one card's moves needs, worked out once."""

    colour: str
    price: int
    pet: bool
    takes: tuple[Move, Move]
    threat: Move
    canals: tuple[Move, ...]
    house: Move
    recruit: Move


class Content(Struct, frozen=True, dict=True):
    numbers: Numbers
    persons: dict[str, Person]
    pets: dict[str, Pet]
    automa: AutomaNumbers
    trees: dict[str, Tree]
    scenarios: dict[str, Scenario]

    @cached_property
    def cards(self) -> dict[str, Lodger]:
        return {**self.persons, **self.pets}

    @cached_property
    def backs(self) -> dict[str, str]:
        """What the back of each card shows: `blue`, or `blue pet`."""
        return {key: card.colour + " pet" * card.pet for key, card in self.cards.items()}

    @cached_property
    def labels(self) -> dict[str, str]:
        """A menu entry for each card. Two cards of one name and colour are told apart by id."""
        alike = Counter((card.name, card.colour) for card in self.cards.values())
        return {
            key: f"{card.name} ({card.colour})"
            if alike[card.name, card.colour] == 1
            else f"{card.name} ({card.colour}, {key})"
            for key, card in self.cards.items()
        }

    @cached_property
    def plays(self) -> dict[str, Plays]:
        return {
            key: Plays(
                card.colour,
                card.price,
                card.pet,
                (move("workers", key), move("guilders", key)),
                move("threat", key),
                tuple(move("canal", key, side) for side in SIDES),
                move("house", key),
                move("recruit", key),
            )
            for key, card in self.cards.items()
        }

    @cached_property
    def canals(self) -> tuple[tuple[str, ...], ...]:
        return self.numbers.left_canal, self.numbers.right_canal

    @cached_property
    def next_colours(self) -> dict[tuple[int, ...], tuple[tuple[str, ...], ...]]:
        """By the tokens on each canal: the colour of its next space, or none once complete."""
        left, right = self.canals
        lengths = product(range(len(left) + 1), range(len(right) + 1))
        return {(i, j): (left[i : i + 1], right[j : j + 1]) for i, j in lengths}

    @cached_property
    def nodes(self) -> dict[int, Node]:
        return link(self.trees.values())

    def tree(self, roll: int) -> Tree:
        return next(tree for tree in self.trees.values() if tree.roll == roll)
